//! What the commands that take a domain share: a name with `www.` is neither widened nor kept on a guess.

use anyhow::{Context, Result, anyhow};
use backend::{owners, platform::database::Database};
use contract::opt_out::{Scope, ScopeChoice};
use jiff::Timestamp;
use model::{domain::Domain, suffixes::Suffixes};

use crate::output::say;

#[derive(clap::Args)]
pub struct ScopeArgs {
    /// For a name with www., take the whole domain without it
    #[arg(long)]
    whole_domain: bool,
    /// For a name with www., take only that name and leave the rest of its domain out
    #[arg(long, conflicts_with = "whole_domain")]
    exact_name: bool,
}

impl ScopeArgs {
    pub fn scope(&self) -> Option<Scope> {
        self.whole_domain.then_some(Scope::Whole).or(self.exact_name.then_some(Scope::Typed))
    }

    /// The domain that is meant, and its registrable domain.
    pub fn domain(&self, typed: &str, suffixes: &Suffixes) -> Result<(Domain, Domain)> {
        let typed = suffixes.ownable(typed).with_context(|| typed.to_owned())?;
        let above = suffixes.registrable(&typed)?;
        match (ScopeChoice::new(&typed, &above), self.scope()) {
            (None, _) => Ok((typed, above)),
            (Some(choice), Some(scope)) => Ok((choice.of(scope), above)),
            (Some(choice), None) => Err(must_choose(&choice)),
        }
    }
}

pub fn must_choose(ScopeChoice { whole, typed }: &ScopeChoice) -> anyhow::Error {
    anyhow!(
        "{typed} does not cover {whole}, so nothing was changed. Add --whole-domain for {whole} \
         with all its subdomains, or --exact-name for {typed} alone"
    )
}

/// After `domain` was blocklisted.
pub async fn say_what_is_left(
    database: &Database,
    domain: &Domain,
    above: &Domain,
    now: Timestamp,
) -> Result<()> {
    let state = owners::domain_state(database.pool(), domain, above, now).await?;
    if let Some(parent) = state.parent_not_blocklisted {
        say(format!("This does not cover {parent}; add that to cover both."))?;
    }
    let flag = if ScopeChoice::new(domain, above).is_some() { " --exact-name" } else { "" };
    match state.shown_deals {
        0 => Ok(()),
        shown => say(format!(
            "Its deals that are still shown: {shown}. `deals take-down {domain}{flag}` hides them."
        )),
    }
}
