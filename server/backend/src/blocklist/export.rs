//! The do-not-fetch list as CSV that [`super::file`] reads back.

use futures::{Stream, StreamExt, TryStreamExt, stream};
use model::time::Utc;
use sea_orm::{ActiveEnum, DbErr, QueryOrder};

use super::{BATCH, Entry, entry};
use crate::{platform::database::Database, spreadsheet::to_csv};

/// The list as it is at one moment, a piece at a time.
pub async fn csv(database: &Database) -> Result<impl Stream<Item = Result<Vec<u8>, DbErr>>, DbErr> {
    let header = to_csv([["domain", "listed_at", "listed_by"].map(String::from)]);
    let entries = entry::in_force().order_by_asc(entry::Column::Domain).stream(database.pool());
    let pieces = entries.await?.try_chunks(BATCH).map_err(|failure| failure.1);
    Ok(stream::iter([Ok(header)])
        .chain(pieces.map_ok(|piece| to_csv(piece.into_iter().map(cells)))))
}

fn cells(entry: Entry) -> [String; 3] {
    [entry.domain, Utc::from(entry.blocklisted_at).rfc3339(), entry.blocklisted_by.to_value()]
}
