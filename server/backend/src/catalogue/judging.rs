//! Which of a product's offers is the best, and what that means for its reductions. No I/O.

use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;
use model::{
    offer::Condition,
    price_history::{LONGEST_GAP, PriceVerdict},
    time::Utc,
    verdict::Assessment,
};

use super::{
    changes::{BestOffer, ProductState, ReductionState},
    offer,
    record::{PricedOffer, ProductRecord, unsaved_id},
    reduction::{self, GivenVerdict},
    variant,
};
use crate::platform::{database::Moment, json_column::AsJson};

/// More would not fit on a card.
const MOST_LABELS: usize = 6;

/// By variant, the last price of its history in thousandths, and the verdict on that.
pub type Assessments = HashMap<i64, (i64, Assessment)>;

/// A variant's best offer, with the verdict on its price.
pub struct JudgedOffer<'a> {
    pub variant: &'a variant::Model,
    pub offer: &'a offer::Model,
    pub best: BestOffer,
}

impl ProductRecord {
    /// The variants that can be bought at `now`, and so have a price to judge.
    pub fn variants_to_judge(&self, now: Moment) -> Vec<i64> {
        let offers = self.current_offers(now).into_iter();
        offers.filter(|(_, it)| !it.offer.sold_out).map(|(variant, _)| variant).collect()
    }

    /// One for each variant that has a price which staff have not struck.
    pub fn judged_offers(&self, assessments: &Assessments, now: Moment) -> Vec<JudgedOffer<'_>> {
        let struck = self.prices.iter().filter(|span| span.is_open() && span.struck);
        let struck: BTreeSet<i64> = struck.map(|span| span.variant_id).collect();
        let offers = self.current_offers(now).into_iter().filter(|(id, _)| !struck.contains(id));
        let judged = offers.filter_map(|(id, PricedOffer { offer, price })| {
            let variant = self.variants.get(&id)?;
            let corrections = variant.corrections.as_ref();
            if corrections.is_some_and(|it| it.0.is_struck(price.amount)) {
                return None;
            }
            let has_begun = offer.sale_starts_at.is_none_or(|start| start <= now);
            let assessed = assessments.get(&id).filter(|(amount, _)| *amount == price.amount);
            let assessed = assessed.filter(|_| !variant.pack().needs_contract);
            let best = BestOffer {
                source_id: offer.source_id,
                variant_id: id,
                only_for: None,
                price,
                delivery_cost: offer.delivery_cost,
                sold_out: offer.sold_out,
                is_missed: offer.passes_missed > 0,
                ends_at: offer.sale_ends_at.filter(|end| has_begun && *end > now),
                assessment: assessed.map_or(Assessment::UNKNOWN, |(_, assessment)| *assessment),
                is_news: self.repriced.contains(&id),
            };
            Some(JudgedOffer { variant, offer, best })
        });
        judged.collect()
    }

    /// The one that stands for the product: a deal if any is, and then the cheapest that is new.
    /// A deal that is on stays about the same thing for as long as it can.
    pub fn best_of<'a>(&self, mut offers: Vec<JudgedOffer<'a>>) -> Option<JudgedOffer<'a>> {
        let on = self.latest_reduction().filter(|reduction| reduction.left_at.is_none());
        let on = on.and_then(|reduction| self.variants.get(&reduction.variant_id));
        let rank = |JudgedOffer { variant, offer, best }: &JudgedOffer<'a>| {
            let use_to_a_shopper = (
                best.sold_out,
                offer.passes_missed,
                !best.is_deal(),
                best.assessment.is_implausible,
                on.is_some_and(|on| !on.is_like(variant)),
                variant.condition.is_some_and(|condition| condition != Condition::New),
            );
            let is_unproved = best.assessment.verdict != PriceVerdict::Real;
            (use_to_a_shopper, best.price.amount, is_unproved, variant.name.is_empty(), variant.id)
        };
        let at = (0..offers.len()).min_by_key(|at| rank(&offers[*at]))?;
        offers[at].best.only_for = labels_with_the_price(&offers[at], &offers);
        Some(offers.swap_remove(at))
    }

    /// Draws the conclusions from its offers, once its prices are recorded and assessed.
    pub fn conclude(&mut self, assessments: &Assessments, now: Moment) -> ProductState {
        let offers = self.judged_offers(assessments, now);
        // A small real saving may be a large one once its earliest fall no longer counts.
        let may_change =
            |it: &BestOffer| it.is_deal() || it.assessment.verdict == PriceVerdict::Real;
        let reviews =
            offers.iter().filter(|it| may_change(&it.best) && it.offer.passes_missed == 0);
        let review_at = reviews.filter_map(|it| it.best.assessment.review_at).min();
        let best = self.best_of(offers);
        let state = self.state(best.as_ref());
        if let Some(JudgedOffer { offer, .. }) = best {
            (self.row.url, self.row.title) = (offer.url.clone(), offer.title.clone());
            self.row.image_url.clone_from(&state.image_url);
        }
        self.follow_reduction(state.offer.as_ref(), now);
        self.schedule(review_at.map(Moment::from), now);
        let reduction = self.latest_reduction().map(|reduction| ReductionState {
            id: reduction.id,
            left_at: reduction.left_at,
            verdict_on_record: reduction.verdict_on_record(),
            is_withdrawn: reduction.is_withdrawn(),
        });
        ProductState { reduction, ..state }
    }

    /// The product as `best` offers it, without its reduction.
    pub fn state(&self, best: Option<&JudgedOffer<'_>>) -> ProductState {
        let row = &self.row;
        let any_image = || self.offers.iter().find_map(|offer| offer.image_url.clone());
        let (url, title, image_url) = match best {
            Some(JudgedOffer { offer, .. }) => {
                (&offer.url, &offer.title, offer.image_url.clone().or_else(any_image))
            }
            None => (&row.url, &row.title, row.image_url.clone()),
        };
        ProductState {
            id: row.id,
            is_new: false,
            url: url.clone(),
            seller: row.seller.clone(),
            title: self.corrected_title(title),
            image_url,
            category: row.own_category.or(row.source_category),
            country: self.market.country.clone(),
            details: row.details(best.map(|best| best.variant)),
            first_seen_at: row.first_seen_at,
            last_seen_at: best.map_or(row.last_seen_at, |best| best.offer.last_seen_at),
            offer: best.map(|best| best.best.clone()),
            reduction: None,
            words: Default::default(),
        }
    }

    /// A title that staff gave to any of its offers is the product's, for as long as that offer's
    /// own title stays.
    fn corrected_title(&self, read: &str) -> String {
        let corrections = self.variants.values().rev().filter_map(|it| it.corrections.as_ref());
        let corrections: Vec<_> = corrections.collect();
        let mut titles = [read].into_iter().chain(self.offers.iter().map(|it| it.title.as_str()));
        let corrected = titles.find_map(|read| corrections.iter().find_map(|it| it.0.title(read)));
        corrected.unwrap_or(read).to_owned()
    }

    pub fn latest_reduction(&self) -> Option<&reduction::Model> {
        self.reductions.iter().find(|reduction| reduction.is_latest)
    }

    /// Begins, goes on with or ends its reduction.
    fn follow_reduction(&mut self, best: Option<&BestOffer>, now: Moment) {
        let deal = best.filter(|best| best.is_deal());
        let goes_on = deal.zip(self.latest_reduction()).is_some_and(|it| self.goes_on(it, now));
        let is_corrected = self.is_corrected;
        if let Some(latest) = self.reductions.iter_mut().find(|it| it.is_latest && !goes_on) {
            if latest.left_at.is_none() && is_corrected {
                latest.withdraw_verdicts();
            }
            latest.left_at.get_or_insert(now);
            latest.is_over |= best.is_some_and(|best| !best.sold_out);
            latest.is_latest = deal.is_none();
        }
        let Some(deal) = deal else { return };
        if !goes_on {
            self.reductions.push(reduction::Model {
                id: unsaved_id(),
                product_id: self.row.id,
                variant_id: deal.variant_id,
                is_latest: true,
                began_at: now,
                left_at: None,
                is_over: false,
                verdicts: AsJson::default(),
            });
        }
        let given = GivenVerdict {
            at: now.into(),
            price: deal.price.amount,
            verdict: deal.assessment.verdict,
            evidence: deal.assessment.evidence,
            is_on_record: deal.price.is_announced() || deal.assessment.is_large_fall,
            is_withdrawn: false,
        };
        for latest in self.reductions.iter_mut().filter(|reduction| reduction.is_latest) {
            (latest.variant_id, latest.left_at, latest.is_over) = (deal.variant_id, None, false);
            latest.give(given, is_corrected);
        }
    }

    /// Whether `deal` is still `reduction`. A rise ends one that was real; any other goes on while
    /// the shop announces it, so that a restless price is not news each day. After a break it is
    /// the same only if the price has not risen, the product has not gone missing for long, and the
    /// shop has not sold it for days without a word.
    fn goes_on(&self, (deal, reduction): (&BestOffer, &reduction::Model), now: Moment) -> bool {
        let [before, after] =
            [reduction.variant_id, deal.variant_id].map(|id| self.variants.get(&id));
        let is_alike = before.zip(after).is_none_or(|(before, after)| before.is_like(after));
        let is_unbroken = |left_at: Moment| {
            let is_recent = Timestamp::from(now) - LONGEST_GAP <= left_at.into();
            deal.assessment.unbroken_since.is_some_and(|since| since <= Utc::from(left_at))
                && (!reduction.is_over || is_recent || !deal.is_news)
        };
        let last_given = reduction.verdicts.0.last().map(|given| given.at);
        let has_risen = deal.is_news
            && deal.variant_id == reduction.variant_id
            && reduction.verdict_on_record() == Some(PriceVerdict::Real)
            && deal.assessment.unbroken_since > last_given;
        self.is_corrected && !deal.is_news
            || is_alike && reduction.left_at.map_or(!has_risen, is_unbroken)
    }

    /// Notes when it may next change without a change to any of its pages.
    fn schedule(&mut self, review_at: Option<Moment>, now: Moment) {
        let expiries = self.offers.iter().map(|offer| offer.expires_at).filter(|time| *time > now);
        let last_expiry = expiries.clone().max();
        let dates = self.dates().filter(|date| *date > now && Some(*date) < last_expiry);
        self.row.due_at = expiries.chain(dates).min();
        let is_awaited =
            |it: &&offer::Model| it.is_outdated() && it.page_id.is_some() && it.expires_at > now;
        let awaited = self.offers.iter().filter(is_awaited).filter_map(|offer| offer.outdated_at);
        self.row.recheck_at = awaited.chain(review_at).min();
    }
}

/// `None` if every variant that can be bought has the price of `best`.
fn labels_with_the_price(best: &JudgedOffer<'_>, offers: &[JudgedOffer<'_>]) -> Option<String> {
    let buyable = offers.iter().filter(|it| !it.best.sold_out && it.variant.label.is_some());
    let (same, others): (Vec<_>, Vec<_>) = buyable.partition(|it| it.best.price == best.best.price);
    let mut labels: Vec<_> = same.iter().filter_map(|it| it.variant.label.as_deref()).collect();
    if labels.len() > MOST_LABELS {
        labels.splice(MOST_LABELS.., ["…"]);
    }
    (!labels.is_empty() && !others.is_empty()).then(|| labels.join(", "))
}
