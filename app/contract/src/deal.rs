//! A deal as visitors see it.

use std::{fmt, str::FromStr};
use translation::Localize;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use model::{
    category::Category,
    code::{codes, stored_codes},
    country::Country,
    money::Currency,
    offer::{PreviousPriceKind, ProductDetails},
    price_history::{LOOK_BACK, PriceVerdict, USUAL_AFTER},
    time::Utc,
};
use translation::Translator;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub id: i64,
    /// This and the next are the catalogue's. A member's deal has neither.
    pub product_id: Option<i64>,
    pub variant_id: Option<i64>,
    pub title: String,
    /// Always http or https, as is `image_url`.
    pub url: String,
    /// Withheld when the deal's host or the image's is on the do-not-fetch list.
    pub image_url: Option<String>,
    /// The shop's registrable domain.
    pub shop: String,
    pub country: Option<Country>,
    pub category: Option<Category>,
    pub price: Decimal,
    /// `price` is the low end of a range.
    pub is_from_price: bool,
    /// `price` takes the voucher code that a member gave.
    pub needs_voucher: bool,
    /// The sizes or colours that have this price, if others do not.
    pub only_for: Option<String>,
    pub previous_price: Option<Decimal>,
    pub previous_price_kind: Option<PreviousPriceKind>,
    /// The lowest price of the last 30 days, as the shop prints it.
    pub stated_lowest_price: Option<Decimal>,
    pub delivery_cost: Option<Decimal>,
    pub currency: Option<Currency>,
    /// The claim: measured from `stated_lowest_price`, or as the page states it, or else between the
    /// two prices.
    pub discount_percent: Option<Decimal>,
    /// The percentage that the page itself states.
    pub stated_discount: Option<Decimal>,
    pub last_seen: Utc,
    pub origin: DealOrigin,
    pub verdict: PriceVerdict,
    /// The lowest known price of the period before the reduction, if the verdict rests on one.
    pub lowest_prior_price: Option<Decimal>,
    /// Our own figure: against `lowest_prior_price`, for a real reduction.
    pub real_discount_percent: Option<Decimal>,
    /// When the fall, price or announcement began that the verdict is about.
    pub reduced_since: Option<Utc>,
    /// The end that the shop gives for the price.
    pub ends: Option<Utc>,
    pub product: ProductDetails,
}

codes! {
    /// Whose word a deal's price is.
    DealOrigin {
        Shop = "shop",
        Member = "member",
    }
}

impl Deal {
    /// The shop's or the member's percentage, unless it rounds to nothing.
    pub fn claimed_percent(&self) -> Option<Decimal> {
        self.discount_percent.filter(|percent| *percent >= Decimal::ONE)
    }

    /// Whether the price beside it is the maker's recommended one, and the claim is about that.
    pub fn is_beside_recommended_price(&self) -> bool {
        self.previous_price_kind == Some(PreviousPriceKind::Recommended)
    }

    /// The shop's own 30-day low, as a sentence.
    pub fn stated_low(&self, translator: Translator) -> Option<String> {
        let facts = [
            ("price", translator.price(self.stated_lowest_price?, self.currency).into()),
            ("period", translator.duration(LOOK_BACK).into()),
        ];
        Some(translator.with("deal-stated-low", facts))
    }

    /// What the verdict rests on, in a few words.
    pub fn verdict_basis(&self, translator: Translator) -> String {
        if self.origin == DealOrigin::Member {
            return translator.get("basis-member");
        }
        let lowest = self.lowest_prior_price.unwrap_or(self.price);
        let period = if self.verdict == PriceVerdict::UsualPrice { USUAL_AFTER } else { LOOK_BACK };
        let facts = [
            ("lowest", translator.price(lowest, self.currency).into()),
            ("period", translator.duration(period).into()),
        ];
        translator.with(&format!("basis-{}", self.verdict.code()), facts)
    }

    /// `Real saving: 22%`, or just the verdict's name.
    pub fn verdict_label(&self, translator: Translator) -> String {
        match self.real_discount_percent.filter(|percent| !percent.is_zero()) {
            Some(percent) => translator
                .with("verdict-real-by", [("percent", translator.percent(percent).into())]),
            None => self.verdict.localize(translator),
        }
    }

    /// The price, our verdict, and then what is claimed: for wherever a deal is one line of text.
    pub fn summary(&self, translator: Translator) -> String {
        let price = |amount| translator.price(amount, self.currency);
        let mut offer = translator.asking_price(self.price, self.currency, self.is_from_price);
        let voucher = self.needs_voucher.then(|| translator.get("deal-with-voucher"));
        let condition = self.product.marked_condition().map(|it| it.localize(translator));
        let notes = [voucher, condition, self.only_for.clone()];
        for note in notes.iter().flatten() {
            offer = format!("{offer} ({note})");
        }
        let summary = translator.with(
            "deal-summary",
            [
                ("offer", offer.into()),
                ("shop", self.shop.as_str().into()),
                ("verdict", self.verdict_label(translator).into()),
                ("basis", self.verdict_basis(translator).into()),
            ],
        );
        let previous = self.previous_price.map(|previous| {
            let prices =
                [("price", price(self.price).into()), ("previous", price(previous).into())];
            let is_recommended = self.is_beside_recommended_price();
            translator.with(
                if is_recommended { "deal-instead-of-recommended" } else { "deal-instead-of" },
                prices,
            )
        });
        let percent = self.claimed_percent().map(|it| format!("−{}", translator.percent(it)));
        let claim: Vec<_> = previous.into_iter().chain(percent).collect();
        let claim = (!claim.is_empty()).then(|| {
            let claimant = translator.get(&format!("claim-by-{}", self.origin.code()));
            format!("{claimant} {}.", claim.join(", "))
        });
        Vec::from_iter([summary].into_iter().chain(claim).chain(self.stated_low(translator)))
            .join(" ")
    }
}

/// A deal that was published, with what orders it in lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedDeal {
    pub deal: Deal,
    /// Votes for it, less votes against.
    pub score: i64,
    pub published: Utc,
    /// When its price, its verdict or anything else that is shown last changed.
    pub updated: Utc,
    /// How many more colours or variants of it this card stands for.
    pub variants: u32,
    /// The lowest price at another shop, if that is lower. Only pages look for it.
    pub cheaper_elsewhere: Option<Decimal>,
    /// The viewer's, on a page.
    pub own_vote: Option<Vote>,
}

/// A place in a list: that of the last deal of a page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealCursor {
    /// The value that the list is sorted by.
    pub rank: i64,
    pub id: i64,
    /// What else the order must remember from one page to the next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub state: Vec<i64>,
}

impl DealCursor {
    /// More numbers than any order remembers.
    const MOST_STATE: usize = 40;
}

impl fmt::Display for DealCursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.rank, self.id)?;
        self.state.iter().try_for_each(|number| write!(f, ".{number}"))
    }
}

impl FromStr for DealCursor {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut numbers = text.splitn(2 + Self::MOST_STATE, '.');
        let mut next = || numbers.next().unwrap_or_default().parse();
        let (rank, id) = (next()?, next()?);
        Ok(Self { rank, id, state: numbers.map(str::parse).collect::<Result<_, _>>()? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealPage<D = ListedDeal> {
    pub deals: Vec<D>,
    /// Where the next page starts, if there is one.
    pub next: Option<DealCursor>,
    /// The words that were searched instead, because those that were typed find nothing.
    pub corrected: Option<String>,
    /// Of the deals that the words found, the commonest first.
    pub categories: Vec<Category>,
}

impl<D> Default for DealPage<D> {
    fn default() -> Self {
        Self { deals: Vec::new(), next: None, corrected: None, categories: Vec::new() }
    }
}

/// A deal that has come, changed or gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealChange {
    pub id: i64,
    pub at: Utc,
    /// `None` if it is no longer in the lists.
    pub listed: Option<ListedDeal>,
    pub merged_into: Option<i64>,
}

/// The same product, as another shop offers it now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OtherShop {
    pub product_id: i64,
    pub variant_id: i64,
    pub shop: String,
    pub country: Option<Country>,
    pub title: String,
    pub url: String,
    pub price: Decimal,
    pub is_from_price: bool,
    pub delivery_cost: Option<Decimal>,
    pub currency: Option<Currency>,
    pub last_seen: Utc,
    /// How much less it costs there, if we can fairly say that it does.
    pub saving: Option<Decimal>,
    /// If it is a deal there.
    pub deal: Option<i64>,
}

stored_codes! {
    /// Whether moderation lets a deal be shown.
    Review {
        Accepted = "accepted",
        Waiting = "waiting",
        Refused = "refused",
    }
}

codes! {
    /// What one member thinks of a deal.
    Vote {
        Up = "up",
        Down = "down",
        Neither = "none",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoteTally {
    pub score: i64,
    pub own: Vote,
}
