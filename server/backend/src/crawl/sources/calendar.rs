//! When a source is due: a cron pattern in a time zone.

use std::time::Duration;

use croner::{
    Cron,
    parser::{CronParser, FixedTimeRule, Seconds, Year},
};
use jiff::{Timestamp, tz::TimeZone};
use model::limits::LIMITS;

/// Far more than any pattern needs.
const PATTERN_BYTES: usize = 200;

#[derive(Clone, Debug)]
pub struct Calendar {
    cron: Cron,
    zone: TimeZone,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CalendarError {
    #[error("the schedule is not a cron pattern of five fields, such as `0 6 * * *`: {0}")]
    Pattern(String),
    #[error("the schedule names a date that never comes")]
    Never,
    #[error("`{0}` is not a time zone such as Europe/Rome")]
    Zone(String),
}

impl Calendar {
    pub const DAILY: &str = "0 4 * * *";
    pub const UTC: &str = "UTC";

    /// Takes five cron fields, or `hourly`, `daily`, `weekly` or `monthly` with or without `@`.
    pub fn new(pattern: &str, zone: &str) -> Result<Self, CalendarError> {
        if pattern.len() > PATTERN_BYTES {
            return Err(CalendarError::Pattern("it is too long".to_owned()));
        }
        let pattern = pattern.trim().to_ascii_lowercase();
        let is_word = !pattern.is_empty() && pattern.bytes().all(|b| b.is_ascii_alphabetic());
        let pattern = if is_word { format!("@{pattern}") } else { pattern };
        let parser = CronParser::builder()
            .seconds(Seconds::Disallowed)
            .year(Year::Disallowed)
            // So that `0 2,14 * * *` too runs once in a night when clocks change.
            .fixed_time_rule(FixedTimeRule::NoWildcard)
            .build();
        let cron = parser.parse(&pattern).map_err(|e| CalendarError::Pattern(e.to_string()))?;
        // UTC must work on a machine that has no time zone files.
        let is_utc = zone.trim().eq_ignore_ascii_case(Self::UTC);
        let found = if is_utc { Ok(TimeZone::UTC) } else { TimeZone::get(zone.trim()) };
        let zone = found.map_err(|_| CalendarError::Zone(zone.to_owned()))?;
        Ok(Self { cron, zone })
    }

    /// As the time zone database spells it.
    pub fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or(Self::UTC)
    }

    /// The first time after `time` that the pattern names.
    pub fn next_after(&self, time: Timestamp) -> Option<Timestamp> {
        let time = Timestamp::from_second(time.as_second()).ok()?;
        let time = time.to_zoned_datetime(self.zone.clone());
        self.cron.find_next_occurrence(&time, false).ok().map(Timestamp::from)
    }

    /// The wakes after `time` at which the source would be read.
    pub fn reads_after(&self, time: Timestamp) -> impl Iterator<Item = Timestamp> {
        let next = |time: &Timestamp| {
            let due = self.next_after(*time)?;
            let wake = last_wake(due);
            Some(if wake == due { wake } else { wake + LIMITS.wake_every })
        };
        std::iter::successors(next(&time), next)
    }

    /// When a deal seen at `seen` leaves the lists if it is not seen again.
    pub(crate) fn unseen_until(&self, seen: Timestamp) -> Timestamp {
        // The margin is for the second of those reads to get to the deal.
        let two_periods = self.reads_after(seen).nth(1).map(|wake| wake + Duration::from_hours(1));
        (seen + LIMITS.deal_unseen).max(two_periods.unwrap_or(seen))
    }
}

/// The latest regular wake that is not after `time`.
pub(crate) fn last_wake(time: Timestamp) -> Timestamp {
    let past = time.as_second().rem_euclid(LIMITS.wake_every.as_secs().cast_signed());
    Timestamp::from_second(time.as_second() - past).unwrap_or(time)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reads(pattern: &str, zone: &str, after: &str) -> Vec<String> {
        let calendar = Calendar::new(pattern, zone).unwrap();
        let reads = calendar.reads_after(after.parse().unwrap());
        reads.take(3).map(|time| time.strftime("%d %H:%M").to_string()).collect()
    }

    #[test]
    fn a_time_that_clocks_skip_is_read_once_that_night() {
        let reads = reads("30 2 * * *", "Europe/Rome", "2027-03-27T00:00:00Z");
        assert_eq!(reads, ["27 02:00", "28 01:00", "29 01:00"]);
    }

    #[test]
    fn a_time_that_clocks_repeat_is_read_once_that_night() {
        let reads = reads("0 2,14 * * *", "Europe/Rome", "2027-10-30T13:00:00Z");
        assert_eq!(reads, ["31 00:00", "31 13:00", "01 01:00"]);
    }

    #[test]
    fn an_hourly_source_misses_no_wake_when_clocks_go_back() {
        let reads = reads("Hourly", "Europe/Rome", "2027-10-30T23:00:00.5Z");
        assert_eq!(reads, ["31 00:00", "31 01:00", "31 02:00"]);
    }

    #[test]
    fn no_calendar_reads_more_often_than_the_scheduler_wakes() {
        let reads = reads("*/5 * * * *", "utc", "2027-01-04T10:00:00Z");
        assert_eq!(reads, ["04 11:00", "04 12:00", "04 13:00"]);
    }

    #[test]
    fn a_zone_takes_its_own_spelling() {
        for (typed, name) in [(" utc", "UTC"), ("europe/ROME", "Europe/Rome")] {
            assert_eq!(Calendar::new("@daily", typed).unwrap().zone_name(), name);
        }
    }

    #[test]
    fn a_bad_pattern_or_zone_is_named() {
        assert!(matches!(Calendar::new("0 6 * *", "UTC"), Err(CalendarError::Pattern(_))));
        assert!(matches!(Calendar::new("often", "UTC"), Err(CalendarError::Pattern(_))));
        assert!(matches!(Calendar::new("@daily", "Mars/Olympus"), Err(CalendarError::Zone(_))));
    }
}
