//! The dates between which a price holds.

use jiff::{
    SignedDuration, Timestamp,
    civil::{Date, Time},
    fmt::temporal::Pieces,
};
use model::{offer::Sale, time::Utc};
use rust_decimal::Decimal;

use crate::setting::Setting;

/// An end that is further away than this is a template's stand-in for none.
const FARTHEST_END: SignedDuration = SignedDuration::from_hours(180 * 24);
/// So is one that is longer past than this, on a page that still offers the price.
const STALEST_END: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Clone, Copy, Default)]
pub struct Validity {
    pub starts_at: Option<Utc>,
    pub ends_at: Option<Utc>,
}

impl Validity {
    /// From dates or times. A day without a time counts whole.
    pub fn between(start: Option<&str>, end: Option<&str>, setting: &Setting) -> Self {
        Self {
            starts_at: start.and_then(|text| instant(text, false, setting)),
            ends_at: end
                .and_then(|text| instant(text, true, setting))
                .filter(|end| time_until(*end, setting) <= FARTHEST_END),
        }
    }

    /// Without an end that is long past, for the dates of a price that a page still offers.
    pub fn without_stale_end(self, setting: &Setting) -> Self {
        let ends_at = self.ends_at.filter(|end| time_until(*end, setting) >= -STALEST_END);
        Self { ends_at, ..self }
    }

    /// From `start/end`, of which either may be missing.
    pub fn of_interval(text: &str, setting: &Setting) -> Self {
        let (start, end) = text.split_once(['/', ',']).unzip();
        Self::between(start, end, setting)
    }

    /// The time in which both hold.
    pub fn within(self, other: Self) -> Self {
        Self {
            starts_at: self.starts_at.max(other.starts_at),
            ends_at: self.ends_at.into_iter().chain(other.ends_at).min(),
        }
    }

    pub fn is_over(self, setting: &Setting) -> bool {
        self.ends_at.zip(setting.now).is_some_and(|(end, now)| end <= now)
    }

    pub fn is_to_come(self, setting: &Setting) -> bool {
        self.starts_at.zip(setting.now).is_some_and(|(start, now)| now < start)
    }

    /// `None` if there are no dates.
    pub fn sale(self, price: Decimal, regular_price: Option<Decimal>) -> Option<Sale> {
        let Self { starts_at, ends_at } = self;
        starts_at.or(ends_at).map(|_| Sale { starts_at, ends_at, price, regular_price })
    }
}

fn time_until(end: Utc, setting: &Setting) -> SignedDuration {
    SignedDuration::from_secs(setting.now.map_or(0, |now| end.0 - now.0))
}

fn instant(text: &str, is_end: bool, setting: &Setting) -> Option<Utc> {
    let text = Some(text.trim()).filter(|text| text.len() < 80)?;
    let (day, rest) = text.split_at(text.find([' ', 'T']).unwrap_or(text.len()));
    let (day, rest) = match parse_day(day, is_end) {
        Some(day) => (day, rest),
        None => (parse_day(text, is_end).or_else(|| text.get(..10)?.parse().ok())?, ""),
    };
    let day = day.to_string();
    // `2026-06-15 18:00 +0200` and `2026-06-15 18:00 UTC`
    let clock = rest.trim_start_matches(['T', ' ']).replace(' ', "");
    let clock = clock.replace("UTC+", "+").replace("GMT+", "+");
    let whole = format!("{day}T{}", clock.replace("UTC", "Z").replace("GMT", "Z"));
    let pieces = Pieces::parse(&whole).or_else(|_| Pieces::parse(&day)).ok()?;
    // Templates print an unset date as the year 0, 1970 or 9999.
    let date = Some(pieces.date()).filter(|date| (1971..9000).contains(&date.year()))?;
    let civil = match pieces.time() {
        Some(time) => date.to_datetime(time),
        None if is_end => date.tomorrow().ok()?.to_datetime(Time::midnight()),
        None => date.to_datetime(Time::midnight()),
    };
    let instant: Timestamp = match pieces.to_numeric_offset() {
        Some(offset) => offset.to_timestamp(civil).ok()?,
        None => setting.zone.to_timestamp(civil).ok()?,
    };
    Some(instant.into())
}

/// Where `04/05/2026` leaves the month open, the reading that makes a sale longer is taken.
fn parse_day(text: &str, is_end: bool) -> Option<Date> {
    const SPELLINGS: [&str; 11] = [
        "%Y-%m-%d",
        "%Y/%m/%d",
        "%d.%m.%Y",
        "%d/%m/%Y",
        "%m/%d/%Y",
        "%d-%m-%Y",
        "%d-%b-%Y",
        "%d %b %Y",
        "%d %B %Y",
        "%b %d, %Y",
        "%B %d, %Y",
    ];
    let read = |spelling: &str| Date::strptime(spelling, text).ok().filter(|it| it.year() > 1900);
    read(SPELLINGS[0]).or_else(|| {
        let days = SPELLINGS.into_iter().filter_map(read);
        if is_end { days.max() } else { days.min() }
    })
}
