//! One card for all the colours of a product: the one that comes first in the list's order.

use std::collections::{HashMap, HashSet};

use sea_orm::{DbErr, Value};

use super::{
    filter::Filter,
    order::Place,
    planner,
    scan::{Candidate, Scan},
};

/// The database is told to skip the rest of a family that is larger.
const LARGE: u32 = 30;

struct Family {
    representative: Place,
    size: u32,
}

/// Reads a list without the deals that another of their family stands for.
pub struct OnePerFamily<'a> {
    pub scan: Scan<'a>,
    families: HashMap<i64, Family>,
}

pub struct OnePerFamilyRead {
    pub found: Vec<Candidate>,
    /// How far the list was read, unless that was to its end.
    pub reached: Option<Place>,
}

impl<'a> OnePerFamily<'a> {
    pub fn of(scan: Scan<'a>) -> Self {
        Self { scan, families: HashMap::new() }
    }

    /// Those among the next `limit` deals that also pass `filters`.
    pub async fn read(
        &mut self,
        filters: Vec<Filter>,
        after: Option<Place>,
        limit: usize,
    ) -> Result<OnePerFamilyRead, DbErr> {
        let large = self.families.iter().filter(|(_, family)| family.size > LARGE);
        let (large, one_per_family): (Vec<Value>, Vec<Value>) = large
            .map(|(number, family)| ((*number).into(), family.representative.id.into()))
            .unzip();
        let skipped = (!large.is_empty()).then(|| {
            let others = Filter::among("coalesce(family, 0)", "NOT IN", large);
            Filter::any(&[others, Filter::among("id", "IN", one_per_family)])
        });
        let scan = self.scan.with(filters.into_iter().chain(skipped));
        let mut found = planner::read(&scan, after, limit).await?;
        let reached = found.last().filter(|_| found.len() == limit).map(Candidate::place);
        self.learn(&found).await?;
        found.retain_mut(|candidate| {
            let family = candidate.family.and_then(|number| self.families.get(&number));
            candidate.variants = family.map_or(0, |family| family.size - 1);
            family.is_none_or(|family| family.representative.id == candidate.id)
        });
        Ok(OnePerFamilyRead { found, reached })
    }

    /// At least `least` of them, unless the list ends before.
    pub async fn read_enough(
        &mut self,
        filters: Vec<Filter>,
        mut after: Option<Place>,
        least: usize,
    ) -> Result<Vec<Candidate>, DbErr> {
        let mut found = Vec::new();
        loop {
            let read = self.read(filters.clone(), after, least + least / 2).await?;
            found.extend(read.found);
            after = read.reached;
            if after.is_none() || found.len() >= least {
                return Ok(found);
            }
        }
    }

    async fn learn(&mut self, found: &[Candidate]) -> Result<(), DbErr> {
        let numbers = found.iter().filter_map(|candidate| candidate.family);
        let new: HashSet<_> = numbers.filter(|it| !self.families.contains_key(it)).collect();
        if new.is_empty() {
            return Ok(());
        }
        for (number, place) in
            self.scan.of_families(new.into_iter().map(Value::from).collect()).await?
        {
            let family =
                self.families.entry(number).or_insert(Family { representative: place, size: 0 });
            (family.representative, family.size) =
                (family.representative.max(place), family.size + 1);
        }
        Ok(())
    }
}
