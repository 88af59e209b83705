//! `extract`: the offers in a saved page, by the code that the crawler uses.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use backend::platform::clock::SystemClock;
use contract::{
    clock::Clock,
    limits::LIMITS,
    offer::Offer,
    selectors::{SelectorField, parse_assignment},
    time::Utc,
};
use extract::PageKind;
use rust_decimal::prelude::ToPrimitive;
use serde_json::json;
use url::Url;

use crate::output::Format;

#[derive(clap::Args)]
pub struct ExtractArgs {
    /// The saved page or feed; - for standard input
    file: PathBuf,
    /// The address that it was served from
    #[arg(long)]
    url: Url,
    /// The Content-Type that it was served with
    #[arg(long, value_name = "TYPE")]
    content_type: Option<String>,
    /// The shop's language (it, en-CA), which settles prices such as 1.249 and $5
    #[arg(long)]
    language: Option<String>,
    /// Where to find a field; may be repeated
    #[arg(long = "selector", value_name = "FIELD=CSS", value_parser = parse_assignment)]
    selectors: Vec<(SelectorField, String)>,
    #[command(flatten)]
    format: Format,
}

impl ExtractArgs {
    pub fn run(self) -> Result<()> {
        ensure!(
            matches!(self.url.scheme(), "http" | "https"),
            "--url must be an http or https address"
        );
        let body = super::read_file(&self.file, LIMITS.body_bytes)?;
        ensure!(!body.is_empty(), "{} is empty", self.file.display());
        if body.len() == LIMITS.body_bytes {
            eprintln!("note: like the crawler, this reads only the first {} bytes", body.len());
        }
        let reading = extract::read(&extract::Page {
            body: &body,
            url: &self.url,
            content_type: self.content_type.as_deref(),
            language: self.language.as_deref(),
            selectors: &self.selectors.into_iter().collect(),
            today: Some(Utc::from(SystemClock.now()).civil().date()),
        })?;
        match reading.kind {
            PageKind::BotWall => bail!(
                "this is a bot wall: the shop sent a challenge or a refusal instead of the page"
            ),
            PageKind::ScriptShell => bail!(
                "this is an empty JavaScript shell: the page has no content until a browser runs its scripts"
            ),
            PageKind::Other => eprintln!(
                "note: this is no product page, listing or feed that can be read without selectors"
            ),
            PageKind::Product | PageKind::Listing | PageKind::Feed => {}
        }
        print_offers(&reading.offers, self.format)
    }
}

pub fn print_offers(offers: &[Offer], format: Format) -> Result<()> {
    let rows = offers.iter().map(|offer| {
        json!({
            "title": offer.title,
            "url": offer.url,
            "image_url": offer.image_url,
            "price": offer.price,
            "previous_price": offer.previous_price,
            "currency": offer.currency,
            "discount_percent": offer.discount_percent().and_then(|percent| percent.to_f64()),
            "availability": offer.availability,
            "origins": offer.origins,
        })
    });
    format.print(&["title", "price", "previous_price", "currency", "availability", "url"], rows)
}
