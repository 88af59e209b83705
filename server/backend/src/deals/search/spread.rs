//! Spreading a list over its shops. Each card is the first deal whose shop has not had its share of
//! the cards before it; the deals that are passed over wait for their shop's next turn.
//!
//! The list only moves on past a shop that has had its share, and three at most can have. So a
//! cursor holds how far the list has come, where each of those three waits, and the last cards.

use std::collections::{BTreeMap, HashMap, VecDeque};

use contract::deal::DealCursor;
use sea_orm::{QuerySelect, entity::prelude::*};

use super::{
    Selection, families::OnePerFamily, filter::Filter, member_cards::MemberCards, order::Place,
    scan::Candidate,
};
use crate::deals::row;

/// No shop has more than this many of any [`RUN`] cards, while others have deals to show.
const SHARE: usize = 3;
const RUN: usize = 12;

pub struct Spread<'a> {
    one_per_family: OnePerFamily<'a>,
    limit: usize,
    /// No deal below this rank is moved ahead of one above it.
    last_resort: i64,
    /// By shop, the deals that have been read and not shown.
    waiting: BTreeMap<String, VecDeque<Candidate>>,
    /// Shops with more waiting than a page holds, of which no more need be read.
    stocked: Vec<String>,
    /// The last cards: each deal's id and shop.
    recent: VecDeque<(i64, String)>,
    /// The place of the furthest deal that has been shown.
    furthest: Option<Place>,
    read_to: Option<Place>,
    has_ended: bool,
}

impl<'a> Spread<'a> {
    pub fn new(one_per_family: OnePerFamily<'a>, limit: usize, last_resort: i64) -> Self {
        let (waiting, stocked, recent, furthest, read_to, has_ended) = Default::default();
        Self {
            one_per_family,
            limit,
            last_resort,
            waiting,
            stocked,
            recent,
            furthest,
            read_to,
            has_ended,
        }
    }

    /// With `members` between its own cards.
    pub async fn page(
        mut self,
        after: Option<&DealCursor>,
        mut members: MemberCards,
    ) -> Result<Selection, DbErr> {
        if let Some(cursor) = after {
            self.resume(cursor).await?;
        }
        let mut found = Vec::new();
        while found.len() < self.limit {
            let shop = self.next_shop().await?;
            let next = shop.as_ref().and_then(|shop| self.waiting.get(shop)?.front());
            if let Some(card) = members.take_before(next.map(|next| next.place)) {
                found.push(card);
                continue;
            }
            let Some(shop) = shop else { break };
            let Some(card) = self.waiting.get_mut(&shop).and_then(VecDeque::pop_front) else {
                break;
            };
            self.furthest = Some(self.furthest.map_or(card.place(), |far| far.min(card.place())));
            self.recent.push_back((card.id, shop));
            self.recent.drain(..self.recent.len().saturating_sub(RUN - 1));
            found.push(card);
        }
        while self.heads().next().is_none() && !self.has_ended {
            self.read_on().await?;
        }
        let next = (self.heads().next().is_some() || members.any_left()).then(|| {
            let own = self.cursor(self.furthest.unwrap_or(Place::START));
            DealCursor { state: [members.state(), own.state].concat(), ..own }
        });
        Ok(Selection { found, next })
    }

    /// The first waiting deal of each shop.
    fn heads(&self) -> impl Iterator<Item = &Candidate> {
        self.waiting.values().filter_map(VecDeque::front)
    }

    async fn next_shop(&mut self) -> Result<Option<String>, DbErr> {
        loop {
            let has_better = self.heads().any(|head| head.place >= self.last_resort);
            let least = if has_better { self.last_resort } else { i64::MIN };
            let had = |shop: &String| self.recent.iter().filter(|it| it.1 == *shop).count();
            let recent = self.recent.iter().map(|(_, shop)| shop);
            let have_had_share = Vec::from_iter(recent.filter(|shop| had(shop) >= SHARE));
            let heads = || self.heads().filter(|head| head.place >= least);
            let due = heads()
                .filter(|head| !have_had_share.contains(&&head.shop))
                .max_by_key(|head| head.place());
            let is_all_read = self.has_ended || self.read_to.is_some_and(|it| it.rank < least);
            if due.is_some() || is_all_read {
                let fairest = || heads().max_by_key(|head| (RUN - had(&head.shop), head.place()));
                return Ok(due.or_else(fairest).map(|head| head.shop.clone()));
            }
            self.read_on().await?;
        }
    }

    async fn read_on(&mut self) -> Result<(), DbErr> {
        let stocked: Vec<Value> = self.stocked.iter().map(|shop| shop.as_str().into()).collect();
        let others = (!stocked.is_empty()).then(|| Filter::among("shop", "NOT IN", stocked));
        let enough = (self.limit + self.limit / 2).max(2 * RUN);
        let read = self.one_per_family.read(Vec::from_iter(others), self.read_to, enough).await?;
        (self.read_to, self.has_ended) = (read.reached, read.reached.is_none());
        self.put_in_line(read.found);
        Ok(())
    }

    fn put_in_line(&mut self, found: Vec<Candidate>) {
        for candidate in found {
            let line = self.waiting.entry(candidate.shop.clone()).or_default();
            if line.len() >= self.limit && !self.stocked.contains(&candidate.shop) {
                self.stocked.push(candidate.shop.clone());
            }
            line.push_back(candidate);
        }
    }

    /// Its state is the number of shops that wait, the place of each one's next deal, and the ids of
    /// the last cards.
    fn cursor(&self, furthest: Place) -> DealCursor {
        let behind: Vec<_> = self.heads().filter(|head| head.place() > furthest).collect();
        let mut state = vec![behind.len() as i64];
        state.extend(behind.iter().flat_map(|head| [head.place, head.id]));
        state.extend(self.recent.iter().map(|(id, _)| *id));
        DealCursor { rank: furthest.rank, id: furthest.id, state }
    }

    async fn resume(&mut self, DealCursor { rank, id, state }: &DealCursor) -> Result<(), DbErr> {
        let furthest = Place { rank: *rank, id: *id };
        (self.furthest, self.read_to) = (Some(furthest), Some(furthest));
        let Some((count, state)) = state.split_first() else { return Ok(()) };
        let count = usize::try_from(*count).unwrap_or(0).min(RUN / SHARE);
        let (behind, recent) = state.split_at((2 * count).min(state.len()));
        let behind: Vec<_> =
            behind.chunks_exact(2).map(|it| Place { rank: it[0], id: it[1] }).collect();

        let ids = behind.iter().map(|place| place.id).chain(recent.iter().copied());
        let shops = row::Entity::find().select_only().columns([row::Column::Id, row::Column::Shop]);
        let shops = shops.filter(row::Column::Id.is_in(ids)).into_tuple::<(i64, String)>();
        let shops: HashMap<_, _> =
            shops.all(self.one_per_family.scan.pool).await?.into_iter().collect();
        let recent = recent.iter().take(RUN - 1);
        self.recent = recent.filter_map(|id| Some((*id, shops.get(id)?.clone()))).collect();

        for place in behind {
            let Some(shop) = shops.get(&place.id) else { continue };
            let passed =
                vec![Filter::shop(shop), Filter::until(self.one_per_family.scan.order, furthest)];
            let after = Some(place.just_before());
            let found = self.one_per_family.read_enough(passed, after, self.limit + 1).await?;
            self.put_in_line(found);
        }
        Ok(())
    }
}
