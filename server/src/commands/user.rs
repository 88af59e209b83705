//! `user`: accounts.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result};
use backend::{
    audit::Staff,
    members::accounts::{self, NewAccount},
    platform::{clock::SystemClock, database::Database},
};
use contract::account::{PASSWORD_CHARACTERS, Role};
use model::{clock::Clock, email::Email, language::Language};

use crate::output::say;

#[derive(clap::Subcommand)]
pub enum UserCommand {
    /// Make a confirmed account; the password comes on standard input
    Add {
        email: Email,
        /// visitor, moderator or admin
        #[arg(long)]
        role: Role,
        /// The language of the mail that it gets
        #[arg(long, default_value_t)]
        language: Language,
    },
}

impl UserCommand {
    pub async fn run(self, database: Database) -> Result<()> {
        let Self::Add { email, role, language } = self;
        let password = read_password().context("cannot read the password")?;
        let new = NewAccount { email: &email, password: &password, role, language };
        let staff = Staff::at_command_line();
        let account = accounts::add(&database, &staff, new, SystemClock.now()).await?;
        say(format!("{} is added as {role}", account.email))
    }
}

fn read_password() -> io::Result<String> {
    if io::stdin().is_terminal() {
        return rpassword::prompt_password("Password: ");
    }
    // Enough for the longest password in four-byte characters, and for one that is too long.
    let most = 4 * (*PASSWORD_CHARACTERS.end() as u64 + 1);
    let mut line = String::new();
    io::stdin().lock().take(most).read_line(&mut line)?;
    Ok(line.trim_end_matches(['\r', '\n']).to_owned())
}
