//! What `blocklist import` and `source import` share.

use std::{io::Read, path::Path};

use anyhow::{Context, Result};
use backend::platform::spreadsheet::{IMPORT_BYTES, ImportPreview, SheetError};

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
    let listed = |columns: &[String]| match columns {
        [] => "none".to_owned(),
        _ => format!("{columns:?}"),
    };
    say(format!("columns used: {}", listed(&preview.used_columns)))?;
    say(format!("columns ignored: {}", listed(&preview.ignored_columns)))?;
    say("first rows:")?;
    preview.first_rows.iter().try_for_each(|row| say(format!("  {row}")))?;
    say(format!("{} read, {} would be new; nothing was written", preview.rows, preview.new))
}

/// On standard error, so that the result stays the line that scripts know.
pub fn note_ignored(preview: &ImportPreview) {
    if !preview.ignored_columns.is_empty() {
        eprintln!("note: these columns were ignored: {:?}", preview.ignored_columns);
    }
}
