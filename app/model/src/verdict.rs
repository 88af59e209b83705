//! The verdict on a price, as a pure function of its history.
//!
//! A history is the spans of one variant in one currency, oldest first and without overlaps. Time is
//! counted in whole days of UTC, so that no verdict hangs on the minute of a read.

use std::time::Duration;

use rust_decimal::Decimal;

use crate::{
    limits::LIMITS,
    price_history::{
        ANNOUNCED_FALL_COUNTS, Evidence, FALL_COUNTS, LEAST_CHANGE, LEAST_KNOWN, LONGEST_GAP,
        LOOK_BACK, PriceSpan, PriceVerdict, SpanKind, UNANNOUNCED_FALL, USUAL_AFTER,
    },
    time::Utc,
};

/// [`assess`] needs no span that ended longer than this before the last read.
pub const HISTORY_NEEDED: Duration =
    ANNOUNCED_FALL_COUNTS.saturating_add(LOOK_BACK.saturating_mul(2));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub verdict: PriceVerdict,
    pub evidence: Option<Evidence>,
    /// It is a deal whatever the shop says.
    pub is_large_fall: bool,
    /// The price looks like a misreading. The rest says what holds if a moderator approves it.
    pub is_implausible: bool,
    /// Since when the price has neither risen nor had a gap that ends a reduction.
    pub unbroken_since: Option<Utc>,
    /// A read from then on may give another verdict, although it sees the same price.
    pub review_at: Option<Utc>,
}

impl Assessment {
    pub const UNKNOWN: Self = Self {
        verdict: PriceVerdict::Unknown,
        evidence: None,
        is_large_fall: false,
        is_implausible: false,
        unbroken_since: None,
        review_at: None,
    };
}

/// The verdict on the last price of `history`, as of the last read.
pub fn assess(history: &[PriceSpan]) -> Assessment {
    let Some((present, earlier)) = history.split_last().filter(|(last, _)| is_offered(last)) else {
        return Assessment::UNKNOWN;
    };
    let mut steps = Steps::of(earlier);
    let is_implausible = steps.is_implausible(present);
    steps.push(present);
    let Steps { steps, .. } = steps;

    let today = present.last_read.day();
    let reduction = start_of_run(&steps, |earlier, later| {
        !later.follows_long_gap && !is_markedly_above(later.span.price, earlier.span.price)
    });
    let mut assessment = Assessment {
        is_implausible,
        unbroken_since: Some(steps[reduction].span.since),
        ..Assessment::UNKNOWN
    };
    let same_price = start_of_run(&steps, |earlier, later| {
        !later.follows_gap && earlier.span.price == later.span.price
    });
    let days_unchanged = known_days(&steps[same_price..], i64::MIN, today);
    let days_to_usual = whole_days(USUAL_AFTER) - days_unchanged;
    assessment.review_at = (days_to_usual > 0).then(|| Utc::start_of_day(today + days_to_usual));

    if let Some(fall) = earliest_real_fall(&steps, reduction, today) {
        let large = Decimal::from(100 - UNANNOUNCED_FALL) / Decimal::ONE_HUNDRED;
        return Assessment {
            verdict: PriceVerdict::Real,
            evidence: Some(fall.evidence),
            is_large_fall: present.price <= fall.evidence.prior_price * large,
            review_at: Some(Utc::start_of_day(fall.counts_until)),
            ..assessment
        };
    }
    if days_to_usual <= 0 {
        return Assessment { verdict: PriceVerdict::UsualPrice, ..assessment };
    }
    match refutation(&steps, same_price) {
        None => assessment,
        evidence => Assessment { verdict: PriceVerdict::NoSaving, evidence, ..assessment },
    }
}

/// The spans of `history` whose prices count.
pub fn counted(history: &[PriceSpan]) -> Vec<PriceSpan> {
    Steps::of(history).steps.iter().map(|step| *step.span).collect()
}

/// A price that counts, and what lies between it and the one before.
struct Step<'a> {
    span: &'a PriceSpan,
    follows_gap: bool,
    follows_long_gap: bool,
}

#[derive(Default)]
struct Steps<'a> {
    steps: Vec<Step<'a>>,
    /// Until when the product was seen, with a price that counts or without.
    seen_until: Option<Utc>,
    /// The days of the longest gap since the last step, if there was one.
    gap: Option<i64>,
}

impl<'a> Steps<'a> {
    fn of(history: &'a [PriceSpan]) -> Self {
        let mut steps = Self::default();
        for span in history {
            if is_offered(span) && !steps.is_implausible(span) {
                steps.push(span);
            } else {
                steps.pass(span);
            }
        }
        steps
    }

    fn pass(&mut self, span: &PriceSpan) {
        let before = self.seen_until.replace(span.until).filter(|until| *until < span.since);
        self.gap = self.gap.max(before.map(|until| span.since.day() - until.day() - 1));
    }

    fn push(&mut self, span: &'a PriceSpan) {
        self.pass(span);
        let gap = self.gap.take();
        let follows_long_gap = gap > Some(whole_days(LONGEST_GAP));
        self.steps.push(Step { span, follows_gap: gap.is_some(), follows_long_gap });
    }

    /// Far below the price before it. A return to a level that has counted lately is no surprise:
    /// then the price before was the odd one.
    fn is_implausible(&self, span: &PriceSpan) -> bool {
        let least = Decimal::from(100 - LIMITS.plausible_discount) / Decimal::ONE_HUNDRED;
        span.kind != SpanKind::Approved
            && self.steps.last().is_some_and(|last| span.price < last.span.price * least)
            && lowest_before(&self.steps, span.since).is_none_or(|low| span.price < low.price)
    }
}

struct RealFall {
    evidence: Evidence,
    /// The first day on which it no longer counts.
    counts_until: i64,
}

/// `unbroken` is the first step since which the price has neither risen nor had a long gap.
fn earliest_real_fall(steps: &[Step<'_>], unbroken: usize, today: i64) -> Option<RealFall> {
    let price = |at: usize| steps[at].span.price;
    let is_marked = |at: &usize| is_markedly_below(price(*at), price(at - 1));
    let begins = (unbroken.max(1)..steps.len()).find(is_marked)?;
    let announced_from =
        steps.iter().rposition(|step| !step.span.is_announced).map_or(0, |at| at + 1);
    (begins..steps.len()).filter(|at| price(*at) < price(at - 1)).find_map(|at| {
        let fell = steps[at].span.since;
        let counts = if at >= announced_from { ANNOUNCED_FALL_COUNTS } else { FALL_COUNTS };
        let counts_until = Some(fell.day() + whole_days(counts)).filter(|until| today < *until)?;
        let prior = lowest_before(&steps[..at], fell)?;
        let evidence = evidence(&steps[..at], fell, prior);
        let present = steps.last()?.span;
        let is_real = is_markedly_below(present.price, prior.price)
            && (present.is_announced || !present.is_from_price && !prior.is_from_price)
            && i64::from(evidence.known_days) >= whole_days(LEAST_KNOWN);
        is_real.then_some(RealFall { evidence, counts_until })
    })
}

/// A read that speaks against the present price, which has held since the step `same_price`.
fn refutation(steps: &[Step<'_>], same_price: usize) -> Option<Evidence> {
    let present = steps.last()?.span;
    let announced = same_price + start_of_run(&steps[same_price..], |it, _| it.span.is_announced);
    // On a page of reduced products, the same offer is all that we can see on both sides of a gap.
    let is_the_offer =
        |step: &&Step<'_>| step.span.is_announced && step.span.price == present.price;
    let repeats = match steps[same_price].span.is_announced {
        true => steps[..same_price].iter().rev().take_while(is_the_offer).count(),
        false => 0,
    };
    let announced_later =
        (present.is_announced && announced > same_price).then_some((announced, 0));
    [(same_price, repeats)].into_iter().chain(announced_later).find_map(|(at, left_out)| {
        let began = steps[at].span.since;
        let prior = lowest_before(&steps[..at - left_out], began)?;
        (!is_markedly_above(prior.price, present.price))
            .then(|| evidence(&steps[..at], began, prior))
    })
}

fn evidence(before: &[Step<'_>], began: Utc, prior: &PriceSpan) -> Evidence {
    let known = known_days(before, began.day() - whole_days(LOOK_BACK), began.day());
    Evidence {
        began,
        prior_price: prior.price,
        prior_read: prior.last_read,
        known_days: known.try_into().unwrap_or_default(),
    }
}

/// The cheapest of the `steps` that a read saw in the [`LOOK_BACK`] before `time`: of several, the last.
fn lowest_before<'a>(steps: &[Step<'a>], time: Utc) -> Option<&'a PriceSpan> {
    let first_day = time.day() - whole_days(LOOK_BACK);
    let spans = steps.iter().rev().map(|step| step.span);
    spans.take_while(|span| span.last_read.day() >= first_day).min_by_key(|span| span.price)
}

/// How many days from `first` up to, and without, `end` have a known price.
fn known_days(steps: &[Step<'_>], first: i64, mut end: i64) -> i64 {
    let mut days = 0;
    for Step { span, .. } in steps.iter().rev().take_while(|step| step.span.until.day() >= first) {
        let from = span.since.day().max(first);
        let to = span.until.day().max(span.last_read.day() + 1).min(end);
        days += (to - from).max(0);
        end = end.min(from);
    }
    days
}

/// The index of the first of the last steps that each `follow` the one before.
fn start_of_run(steps: &[Step<'_>], follow: impl Fn(&Step<'_>, &Step<'_>) -> bool) -> usize {
    steps.windows(2).rposition(|pair| !follow(&pair[0], &pair[1])).map_or(0, |at| at + 1)
}

fn is_offered(span: &PriceSpan) -> bool {
    matches!(span.kind, SpanKind::Offered | SpanKind::Approved)
}

fn is_markedly_above(price: Decimal, other: Decimal) -> bool {
    price > other && price * Decimal::ONE_HUNDRED >= other * Decimal::from(100 + LEAST_CHANGE)
}

fn is_markedly_below(price: Decimal, other: Decimal) -> bool {
    price < other && price * Decimal::ONE_HUNDRED <= other * Decimal::from(100 - LEAST_CHANGE)
}

fn whole_days(time: Duration) -> i64 {
    (time.as_secs() / 86_400).cast_signed()
}

#[cfg(test)]
mod tests {
    use super::{PriceVerdict::*, *};

    /// `0-29 200, 30-31 150!`: the days of the first and the last read, and a price. After it, `!` if
    /// it was announced, `x` if sold out, `+` if approved and `<` if it is a range's low end.
    /// A span after `;` follows a gap.
    fn history(text: &str, second_of_day: i64) -> Vec<PriceSpan> {
        let mut spans = Vec::new();
        for run in text.split("; ") {
            let first = spans.len();
            for span in run.split(", ") {
                let (days, price) = span.split_once(' ').unwrap();
                let (since, last) = days.split_once('-').unwrap_or((days, days));
                let [since, last_read] = [since, last]
                    .map(|day| Utc(day.parse::<i64>().unwrap() * 86_400 + second_of_day));
                let kind = match price.chars().last() {
                    Some('x') => SpanKind::SoldOut,
                    Some('+') => SpanKind::Approved,
                    _ => SpanKind::Offered,
                };
                if let Some(PriceSpan { until, .. }) = spans[first..].last_mut() {
                    *until = since;
                }
                spans.push(PriceSpan {
                    since,
                    until: last_read,
                    last_read,
                    price: price.trim_end_matches(['!', 'x', '+', '<']).parse().unwrap(),
                    currency: None,
                    is_announced: price.contains('!'),
                    is_from_price: price.contains('<'),
                    kind,
                });
            }
        }
        spans
    }

    fn assessed(text: &str) -> Assessment {
        assess(&history(text, 0))
    }

    #[test]
    fn a_verdict_follows_from_the_reads() {
        for (spans, verdict, prior) in [
            // Progressive reductions, and how long a fall counts.
            ("0-39 100, 40-49 70!, 50 65!", Real, "100"),
            ("0-39 229.99, 40-41 179.99, 42 179.90", Real, "229.99"),
            ("0-39 100, 40-99 70!", Real, "100"),
            ("0-39 100, 40-100 70!", UsualPrice, ""),
            ("0-39 100, 40-69 70", Real, "100"),
            ("0-39 100, 40-70 70", Unknown, ""),
            ("0-39 100, 40-89 70!, 90-105 60!", Real, "70"),
            ("0-39 100, 40-44 70, 45-69 70!", Real, "100"),
            ("0-39 100, 40-44 70!, 45 70.5!", Real, "100"),
            ("0-39 100, 40-44 70!, 45 71!", NoSaving, "70"),
            ("0-39 100, 40 99.5!", NoSaving, "100"),
            ("0-39 100, 40 99!", Real, "100"),
            // What speaks against a reduction.
            ("0-39 100, 40-79 70, 80 70!", NoSaving, "70"),
            ("0-34 200, 35-39 260, 40 210!", NoSaving, "200"),
            ("0-34 200, 35-39 260, 40 190!", Real, "200"),
            ("0-9 100, 10-39 200, 40 190!", Real, "200"),
            ("0-10 100, 11-39 200, 40 190!", NoSaving, "100"),
            ("0-59 70!", Unknown, ""),
            ("0-60 70!", UsualPrice, ""),
            // With weekly reads, the low price was last seen 35 days before.
            ("0 60, 7-28 100, 35 70!", Real, "100"),
            // How much must be known.
            ("0-13 200, 14 150", Real, "200"),
            ("0-12 200, 13 150!", Unknown, ""),
            ("0-6 200; 20-25 200, 26 150!", Unknown, ""),
            ("0-1 50; 180 55!", Unknown, ""),
            // Gaps.
            ("0-39 100, 40-44 70!; 48 70!", Real, "100"),
            ("0-39 100, 40-44 70!; 49 70!", Unknown, ""),
            ("0-39 100; 50 70!", Real, "100"),
            ("0-19 3.49!, 20-22 3!; 30 3!", Unknown, ""),
            ("0-5 3!; 12-15 3!; 22 3!", Unknown, ""),
            ("0-5 3; 12 3!", NoSaving, "3"),
            ("0-30 70!; 32-61 70!", Unknown, ""),
            // A price that cannot be paid is none, and no gap either.
            ("0-39 100, 40-44 70!, 45-59 70x, 60 70!", Real, "100"),
            ("0-19 79, 20-39 499x, 40 79", Unknown, ""),
            ("0-19 79, 20-22 10x, 23-29 79, 30 59!", Real, "79"),
            ("0-39 100, 40 70x", Unknown, ""),
            // The low end of a range.
            ("0-19 120<, 20 35<", Unknown, ""),
            ("0-19 120<, 20 90!<", Real, "120"),
            // A misread price.
            ("0-19 129, 20-50 129x, 51 1.29, 52-71 129, 72 89!", Real, "129"),
            ("0-19 129, 20 1.29, 21-29 129, 30 89!", Real, "129"),
            ("0-19 129, 20 79, 21-29 129, 30 89!", NoSaving, "79"),
            ("0-19 129, 20 1.29+, 21-29 129, 30 89!", NoSaving, "1.29"),
            ("0-19 12.9, 20 1290, 21-59 12.9, 60 9.9", Real, "12.9"),
        ] {
            for second_of_day in [0, 86_399] {
                let assessment = assess(&history(spans, second_of_day));
                let found = assessment.evidence.map(|evidence| evidence.prior_price);
                assert_eq!((assessment.verdict, found), (verdict, prior.parse().ok()), "{spans}");
            }
        }
    }

    #[test]
    fn the_evidence_names_the_earliest_fall_and_the_read_of_the_prior_price() {
        let evidence =
            assessed("0-9 110; 20-29 100, 30-34 105, 35-39 70!, 40 65!").evidence.unwrap();
        let days = (evidence.began.day(), evidence.prior_read.day(), evidence.known_days);
        assert_eq!((evidence.prior_price, days), (100.into(), (35, 29, 20)));
    }

    #[test]
    fn only_a_real_fall_of_a_tenth_between_whole_prices_is_a_deal_by_itself() {
        for (spans, is_deal) in [
            ("0-19 200, 20 180", true),
            ("0-19 200, 20 181", false),
            ("0-19 200, 20 190, 21 180", true),
            ("0-19 120<, 20 35<", false),
            ("0-19 120<, 20 35", false),
        ] {
            assert_eq!(assessed(spans).is_large_fall, is_deal, "{spans}");
        }
    }

    #[test]
    fn a_price_far_below_the_one_before_waits_for_approval() {
        assert!(assessed("0-19 129, 20 12.8").is_implausible);
        assert!(!assessed("0-19 129, 20 12.9").is_implausible);
        assert!(!assessed("0-19 129, 20 1.29+").is_implausible);
        assert_eq!(counted(&history("0-19 129, 20 1.29, 21 5x, 22 129", 0)).len(), 2);
    }

    #[test]
    fn nothing_changes_before_the_day_of_review_and_something_does_on_it() {
        for start in ["0-39 100, 40-", "0-39 100, 40-44 80, 45-", "0-39 60, 40-"] {
            for ending in [" 70", " 70!"] {
                let on = |day: i64| assessed(&format!("{start}{day}{ending}"));
                for day in 45..120 {
                    let is_due = on(day).review_at.is_some_and(|time| time.day() == day + 1);
                    let [today, next] = [on(day), on(day + 1)].map(|it| (it.verdict, it.evidence));
                    assert_eq!(today != next, is_due, "{start}{day}{ending}");
                }
            }
        }
    }
}
