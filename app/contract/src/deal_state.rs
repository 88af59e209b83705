//! Where a deal stands. The status page, the mails and the dashboard are all worded from this.

use serde::{Deserialize, Serialize};
use translation::Localize;

use crate::deal::DealOrigin;
use model::{
    code::{codes, stored_codes},
    country::Country,
};
use translation::Translator;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum DealState {
    /// Its link check has not ended.
    Checking,
    Waiting {
        hold: Option<Hold>,
    },
    Refused {
        reason: Option<String>,
    },
    /// With a `country`, lists that are set to another leave it out.
    Listed {
        place: ListPlace,
        country: Option<Country>,
    },
    Ended {
        cause: EndCause,
    },
    /// Its page leads to that of the deal `by`.
    Replaced {
        by: i64,
        origin: DealOrigin,
    },
}

stored_codes! {
    /// Why a deal waits for a moderator.
    Hold {
        ShopTakenDown = "shop_taken_down",
        ShopBlocklisted = "shop_listed",
        /// Its link led to a product that we already have.
        Duplicate = "duplicate",
        /// Staff have refused a deal for its product, or ended the one that it changes.
        RefusedBefore = "refused_before",
        /// Its link leads to another site, and not to a product that we know.
        LeftDomain = "left_domain",
        FrontPage = "front_page",
        /// Its link did not respond, or was not checked.
        LinkUnconfirmed = "link_unconfirmed",
        /// Its link leads to a page of the shop that is not recognisably the same product.
        OtherPage = "other_page",
        ImplausibleDiscount = "implausible_discount",
        /// It would take the place of another deal that was sent in.
        Replaces = "replaces",
        /// No deal of this member has been accepted yet.
        NewMember = "new_member",
    }
}

codes! {
    ListPlace {
        /// The front page's lists, and all others.
        FrontPage = "front_page",
        /// It saves too little for the front page. A search and its shop's page have it.
        SearchOnly = "search_only",
        /// The site was restored from a backup, and shows no deal until its operator resumes it.
        SitePaused = "site_paused",
    }
}

codes! {
    EndCause {
        /// By its member.
        Withdrawn = "withdrawn",
        /// A member's deal is past its last day, or was sent in too long ago.
        TimeUp = "time_up",
        /// By staff.
        Expired = "expired",
        TakenDown = "taken_down",
        /// The shop no longer offers the reduction, or we have not seen it for too long.
        ReductionOver = "reduction_over",
    }
}

impl DealState {
    fn code(&self) -> &'static str {
        match self {
            Self::Checking => "checking",
            Self::Waiting { .. } => "waiting",
            Self::Refused { .. } => "refused",
            Self::Listed { place, .. } => place.code(),
            Self::Ended { cause } => cause.code(),
            Self::Replaced { origin: DealOrigin::Shop, .. } => "replaced_by_shop",
            Self::Replaced { origin: DealOrigin::Member, .. } => "replaced_by_member",
        }
    }

    /// In a word or two.
    pub fn name(&self, translator: Translator) -> String {
        let name = match self {
            Self::Listed { .. } => "listed",
            Self::Replaced { .. } => "replaced",
            other => other.code(),
        };
        translator.get(&format!("deal-state-{name}"))
    }

    /// What it means, for the member who sent the deal in.
    pub fn for_member(&self, translator: Translator) -> String {
        let said = match self {
            Self::Waiting { hold: Some(hold) } => translator.get(&format!("hold-{}", hold.code())),
            other => translator.get(&format!("status-{}", other.code())),
        };
        let Self::Listed { country: Some(country), .. } = self else { return said };
        let country = [("country", country.localize(translator).into())];
        format!("{said} {}", translator.with("status-country", country))
    }

    pub fn for_staff(&self, translator: Translator) -> String {
        let by = if let Self::Replaced { by, .. } = self { by.to_string() } else { String::new() };
        translator.with(&format!("staff-state-{}", self.code()), [("deal", by.into())])
    }

    /// How to object, if the deal with this id was removed or replaced. `contact` reaches a person.
    pub fn objection(&self, translator: Translator, deal: i64, contact: &str) -> Option<String> {
        let is_removed = matches!(
            self,
            Self::Refused { .. }
                | Self::Replaced { .. }
                | Self::Ended { cause: EndCause::Expired | EndCause::TakenDown }
        );
        let facts = [("contact", contact.into()), ("deal", deal.to_string().into())];
        is_removed.then(|| translator.with("status-objection", facts))
    }

    pub fn is_listed(&self) -> bool {
        matches!(self, Self::Listed { .. })
    }

    pub fn is_undecided(&self) -> bool {
        matches!(self, Self::Checking | Self::Waiting { .. })
    }
}
