//! What words are searched in: the listed deals, or all products. Both share ranking and typos.

use async_trait::async_trait;
use sea_orm::DbErr;

use super::{
    order::{Order, Place},
    planner,
    scan::{Candidate, Scan},
    terms::SearchTerms,
};

#[async_trait]
pub trait Matches: Sync {
    /// Those with `terms` and an id below `before`, the highest first.
    async fn newest(
        &self,
        terms: &SearchTerms,
        before: i64,
        limit: usize,
    ) -> Result<Vec<Candidate>, DbErr>;
}

#[async_trait]
impl Matches for Scan<'_> {
    async fn newest(
        &self,
        terms: &SearchTerms,
        before: i64,
        limit: usize,
    ) -> Result<Vec<Candidate>, DbErr> {
        let mut scan = self.clone();
        (scan.order, scan.terms) = (Order::BY_ID, Some(terms.clone()));
        let after = (before < i64::MAX).then_some(Place { rank: before, id: before });
        planner::read(&scan, after, limit).await
    }
}
