//! The `dealsforme` binary: settings, commands and wiring.

mod commands;
mod deal_fields;
mod demo;
mod messages;
mod output;
mod settings;
mod site;
mod site_pages;
mod web;

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use clap::Parser;

/// With the system's allocator, a seventh of a crawl's time goes to it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A deals site whose crawler shops can trust and stop.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
    #[command(flatten, next_help_heading = "Settings")]
    settings: settings::Settings,
}

fn main() -> ExitCode {
    messages::install();
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if is_help(&error) => error.exit(),
        Err(error) => {
            eprintln!("{}", usage_line(&error));
            return ExitCode::from(2);
        }
    };
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads our output has seen enough, as `head` does.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", output::error_line(&error));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<()> {
    let log = tracing_subscriber::fmt().with_env_filter(cli.settings.log_filter()?);
    let log = log.with_writer(io::stderr);
    if cli.settings.logs_json()? {
        log.json().flatten_event(true).init();
    } else {
        log.with_ansi(io::stderr().is_terminal()).init();
    }
    let command = cli.command.unwrap_or(commands::Command::Serve);
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(command.run(&cli.settings));
    if outcome.is_err() {
        // An interrupted command may have left a thread waiting for input that never comes.
        runtime.shutdown_background();
    }
    outcome
}

fn is_help(error: &clap::Error) -> bool {
    !error.use_stderr()
        || error.kind() == clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
}

/// clap's message and tips, without the usage text that follows them.
fn usage_line(error: &clap::Error) -> String {
    let rendered = error.render().to_string();
    let lines = rendered.lines().map(str::trim).filter(|line| !line.is_empty());
    let lines =
        lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    format!("{} (see --help)", output::printable(&lines.collect::<Vec<_>>().join(" ")))
}
