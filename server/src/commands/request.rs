//! `request`: the owners' requests that wait for a person.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use backend::{
    audit::Staff,
    owners::{DecideError, OptOut, OwnerRequest, StaffDecision},
    platform::clock::SystemClock,
};
use contract::opt_out::{Decision, NOTE_CHARACTERS, Purpose, parse_note};
use futures::{StreamExt, TryStreamExt, stream};
use model::time::Utc;
use serde_json::json;

use super::scope::{ScopeArgs, must_choose, say_what_is_left};
use crate::{
    output::{Format, say},
    settings::Settings,
    site::Site,
};

const LOOKUPS_AT_ONCE: usize = 16;

#[derive(clap::Subcommand)]
pub enum RequestCommand {
    /// Print the waiting requests, each with its note and what the domain's DNS says
    List(Format),
    /// Put the request's domain on the do-not-fetch list, or grant a proposal, correction or notice
    Accept {
        #[command(flatten)]
        answer: DecisionArgs,
        #[command(flatten)]
        scope: ScopeArgs,
    },
    /// Refuse a request to stop that proved nothing, or a proposal, correction or notice
    Decline(DecisionArgs),
    /// Mark the note of a request that needs no decision as dealt with
    Close(DecisionArgs),
}

#[derive(clap::Args)]
pub struct DecisionArgs {
    id: i64,
    /// Your own words, added to the mail that the sender gets in their language
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    reply: String,
}

impl RequestCommand {
    pub async fn run(self, settings: &Settings, site: &Site) -> Result<()> {
        let opt_out = OptOut {
            settings: settings.opt_out()?,
            key: site.key().await?,
            database: site.database.clone(),
            clock: Arc::new(SystemClock),
        };
        let (DecisionArgs { id, reply }, decision, scope, done) = match self {
            Self::List(format) => return list(&opt_out, format).await,
            Self::Accept { answer, scope } => (answer, Decision::Accept, scope.scope(), "accepted"),
            Self::Decline(answer) => (answer, Decision::Decline, None, "declined"),
            Self::Close(answer) => (answer, Decision::CloseNote, None, "closed"),
        };
        let reply = parse_note(&reply)
            .map_err(|_| anyhow!("--reply may have {NOTE_CHARACTERS} characters at most"))?;
        let is_stop = |it: &OwnerRequest| it.id == id && it.purpose == Purpose::Stop;
        let is_stop = opt_out.queue().await?.iter().any(is_stop);
        let decided = StaffDecision { decision, reply, scope };
        let domain = match opt_out.decide(&Staff::at_command_line(), id, decided).await {
            Err(DecideError::NeedsScope(choice)) => return Err(must_choose(&choice)),
            decided => decided?,
        };
        say(format!("request {id} is {done}"))?;
        if decision == Decision::Accept && is_stop {
            let above = opt_out.settings.suffixes.registrable(&domain).unwrap_or(domain.clone());
            say_what_is_left(&opt_out.database, &domain, &above, opt_out.clock.now()).await?;
        }
        Ok(())
    }
}

async fn list(opt_out: &OptOut, format: Format) -> Result<()> {
    let rows = stream::iter(opt_out.queue().await?).map(|request| async move {
        let pool = opt_out.database.pool();
        let blocklisted = request.domain_state(pool, opt_out.clock.now()).await?.blocklisted;
        anyhow::Ok(json!({
            "listed_by_entry": blocklisted.map(|entry| entry.domain),
            "link_mail": request.mail(pool).await?.link,
            "id": request.id,
            "purpose": request.purpose,
            "url": request.url,
            "sender_name": request.sender_name,
            "source_id": request.source_id,
            "deal_id": request.deal_id,
            "sent_at": Utc::from(jiff::Timestamp::from(request.created_at)).rfc3339(),
            "domain": request.domain,
            "email": request.email,
            "language": request.language,
            "proved": request.proved,
            "state": request.state,
            "txt_record": opt_out.evidence(&request).await?,
            "note_standing": request.note_trust,
            "note": request.note,
        }))
    });
    let rows: Vec<_> = rows.buffered(LOOKUPS_AT_ONCE).try_collect().await?;
    let columns = [
        "id",
        "sent_at",
        "purpose",
        "domain",
        "url",
        "email",
        "language",
        "state",
        "listed_by_entry",
        "link_mail",
        "txt_record",
        "note_standing",
        "note",
    ];
    format.print(&columns, rows)
}
