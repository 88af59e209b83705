//! A DNS server on loopback that answers for TXT records.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use hickory_resolver::proto::{
    op::{Message, OpCode, ResponseCode},
    rr::{RData, Record, rdata::TXT},
};
use tokio::net::UdpSocket;
use tokio_util::task::AbortOnDropHandle;

#[derive(Default)]
struct Zone {
    records: Vec<(String, Vec<String>)>,
    failing: bool,
}

pub struct DnsServer {
    pub address: SocketAddr,
    zone: Arc<Mutex<Zone>>,
    _server: AbortOnDropHandle<()>,
}

impl DnsServer {
    pub async fn start() -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").await.unwrap();
        let address = socket.local_addr().unwrap();
        let zone = Arc::<Mutex<Zone>>::default();
        let shared = zone.clone();
        let server = tokio::spawn(async move {
            let mut packet = [0; 4096];
            while let Ok((length, peer)) = socket.recv_from(&mut packet).await {
                let question = Message::from_vec(&packet[..length]).unwrap();
                let answer = shared.lock().unwrap().answer(&question);
                socket.send_to(&answer.to_vec().unwrap(), peer).await.unwrap();
            }
        });
        Self { address, zone, _server: AbortOnDropHandle::new(server) }
    }

    /// Adds one record, whose value is made of these strings.
    pub fn publish(&self, name: &str, strings: &[&str]) {
        let strings = strings.iter().map(ToString::to_string).collect();
        self.zone.lock().unwrap().records.push((format!("{name}."), strings));
    }

    /// From now on every answer is SERVFAIL.
    pub fn fail(&self) {
        self.zone.lock().unwrap().failing = true;
    }
}

impl Zone {
    fn answer(&self, question: &Message) -> Message {
        let mut answer = Message::response(question.metadata.id, OpCode::Query);
        answer.add_queries(question.queries.clone());
        if self.failing {
            answer.metadata.response_code = ResponseCode::ServFail;
            return answer;
        }
        let asked = question.queries[0].name();
        for (name, strings) in &self.records {
            if name.eq_ignore_ascii_case(&asked.to_ascii()) {
                let value = RData::TXT(TXT::try_new(strings.iter().map(String::as_bytes)).unwrap());
                answer.add_answer(Record::from_rdata(asked.clone(), 60, value));
            }
        }
        if answer.answers.is_empty() {
            answer.metadata.response_code = ResponseCode::NXDomain;
        }
        answer
    }
}
