//! Working derived rows out anew after the rules for them have changed. A migration changes only
//! the schema: to change a rule, raise the version of its [`Rebuild`].

use sea_orm::{ConnectionTrait, DbErr};

use super::database::sql;

/// Rows that follow from others by rules of some version.
#[derive(Clone, Copy)]
pub(crate) struct Rebuild {
    pub name: &'static str,
    pub version: i32,
}

impl Rebuild {
    /// The id after which rows are still to be rebuilt. `None` if all have been.
    pub async fn progress(self, connection: &impl ConnectionTrait) -> Result<Option<i64>, DbErr> {
        let query = "SELECT done_to FROM rebuilds WHERE name = $1 AND version = $2";
        let query = sql(connection, query, [self.name.into(), self.version.into()]);
        connection.query_one_raw(query).await?.map_or(Ok(Some(0)), |row| row.try_get_by_index(0))
    }

    /// Notes the new [`Self::progress`]. Rebuilding a row twice does no harm.
    pub fn advance(self, connection: &impl ConnectionTrait, to: Option<i64>) -> sea_orm::Statement {
        let note = "INSERT INTO rebuilds (name, version, done_to) VALUES ($1, $2, $3)
            ON CONFLICT (name) DO UPDATE SET version = excluded.version, done_to = excluded.done_to";
        sql(connection, note, [self.name.into(), self.version.into(), to.into()])
    }
}
