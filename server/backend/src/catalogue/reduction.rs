//! One row of `reductions`: one time that a product was on offer, with the verdicts that it got.

use model::{
    price_history::{Evidence, PriceVerdict},
    time::Utc,
};
use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

use crate::platform::{database::Moment, json_column::AsJson};

/// A price that moves daily under a standing announcement gets a new verdict nearly as often.
const MOST_VERDICTS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "reductions")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub product_id: i64,
    /// The one whose price it last had.
    pub variant_id: i64,
    /// Only a product's latest reduction can be on, or go on.
    pub is_latest: bool,
    pub began_at: Moment,
    /// `None` while it is on.
    pub left_at: Option<Moment>,
    /// The product was then seen without it. If not, the product only sold out or went missing.
    pub is_over: bool,
    /// Oldest first.
    pub verdicts: AsJson<Vec<GivenVerdict>>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// It is stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GivenVerdict {
    pub at: Utc,
    /// In thousandths.
    pub price: i64,
    pub verdict: PriceVerdict,
    pub evidence: Option<Evidence>,
    /// It is about the shop's own announcement or a fall that we saw, and not about a comparison
    /// with a recommended price.
    pub is_on_record: bool,
    /// Staff have since corrected a price that it rested on.
    pub is_withdrawn: bool,
}

impl Model {
    /// Adds `given` unless it repeats the last verdict.
    pub fn give(&mut self, given: GivenVerdict, is_corrected: bool) {
        let said = |it: &GivenVerdict| (it.verdict, it.evidence, it.is_on_record, it.is_withdrawn);
        if self.verdicts.0.last().map(said) == Some(said(&given)) {
            return;
        }
        if is_corrected {
            self.withdraw_verdicts();
        }
        let verdicts = &mut self.verdicts.0;
        if verdicts.len() == MOST_VERDICTS {
            let refuted = verdicts.iter().position(|it| it.verdict != PriceVerdict::Real);
            verdicts.remove(refuted.unwrap_or(1));
        }
        verdicts.push(given);
    }

    pub fn withdraw_verdicts(&mut self) {
        self.verdicts.0.iter_mut().for_each(|given| given.is_withdrawn = true);
    }

    pub fn is_withdrawn(&self) -> bool {
        self.verdicts.0.last().is_some_and(|given| given.is_withdrawn)
    }

    /// How it counts in its shop's record. A real reduction stays one however long the sale lasts.
    pub fn verdict_on_record(&self) -> Option<PriceVerdict> {
        let in_force = self.verdicts.0.iter().filter(|it| it.is_on_record && !it.is_withdrawn);
        in_force.map(|given| given.verdict).max_by_key(|verdict| match verdict {
            PriceVerdict::Real => 2,
            PriceVerdict::NoSaving | PriceVerdict::UsualPrice => 1,
            PriceVerdict::Unknown => 0,
        })
    }
}
