//! `extract`: the offers in a saved page, by the code that the crawler uses.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use backend::platform::clock::SystemClock;
use extract::{AmountExplanation, ListDoubt, PageKind, ReadOptions};
use model::{
    clock::Clock,
    language::Language,
    limits::LIMITS,
    money::Currency,
    offer::{Offer, Sale, Variant},
    selectors::{SelectorField, parse_assignment},
    time::Utc,
};
use rust_decimal::prelude::ToPrimitive;
use serde_json::{Value, json};
use translation::Translator;
use url::Url;

use crate::output::Format;

#[derive(clap::Args)]
pub struct ExtractArgs {
    /// The saved page or feed, also as .gz; - for standard input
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
    /// The currency of prices that name none, which also settles a sign such as $
    #[arg(long, value_name = "CUR")]
    currency: Option<Currency>,
    /// Print the addresses worth adding as a source instead of the offers, the best first
    #[arg(long)]
    suggest: bool,
    /// Print each amount that the page shows instead of the offers, and why it was or was not taken
    #[arg(long, conflicts_with = "suggest")]
    explain: bool,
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
        let page = extract::Page {
            body: &body,
            url: &self.url,
            content_type: self.content_type.as_deref(),
            language: self.language.as_deref(),
            selectors: &self.selectors.into_iter().collect(),
        };
        let options = ReadOptions { currency: self.currency, ..ReadOptions::at(SystemClock.now()) };
        if self.explain {
            return print_explanations(&extract::explain(&page, &options)?, self.format);
        }
        let reading = extract::read_with(&page, &options)?;
        if self.suggest {
            let rows = extract::suggest(&page).into_iter();
            return self
                .format
                .print(&["url", "why"], rows.map(|it| json!({"url": it.url, "why": it.why})));
        }
        if reading.is_not_found {
            eprintln!("note: this is a \"not found\" page; the crawler takes no offer from it");
        } else if reading.is_over_limit {
            eprintln!("note: the feed has more offers than are read from one document");
        } else if reading.is_cut && body.len() < LIMITS.body_bytes {
            eprintln!(
                "note: the document stops before its end, or inflates to more than the crawler reads; these are its complete offers"
            );
        }
        let unnamed =
            reading.doubts.iter().filter(|it| matches!(it, ListDoubt::UnnamedAmount { .. }));
        if let count @ 1.. = unnamed.count() {
            eprintln!(
                "note: on {count} of the cards nothing says what a higher amount is, so they have no former price; see --explain"
            );
        }
        match reading.kind {
            PageKind::BotWall => bail!(
                "this is a bot wall: the shop sent a challenge or a refusal instead of the page"
            ),
            PageKind::ScriptShell => bail!(
                "this is an empty JavaScript shell: the page has no content until a browser runs its scripts"
            ),
            PageKind::Other if reading.is_not_found => {}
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
            "previous_price_kind": offer.previous_price.map(|_| offer.previous_price_kind),
            "stated_lowest_price": offer.stated_lowest_price,
            "is_from_price": offer.is_from_price,
            "delivery_cost": offer.delivery_cost,
            "currency": offer.currency,
            "discount_percent": offer.discount_percent().and_then(|percent| percent.to_f64()),
            "availability": offer.availability,
            "brand": offer.brand,
            "gtin": offer.gtin,
            "mpn": offer.mpn,
            "sku": offer.sku,
            "group_id": offer.group_id,
            "condition": offer.condition,
            "pack": offer.pack,
            "category": offer.category,
            "shop_category": offer.shop_category,
            "canonical_url": offer.canonical_url,
            "sale": offer.sale.map(sale_json),
            "variants": offer.variants.iter().map(variant_json).collect::<Vec<_>>(),
            "origins": offer.origins,
        })
    });
    format.print(&["title", "price", "previous_price", "currency", "availability", "url"], rows)
}

fn print_explanations(explanations: &[AmountExplanation], format: Format) -> Result<()> {
    if explanations.is_empty() {
        eprintln!("note: the document shows no amounts; those of feeds and data are not weighed");
    }
    let rounded = |score: f32| (f64::from(score) * 100.0).round() / 100.0;
    let rows = explanations.iter().map(|it| {
        let signals = it.signals.iter().map(|(signal, times)| {
            let name = json!(signal);
            format!("{} {:+}", name.as_str().unwrap_or_default(), rounded(signal.weight() * times))
        });
        json!({
            "amount": it.amount,
            "currency": it.currency,
            "text": it.text,
            "product": it.product,
            "taken": it.taken,
            "why": Translator(Language::En).get(&format!("reason-{}", it.why.code())),
            "score": it.score.map(rounded),
            "signals": signals.collect::<Vec<_>>().join(", "),
        })
    });
    format.print(&["text", "taken", "why", "score", "signals"], rows)
}

fn variant_json(variant: &Variant) -> Value {
    let mut fields = json!(variant);
    fields["previous_price_kind"] =
        json!(variant.previous_price.map(|_| variant.previous_price_kind));
    fields["sale"] = json!(variant.sale.map(sale_json));
    fields
}

fn sale_json(sale: Sale) -> Value {
    json!({
        "starts_at": sale.starts_at.map(Utc::rfc3339),
        "ends_at": sale.ends_at.map(Utc::rfc3339),
        "price": sale.price,
        "regular_price": sale.regular_price,
    })
}
