//! Listings on standard output: a table for people, or one JSON object a line for programs.

use std::io::{self, BufWriter, Write};

use comfy_table::{Table, presets};
use model::text::is_direction_mark;
use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Format {
    /// Print one JSON object a line instead of a table
    #[arg(long)]
    pub json: bool,
}

impl Format {
    /// JSON has every field of a row; the table has those named in `columns`.
    pub fn print<Row: Serialize>(
        self,
        columns: &[&str],
        rows: impl IntoIterator<Item = Row>,
    ) -> anyhow::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            for row in rows {
                writeln!(out, "{}", serde_json::to_string(&row)?.replace(is_direction_mark, ""))?;
            }
        } else {
            let mut table = Table::new();
            table.load_preset(presets::NOTHING);
            table.set_header(columns.iter().map(|name| name.replace('_', " ").to_uppercase()));
            for row in rows {
                let row = serde_json::to_value(row)?;
                table.add_row(columns.iter().map(|name| cell(&row[name])));
            }
            table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
            writeln!(out, "{}", table.trim_fmt())?;
        }
        Ok(out.flush()?)
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => "-".to_owned(),
        Value::Bool(flag) => if *flag { "yes" } else { "no" }.to_owned(),
        Value::String(text) => printable(text),
        other => printable(&other.to_string()),
    }
}

/// One line for the user. Unlike `println!`, it does not panic when the reader has gone.
pub fn say(line: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Text from a shop or a visitor on one line, with nothing that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ").replace(is_direction_mark, "")
}

/// Each cause once: some libraries repeat their source's message in their own.
pub fn error_line(error: &anyhow::Error) -> String {
    let mut line = String::new();
    for cause in error.chain().map(ToString::to_string) {
        if line.is_empty() {
            line = cause;
        } else if !line.contains(&cause) {
            line = format!("{line}: {cause}");
        }
    }
    printable(&line)
}
