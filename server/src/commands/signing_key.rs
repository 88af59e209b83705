//! `signing-key`: the keys that sign our requests.

use anyhow::Result;
use backend::{
    audit::Staff,
    crawl::signing_keys::{self, Rotation},
    platform::{clock::SystemClock, database::Database},
};
use model::{clock::Clock, time::Utc};
use serde_json::json;

use crate::output::{Format, say};

#[derive(clap::Subcommand)]
pub enum SigningKeyCommand {
    /// Print the keys in the key directory
    List(Format),
    /// Make a new key and print its id; it takes over once cached directories have it
    Rotate {
        /// Drop the old keys at once, as after a leak
        #[arg(long)]
        now: bool,
    },
}

impl SigningKeyCommand {
    pub async fn run(self, database: Database) -> Result<()> {
        let now = SystemClock.now();
        match self {
            Self::List(format) => {
                let keys = signing_keys::in_directory(&database, now).await?;
                let rows = keys.iter().map(|entry| {
                    json!({
                        "id": entry.key.id(),
                        "signs_from": Utc::from(entry.signs_from).rfc3339(),
                        "listed_until": entry.listed_until.map(|end| Utc::from(end).rfc3339()),
                    })
                });
                format.print(&["id", "signs_from", "listed_until"], rows)
            }
            Self::Rotate { now: at_once } => {
                let rotation = if at_once { Rotation::AtOnce } else { Rotation::Gradual };
                say(signing_keys::rotate(&database, &Staff::at_command_line(), rotation, now)
                    .await?)
            }
        }
    }
}
