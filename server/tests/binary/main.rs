//! The real binary, in real time.

#![cfg(unix)]
#![expect(clippy::unwrap_used, reason = "a broken fixture should fail its test at once")]

mod backups;
mod commands;
mod contact;
mod environment;
mod expiry;
mod faults;
mod feed_files;
mod front_page;
mod full_disk;
mod imports;
mod key_directory;
mod load;
mod operating;
mod serving;
mod site_pages;
mod takedowns;
mod upgrades;
mod watching;
mod wrong_site;
mod www_names;

use std::{path::PathBuf, process::Stdio};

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
        let site = Self::not_made().await;
        site.run("init").await;
        site
    }

    /// With an empty database.
    async fn not_made() -> Self {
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

    /// The command as `program` runs it, after `arguments` of its own.
    fn through(&self, program: &str, arguments: &[&str], line: &str) -> Command {
        let plain = self.command(line);
        let (plain, mut command) = (plain.as_std(), Command::new(program));
        command
            .args(arguments)
            .arg(plain.get_program())
            .args(plain.get_args())
            .env_clear()
            .envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .current_dir(self.database.folder())
            .kill_on_drop(true);
        command
    }

    fn path(&self, name: &str) -> PathBuf {
        self.database.folder().join(name)
    }

    /// The names in its folder.
    fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.database.folder()).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    fn is_on_postgres(&self) -> bool {
        self.database.url().starts_with("postgres")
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

/// Whether it succeeded, and all that it printed.
async fn outcome(command: &mut Command) -> (bool, String) {
    let output = command.output().await.unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}
