//! A point in time as it travels to the browser.

use jiff::{Timestamp, civil::DateTime, tz::Offset};
use serde::{Deserialize, Serialize};

/// Seconds since 1970. Pages show it in UTC, which is what server and browser can agree on, and
/// what an access log is most easily compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Utc(pub i64);

const DAY: i64 = 86_400;

impl Utc {
    /// The number of its day in UTC, from 1970.
    pub fn day(self) -> i64 {
        self.0.div_euclid(DAY)
    }

    pub fn start_of_day(day: i64) -> Self {
        Self(day.saturating_mul(DAY))
    }

    pub fn civil(self) -> DateTime {
        Offset::UTC.to_datetime(Timestamp::from_second(self.0).unwrap_or_default())
    }

    /// `2027-01-15 08:00:00`
    pub fn plain(self) -> String {
        let t = self.civil();
        let date = format!("{:04}-{:02}-{:02}", t.year(), t.month(), t.day());
        format!("{date} {:02}:{:02}:{:02}", t.hour(), t.minute(), t.second())
    }

    /// `2027-01-15T08:00:00Z`
    pub fn rfc3339(self) -> String {
        format!("{}Z", self.plain().replace(' ', "T"))
    }
}

impl From<Timestamp> for Utc {
    fn from(time: Timestamp) -> Self {
        Self(time.as_second())
    }
}
