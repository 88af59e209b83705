//! Measures the release binary, each figure beside its peer or limit. `.ci/benchmark` runs it.

mod figure;
mod installation;
mod listing;
mod process;
mod products;
mod rows;
mod shops;
mod stock;
mod visitor;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{Parser, ValueEnum};
use rows::BenchmarkRow;
use url::Url;

#[derive(Clone, Parser)]
struct Setup {
    /// The rows to run [default: all]
    rows: Vec<BenchmarkRow>,
    /// The release build of dealsforme
    #[arg(long)]
    binary: PathBuf,
    /// The release build of 0.2.0, which the row `pages` stands beside
    #[arg(long)]
    earlier_binary: Option<PathBuf>,
    /// A Python with the peer's requirements
    #[arg(long)]
    python: PathBuf,
    /// A server on which databases may be made and dropped
    #[arg(long, env = "DEALSFORME_TEST_POSTGRES_URL", hide_env_values = true)]
    postgres: Option<Url>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    if let Ok(instructions) = std::env::var(rows::catalogue::CRAWLER_VARIABLE) {
        return rows::catalogue::crawl(&instructions).await.map(|()| ExitCode::SUCCESS);
    }
    let setup = Setup::parse();
    // The shops keep a connection each, and the peer inherits the limit.
    rlimit::increase_nofile_limit(20_000)?;
    let rows = if setup.rows.is_empty() { BenchmarkRow::value_variants() } else { &setup.rows };
    let mut all_hold = true;
    for row in rows {
        println!("\n{}", row.to_possible_value().unwrap_or_else(|| "".into()).get_name());
        match row.measure(&setup).await {
            Ok(figures) => {
                figures.iter().for_each(|figure| println!("  {figure}"));
                all_hold &= figures.iter().all(figure::Measurement::holds);
            }
            Err(error) => {
                println!("  not measured: {error:#}");
                all_hold = false;
            }
        }
    }
    Ok(if all_hold { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
