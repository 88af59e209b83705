//! What `blocklist import` and `source import` share.

use std::{io::Read, path::Path};

use anyhow::{Context, Result};
use backend::spreadsheet::{IMPORT_BYTES, ImportPreview, SheetError};
use contract::moderation::SkipReason;

use crate::output::say;

/// What `parse` makes of a file to import. One that is known to be too large is not read at all.
pub fn parse<T, E: Into<anyhow::Error>>(
    path: &Path,
    parse: impl FnOnce(Box<dyn Read>) -> Result<T, E>,
) -> Result<T> {
    let is_too_large = path.metadata().is_ok_and(|file| file.len() > IMPORT_BYTES as u64);
    let parsed = match is_too_large {
        true => Err(SheetError::TooLarge.into()),
        false => parse(super::open_file(path)?).map_err(Into::into),
    };
    parsed.with_context(|| format!("nothing was imported from {}", path.display()))
}

pub fn say_preview(preview: &ImportPreview) -> Result<()> {
    let joined = |columns: &[String]| match columns {
        [] => "none".to_owned(),
        _ => format!("{columns:?}"),
    };
    say(format!("columns used: {}", joined(&preview.used_columns)))?;
    say(format!("columns ignored: {}", joined(&preview.ignored_columns)))?;
    say("first rows:")?;
    preview.first_rows.iter().try_for_each(|row| say(format!("  {row}")))?;
    skipped(preview).try_for_each(say)?;
    say(format!("{} read, {} would be new; nothing was written", preview.rows, preview.new))
}

/// Says what became of the rest of a file, of whose `read` rows some were `added`. It goes to standard
/// error, so that the result stays the line that scripts know.
pub fn note_the_rest(file: &ImportPreview, read: u64, added: u64) {
    if !file.ignored_columns.is_empty() {
        eprintln!("note: these columns were ignored: {:?}", file.ignored_columns);
    }
    if read > added {
        eprintln!("note: {} already there, or repeated in the file", read - added);
    }
    skipped(file).for_each(|line| eprintln!("note: {line}"));
}

fn skipped(file: &ImportPreview) -> impl Iterator<Item = String> {
    file.skipped.iter().map(|rows| {
        let why = match rows.reason {
            SkipReason::Comment => "as comments",
            SkipReason::Title => "above the header",
            SkipReason::Header => "as headers",
        };
        let more = if rows.count > rows.first.len() as u64 { " and more" } else { "" };
        format!("{} skipped {why}: rows {:?}{more}", rows.count, rows.first)
    })
}
