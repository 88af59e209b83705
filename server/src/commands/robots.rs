//! `robots`: what a saved robots.txt lets the crawler do, by the code that the crawler uses.

use std::path::PathBuf;

use anyhow::Result;
use contract::owner_tools::parse_tested_address;
use gate::{Address, robots::Rules};
use model::{crawl::AddressError, limits::LIMITS};
use serde_json::json;
use url::Url;

use crate::output::Format;

#[derive(clap::Args)]
pub struct RobotsArgs {
    /// The saved robots.txt; - for standard input
    file: PathBuf,
    /// The addresses to judge, or their paths
    #[arg(required = true, value_name = "URL", value_parser = address)]
    urls: Vec<(String, Url)>,
    #[command(flatten)]
    format: Format,
}

/// Only the path matters, and nothing is fetched, so any host will do.
fn address(typed: &str) -> Result<(String, Url), AddressError> {
    let typed = typed.trim();
    let url = match (Url::parse(typed), parse_tested_address(typed)) {
        (Ok(url), _) if matches!(url.scheme(), "http" | "https") => url,
        (_, Ok(tested)) => tested.url,
        _ => Address::typed(typed)?.url().clone(),
    };
    Ok((typed.to_owned(), url))
}

impl RobotsArgs {
    pub fn run(self) -> Result<()> {
        let rules = Rules::parse(&super::read_file(&self.file, LIMITS.body_bytes + 1)?);
        let rows = self.urls.iter().map(|(typed, url)| {
            let verdict = rules.verdict(url);
            json!({
                "url": typed,
                "allowed": verdict.allowed && !verdict.delay_too_long,
                "group": verdict.group,
                "crawl_delay": verdict.crawl_delay,
                "delay_too_long": verdict.delay_too_long,
            })
        });
        self.format.print(&["url", "allowed", "group", "crawl_delay", "delay_too_long"], rows)
    }
}
