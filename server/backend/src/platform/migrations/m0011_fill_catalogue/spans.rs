//! 0.1.0 kept when a price began, and not until when it was seen. A price is taken to have held until
//! the next unless something speaks against that.

use std::collections::HashMap;

use model::limits::LIMITS;
use sea_orm::{ConnectionTrait, DbErr, FromQueryResult};

use super::old_deal::OldDeal;
use crate::platform::stored::sql;

const UNSEEN: i64 = LIMITS.deal_unseen.as_micros() as i64;
/// No record of reads goes back further.
const LONGEST: i64 = LIMITS.read_record.as_micros() as i64;

#[derive(FromQueryResult)]
pub struct Point {
    pub deal_id: i64,
    since: i64,
    price: i64,
    currency: Option<String>,
}

/// In microseconds and thousandths.
#[derive(Clone)]
pub struct MigratedSpan {
    pub since: i64,
    pub until: i64,
    pub price: i64,
    pub currency: Option<String>,
    pub announced: bool,
}

/// For each source, the long times between two reads that found offers.
pub struct Holes(HashMap<i64, Vec<(i64, i64)>>);

impl Holes {
    pub async fn load(connection: &impl ConnectionTrait, domain: &str) -> Result<Self, DbErr> {
        let query = "SELECT source_id, since, until FROM (
                SELECT source_id, ended_at AS since,
                    lead(started_at) OVER (PARTITION BY source_id ORDER BY id) AS until
                FROM reads WHERE source_id IN (SELECT id FROM sources WHERE domain = $1)
                    AND NOT by_hand AND offers > 0
            ) AS pauses WHERE until - since > $2 ORDER BY since";
        let mut holes = HashMap::<i64, Vec<_>>::new();
        for row in
            connection.query_all_raw(sql(connection, query, [domain.into(), UNSEEN.into()])).await?
        {
            let (source, since, until): (i64, i64, i64) = row.try_get_many_by_index()?;
            holes.entry(source).or_default().push((since, until));
        }
        Ok(Self(holes))
    }

    /// What is left of `span`.
    fn cut(&self, deal: &OldDeal, mut span: MigratedSpan) -> Vec<MigratedSpan> {
        let mut parts = Vec::new();
        for (since, until) in self.0.get(&deal.source_id).into_iter().flatten() {
            if until - since > longest_pause(deal) && *since < span.until && *until > span.since {
                parts.push(MigratedSpan { until: span.since.max(*since), ..span.clone() });
                span.since = *until;
            }
        }
        // What the read that ended a hole saw of the page is the next price.
        let is_left = parts.is_empty()
            || span.until - span.since > LIMITS.wake_every.as_micros() as i64
            || span.until == deal.last_seen_at;
        parts.extend(is_left.then(|| MigratedSpan { since: span.since.min(span.until), ..span }));
        parts
    }
}

fn longest_pause(deal: &OldDeal) -> i64 {
    UNSEEN.max(deal.expires_at - deal.last_seen_at)
}

/// The history of rows that were one product, oldest first. The last of `twins` stays, and the others
/// tell of the time before it.
pub fn of_twins(
    twins: &[&OldDeal],
    points: &HashMap<i64, Vec<Point>>,
    holes: &Holes,
) -> Vec<MigratedSpan> {
    let own =
        |deal: &OldDeal| of_deal(deal, points.get(&deal.id).map_or(&[], Vec::as_slice), holes);
    let Some((survivor, others)) = twins.split_last() else { return Vec::new() };
    let mut starts: Vec<i64> = twins.iter().map(|twin| twin.first_seen_at).collect();
    starts.sort_unstable();
    let mut spans = Vec::new();
    for twin in others {
        let mut earlier = own(twin);
        let next = starts.get(starts.partition_point(|start| *start <= twin.last_seen_at));
        if let Some((last, next)) = earlier
            .last_mut()
            .zip(next.filter(|next| **next - twin.last_seen_at <= longest_pause(twin)))
        {
            last.until = *next;
        }
        earlier.retain(|span| span.since < survivor.first_seen_at);
        spans.extend(
            earlier
                .into_iter()
                .map(|span| MigratedSpan { until: span.until.min(survivor.first_seen_at), ..span }),
        );
    }
    spans.sort_by_key(|span| span.since);
    spans.extend(own(survivor));
    spans
}

fn of_deal(deal: &OldDeal, points: &[Point], holes: &Holes) -> Vec<MigratedSpan> {
    let mut spans = Vec::new();
    for (index, point) in points.iter().enumerate() {
        let next = points.get(index + 1);
        let until = next.map_or(deal.last_seen_at, |next| next.since).max(point.since);
        let announced = next.is_none() && deal.is_announced();
        let mut span = MigratedSpan {
            since: point.since,
            until,
            price: point.price,
            currency: point.currency.clone(),
            announced,
        };
        // A deal was published anew when it came back, and also when its price fell.
        let came_back = deal.published_at.filter(|time| match next {
            Some(next) => *time == next.since && next.price >= point.price,
            None => *time <= until,
        });
        let gap_until = came_back.or(next.filter(|_| until - point.since > LONGEST).map(|_| until));
        if let Some(back) = gap_until.filter(|back| back - point.since > longest_pause(deal)) {
            spans.push(MigratedSpan { until: point.since, ..span.clone() });
            if next.is_some() {
                continue;
            }
            span.since = back;
        }
        spans.extend(holes.cut(deal, span));
    }
    spans
}
