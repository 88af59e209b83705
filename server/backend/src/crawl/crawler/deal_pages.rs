//! Asking a live deal's own page: what it costs once it has left its list, and whether its card
//! was read rightly.

use model::{
    money::from_thousandths,
    offer::{Offer, Variant},
    product_address::product_address,
};
use url::Url;

use super::{
    parsing::ParsedPage,
    read::{Fetched, PageError, RunningRead},
    writes::{AddCodes, UpdateQueue},
};
use crate::{
    catalogue::{KnownPage, PageSummary, ProductCodes},
    crawl::queue::{
        self, PageCheck, QueueEntry,
        live_deals::{self, LiveDeal},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Question {
    PriceNow,
    IsCardRight,
}

impl RunningRead<'_> {
    /// Asks for the pages of the deals that no list has shown in the reads from `read_id` on.
    pub(super) async fn settle_unlisted_deals(&mut self, read_id: i64) -> Result<(), PageError> {
        let deals =
            live_deals::unlisted(self.lookups(), self.source.id, read_id, self.pages_left());
        self.ask_about(deals.await?, Question::PriceNow).await
    }

    /// Holds the cards of new deals against their pages, which also have the barcodes.
    pub(super) async fn check_cards(&mut self) -> Result<(), PageError> {
        let deals =
            live_deals::unchecked(self.lookups(), self.source.id, self.id, self.pages_left());
        self.ask_about(deals.await?, Question::IsCardRight).await
    }

    pub(super) async fn forget_ended_deals(&self) -> Result<(), PageError> {
        let condition = format!("read_id < {} AND {}", self.id, live_deals::IS_OF_ENDED_DEAL);
        Ok(queue::forget_where(&self.work.crawler.database, self.source.id, &condition).await?)
    }

    /// A page that fails says nothing against the source, whose lists have come.
    async fn ask_about(
        &mut self,
        deals: Vec<LiveDeal>,
        question: Question,
    ) -> Result<(), PageError> {
        for deal in deals {
            let Ok(url) = deal.page_url.as_ref().unwrap_or(&deal.url).parse::<Url>() else {
                continue;
            };
            let entry = QueueEntry::product(url);
            let known = self.known_page(&entry).await?;
            if self.tally.are_product_pages_failing || self.pages_left() == 0 {
                break;
            } else if known.read_id == self.id {
                continue;
            }
            let answer = match question {
                Question::PriceNow => self.ask_price(&entry, &known, &deal).await.map(|()| None),
                Question::IsCardRight => self.check_card(&entry, &deal).await,
            };
            let disagrees = match answer {
                Ok(disagrees) => disagrees,
                Err(error) if error.interrupts() => return Err(error),
                Err(error) => {
                    self.tally.are_product_pages_failing = !error.is_about_one_page();
                    None
                }
            };
            // A card's page holds no offer, and what a failing one said no longer keeps a deal alive.
            if self.known_page(&entry).await?.read_id != self.id {
                self.keep(&entry, &known, entry.blank_page(), Some(Vec::new())).await?;
            }
            let card_price = (question == Question::IsCardRight).then_some(deal.price);
            let check =
                PageCheck { key: entry.key, product_id: deal.product_id, card_price, disagrees };
            self.update_queue(UpdateQueue { check: Some(check), ..UpdateQueue::default() }).await?;
        }
        Ok(())
    }

    /// The page with only its own offer. `None` if it is as it was `known`, or is no product's.
    async fn own_page(
        &mut self,
        entry: &QueueEntry,
        known: &KnownPage,
    ) -> Result<Option<ParsedPage>, PageError> {
        // A card whose link is its list's has no page of its own.
        if !extract::may_be_product(&entry.url) || entry.url == self.source.url {
            return Ok(None);
        }
        let Fetched::Answer(answer) = self.fetch(entry, known).await? else { return Ok(None) };
        let mut parsed = self.parse_page(entry, &answer, known).await?;
        let own =
            parsed.take_own_offer().filter(|it| it.price.is_some() && is_the_page(entry, &parsed));
        (parsed.offers, parsed.page.summary, parsed.page.read_error) =
            (Vec::from_iter(own), PageSummary::default(), None);
        Ok(Some(parsed))
    }

    async fn ask_price(
        &mut self,
        entry: &QueueEntry,
        known: &KnownPage,
        deal: &LiveDeal,
    ) -> Result<(), PageError> {
        let Some(mut parsed) = self.own_page(entry, known).await? else { return Ok(()) };
        // Whatever address the page gives itself, the product is known by this one.
        for own in &mut parsed.offers {
            own.url = deal
                .url
                .parse()
                .ok()
                .filter(|_| own.variants.is_empty())
                .or(Some(entry.url.clone()));
        }
        self.keep_parsed(entry, known, parsed).await.map(drop)
    }

    /// Returns whether the page disagrees with the card, if it has a price.
    async fn check_card(
        &mut self,
        entry: &QueueEntry,
        card: &LiveDeal,
    ) -> Result<Option<bool>, PageError> {
        let parsed = self.own_page(entry, &KnownPage::default()).await?;
        let Some(own) = parsed.and_then(|parsed| parsed.offers.into_iter().next()) else {
            return Ok(None);
        };
        if !agrees(&own, card) {
            return Ok(Some(true));
        }
        let is_named =
            |it: &Variant| [&it.id, &it.sku].into_iter().flatten().any(|it| *it == card.variant);
        let has_the_name = own.variants.iter().any(is_named);
        let is_the_card = |it: &Variant| {
            if has_the_name { is_named(it) } else { it.price == Some(from_thousandths(card.price)) }
        };
        let codes = ProductCodes::of(&own, (card.product_id, card.variant_id), is_the_card);
        if codes.gtin.is_some() || codes.mpn.is_some() || codes.brand.is_some() {
            let add = AddCodes { shop: self.source.domain.clone(), codes, now: self.now().into() };
            self.work.crawler.database.write_grouped(add).await?;
        }
        Ok(Some(false))
    }
}

/// A shop may answer for a product that is gone with a successor, a category or its home page.
fn is_the_page(entry: &QueueEntry, parsed: &ParsedPage) -> bool {
    let name =
        |url: &Url| product_address(url).rsplit_once('/').map(|(_, name)| name.to_lowercase());
    name(&entry.url) == name(&parsed.url)
}

/// Whether the page has the card's price, for any variant, and no other former price with it.
fn agrees(own: &Offer, card: &LiveDeal) -> bool {
    let (price, previous) =
        (from_thousandths(card.price), card.previous_price.map(from_thousandths));
    let variants = own.variants.iter().map(|variant| (variant.price, variant.previous_price));
    let has_the_price = variants.chain([(own.price, own.previous_price)]).any(|(asked, former)| {
        asked == Some(price) && former.zip(previous).is_none_or(|(one, other)| one == other)
    });
    let currencies = own.currency.map(String::from).zip(card.currency.as_ref());
    has_the_price && currencies.is_none_or(|(own, card)| own == *card)
}
