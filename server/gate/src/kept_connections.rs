//! Which hosts' connections stay open between requests. An idle one holds a buffer as large as its
//! largest read, so a process keeps only so many.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use tokio::time::Instant;

/// Long enough to span the spacing, and shorter than the 5 s after which Apache and Node hang up: a
/// request that crosses the server's goodbye is lost.
pub(crate) const IDLE_CONNECTION: Duration = Duration::from_secs(4);
const MOST_HOSTS: usize = 200;

/// With the time of each one's latest request.
#[derive(Default)]
pub(crate) struct KeptConnections(Mutex<HashMap<String, Instant>>);

impl KeptConnections {
    /// Whether the connection of a request to `host` may stay open.
    pub fn admit(&self, host: &str, now: Instant) -> bool {
        let mut hosts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if hosts.remove(host).is_none() && hosts.len() >= MOST_HOSTS {
            hosts.retain(|_, asked| now.duration_since(*asked) < IDLE_CONNECTION);
        }
        hosts.len() < MOST_HOSTS && hosts.insert(host.to_owned(), now).is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_further_host_gets_a_place_only_when_another_has_been_idle() {
        let (kept, start) = (KeptConnections::default(), Instant::now());
        assert!((0..MOST_HOSTS).all(|host| kept.admit(&host.to_string(), start)));
        assert!(!kept.admit("further", start) && kept.admit("7", start));
        assert!(kept.admit("further", start + IDLE_CONNECTION));
    }
}
