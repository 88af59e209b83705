//! `deals`: the published deals, and takedowns.

use anyhow::{Result, ensure};
use backend::{
    audit::Staff,
    deals, owners,
    platform::{clock::SystemClock, database::Database, restore_hold},
};
use contract::deal::Deal;
use model::{clock::Clock, domain::Domain};
use serde_json::json;

use super::scope::ScopeArgs;
use crate::{
    deal_fields::DealFields,
    output::{Format, say},
    settings::Settings,
};

#[derive(clap::Args)]
pub struct DealsArgs {
    #[command(subcommand)]
    pub command: Option<DealsCommand>,
    #[command(flatten)]
    format: Format,
}

#[derive(clap::Subcommand)]
pub enum DealsCommand {
    /// Hide the deals of a domain and its subdomains, and bar new ones
    TakeDown {
        domain: String,
        #[command(flatten)]
        scope: ScopeArgs,
    },
    /// Undo a takedown
    Restore { domain: Domain },
}

impl DealsArgs {
    pub async fn run(self, settings: &Settings, database: Database) -> Result<()> {
        let (staff, now) = (Staff::at_command_line(), SystemClock.now());
        match self.command {
            Some(DealsCommand::TakeDown { domain, scope }) => {
                let (domain, above) = scope.domain(&domain, &settings.suffixes()?)?;
                let hidden = deals::take_down(&database, &staff, &domain, now).await?;
                say(format!(
                    "The deals of {domain} are hidden. This does not stop requests to it."
                ))?;
                say(format!("Deals that this took out of the lists: {}", hidden.unwrap_or(0)))?;
                match deals::left_by_takedown(&database, &domain, &above, now).await? {
                    Some((parent, shown)) => say(format!(
                        "This does not cover {parent}, whose deals are still shown: {shown}"
                    )),
                    None => Ok(()),
                }
            }
            Some(DealsCommand::Restore { domain }) => {
                let lifted = deals::lift_takedown(&database, &staff, &domain, now).await?;
                ensure!(lifted, "{domain} has no takedown of its own");
                match owners::domain_state(database.pool(), &domain, &domain, now).await?.takedown {
                    None => say(format!("The takedown of {domain} is lifted")),
                    Some(wider) => say(format!(
                        "The takedown of {domain} is lifted, but that of {wider} still covers it"
                    )),
                }
            }
            None if restore_hold::is_on(database.pool()).await? => {
                eprintln!("note: the site was restored, and shows no deal until `fetching resume`");
                Ok(())
            }
            None => {
                deals::refresh(&database, now).await?;
                let (mut all, mut after) = (Vec::new(), None);
                loop {
                    let page = deals::published(&database, after, 1_000, now).await?;
                    all.extend(page.deals);
                    let Some(next) = page.next else { break };
                    after = Some(next);
                }
                let columns = ["title", "price", "previous_price", "currency", "verdict", "url"];
                self.format.print(&columns, all.into_iter().map(row))
            }
        }
    }
}

fn row(deal: Deal) -> serde_json::Value {
    let last_seen = deal.last_seen.rfc3339();
    let mut fields = json!(DealFields::from(deal));
    fields["last_seen"] = last_seen.into();
    fields
}
