//! What the commands that take a domain share: a name with `www.` is never widened or kept silently.

use anyhow::{Context, Result};
use backend::{owners, platform::database::Database};
use contract::{
    domain::Domain,
    opt_out::{Scope, ScopeChoice},
    suffixes::Suffixes,
};
use jiff::Timestamp;

use crate::output::say;

#[derive(clap::Args)]
pub struct ScopeArgs {
    /// For a name with www., take the whole domain without it
    #[arg(long)]
    whole_domain: bool,
}

impl ScopeArgs {
    pub fn scope(&self) -> Option<Scope> {
        self.whole_domain.then_some(Scope::Whole)
    }

    /// The domain that is meant, and its registrable domain.
    pub fn domain(&self, typed: &str, suffixes: &Suffixes) -> Result<(Domain, Domain)> {
        let typed = suffixes.ownable(typed).with_context(|| typed.to_owned())?;
        let above = suffixes.registrable(&typed)?;
        let chosen = ScopeChoice::new(&typed, &above).zip(self.scope());
        Ok((chosen.map_or(typed, |(choice, scope)| choice.of(scope)), above))
    }
}

/// After `domain` was listed.
pub async fn say_what_is_left(
    database: &Database,
    domain: &Domain,
    above: &Domain,
    now: Timestamp,
) -> Result<()> {
    let state = owners::domain_state(database.pool(), domain, above, now).await?;
    if let Some(parent) = state.unlisted_parent {
        say(format!("This does not cover {parent}; add that to cover both."))?;
    }
    match state.shown_deals {
        0 => Ok(()),
        shown => say(format!(
            "Its deals that are still shown: {shown}. `deals take-down {domain}` hides them."
        )),
    }
}
