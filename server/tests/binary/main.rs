//! The real binary, in real time.

#![cfg(unix)]
#![expect(clippy::unwrap_used, reason = "a broken fixture should fail its test at once")]

mod commands;
mod expiry;
mod faults;
mod full_disk;
mod imports;
mod key_directory;
mod load;
mod operating;
mod page_cache;
mod serving;
mod watching;

use std::process::Stdio;

use serde_json::Value;
use testkit::{FakeShop, Reply, TestDatabase, listing};
use tokio::process::{Child, Command};

const SALE: &str = "shop.example/sale";
const ROBOTS: &str = "shop.example/robots.txt";

struct Site {
    shop: FakeShop,
    database: TestDatabase,
}

impl Site {
    async fn new() -> Self {
        Self { shop: FakeShop::in_real_time().await, database: TestDatabase::new().await }
    }

    /// `line` is split at spaces.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dealsforme"));
        command
            .args(line.split(' '))
            .env_clear()
            .env("DEALSFORME_DATA_DIR", self.database.folder())
            .env("DEALSFORME_DATABASE_URL", self.database.url())
            .env("DEALSFORME_CONNECT_TO", self.shop.connect_to())
            .env("DEALSFORME_LISTEN", "127.0.0.1:0")
            .env("DEALSFORME_LOG", "error")
            .current_dir(self.database.folder())
            .kill_on_drop(true);
        command
    }

    fn start(&self, line: &str) -> Child {
        self.command(line).stdout(Stdio::null()).spawn().unwrap()
    }

    async fn run(&self, line: &str) -> String {
        let output = self.command(line).output().await.unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
    }

    async fn error(&self, line: &str) -> String {
        let output = self.command(line).output().await.unwrap();
        assert!(!output.status.success(), "{line} succeeded");
        String::from_utf8(output.stderr).unwrap().trim_end().to_owned()
    }

    async fn rows(&self, line: &str) -> Vec<Value> {
        let lines = self.run(&format!("{line} --json")).await;
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    async fn source(&self, address: &str) {
        let id = self.run(&format!("source add http://{address}")).await;
        self.run(&format!("source approve {id}")).await;
    }
}

fn sale(name: &str, next_page: Option<&str>) -> Reply {
    Reply::html(listing(&[(name, "34.9", "49.9")], next_page))
}

#[tokio::test]
async fn a_command_says_when_it_made_a_new_site() {
    let site = Site::new().await;
    for notes in [1, 0] {
        let mut pause = site.command("fetching pause --data-dir typo");
        let output = pause.env_remove("DEALSFORME_DATABASE_URL").output().await.unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(said.matches("there was no site at typo").count(), notes, "{said}");
    }
}
