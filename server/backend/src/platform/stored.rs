//! Statements and values in the form that both databases take.

use jiff::Timestamp;
use model::time::Utc;
use sea_orm::{ConnectionTrait, DbErr, DeriveValueType, Statement};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// SQL that both databases read alike, with `$1` for the first value.
pub(crate) fn sql(
    connection: &impl ConnectionTrait,
    text: &str,
    values: impl IntoIterator<Item = sea_orm::Value>,
) -> Statement {
    Statement::from_sql_and_values(connection.get_database_backend(), text, values)
}

/// A time as it is stored: microseconds since 1970, which both databases compare alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, DeriveValueType)]
pub struct Moment(i64);

impl Moment {
    /// Before anything else.
    pub const MIN: Self = Self(i64::MIN);
    /// Never.
    pub const MAX: Self = Self(i64::MAX);
}

impl From<Utc> for Moment {
    fn from(time: Utc) -> Self {
        Self(time.0.saturating_mul(1_000_000))
    }
}

impl From<Timestamp> for Moment {
    fn from(time: Timestamp) -> Self {
        Self(time.as_microsecond())
    }
}

impl From<Moment> for Timestamp {
    fn from(moment: Moment) -> Self {
        let nearest = if moment.0 < 0 { Self::MIN } else { Self::MAX };
        Self::from_microsecond(moment.0).unwrap_or(nearest)
    }
}

impl From<Moment> for Utc {
    fn from(moment: Moment) -> Self {
        Timestamp::from(moment).into()
    }
}

/// A text column as the type that it was written from.
pub(crate) fn parsed<T>(stored: &str) -> Result<T, DbErr>
where
    T: std::str::FromStr<Err: std::fmt::Display>,
{
    stored.parse().map_err(|cause| DbErr::Type(format!("a stored value is damaged: {cause}")))
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<String, DbErr> {
    serde_json::to_string(value).map_err(|cause| DbErr::Json(cause.to_string()))
}

pub(crate) fn from_json<T: DeserializeOwned>(stored: &str) -> Result<T, DbErr> {
    serde_json::from_str(stored).map_err(|cause| DbErr::Json(cause.to_string()))
}
