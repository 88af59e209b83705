//! The deals as the site's visitors reach them.

use async_trait::async_trait;
use contract::{
    clock::SharedClock,
    deal::{DealCursor, DealPage, Deals},
    problem::Problem,
};

use crate::{database::Database, deals, fault::fault};

/// Fills whole rows of two, three, four or five cards.
const PAGE: u32 = 60;

pub struct Catalogue {
    pub database: Database,
    pub clock: SharedClock,
}

#[async_trait]
impl Deals for Catalogue {
    async fn page(&self, after: Option<DealCursor>) -> Result<DealPage, Problem> {
        deals::published(&self.database, after, PAGE, self.clock.now()).await.map_err(fault)
    }
}
