//! Asking a live deal's own page: what it costs once it has left its list, and whether its card
//! was read rightly.

use contract::{money::from_thousandths, offer::Offer, product_address::product_address};
use url::Url;

use super::{
    parsing::ParsedPage,
    read::{Fetched, PageError, RunningRead},
    writes::UpdateQueue,
};
use crate::{
    catalogue::{KnownPage, PageSummary},
    crawl::queue::{
        self, QueueEntry,
        live_deals::{self, LiveDeal, PageCheck},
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
            let disagrees = match self.deal_page(&entry, &known, &deal, question).await {
                Ok(disagrees) => disagrees,
                Err(error) if error.interrupts() => return Err(error),
                Err(error) => {
                    self.tally.are_product_pages_failing = !error.is_about_one_page();
                    // What it said earlier no longer keeps the deal alive.
                    self.keep(&entry, &known, entry.blank_page(), Some(Vec::new())).await?;
                    false
                }
            };
            let card_price = (question == Question::IsCardRight).then_some(deal.price);
            let check =
                PageCheck { key: entry.key, product_id: deal.product_id, card_price, disagrees };
            self.update_queue(UpdateQueue { check: Some(check), ..UpdateQueue::default() }).await?;
        }
        Ok(())
    }

    /// Returns whether the page disagrees with the card.
    async fn deal_page(
        &mut self,
        entry: &QueueEntry,
        known: &KnownPage,
        deal: &LiveDeal,
        question: Question,
    ) -> Result<bool, PageError> {
        let is_check = question == Question::IsCardRight;
        // A card whose link is its list's has no page of its own.
        if !extract::may_be_product(&entry.url) || entry.url == self.source.url {
            return Err(PageError::Gate(gate::Stop::Disallowed));
        }
        let known =
            &KnownPage { parsed_at: known.parsed_at.filter(|_| !is_check), ..known.clone() };
        let Fetched::Answer(answer) = self.fetch(entry, known).await? else { return Ok(false) };
        let mut parsed = self.parse_page(entry, &answer, known).await?;
        let own =
            parsed.take_own_offer().filter(|it| it.price.is_some() && is_the_page(entry, &parsed));
        let disagrees = is_check && own.as_ref().is_some_and(|own| !agrees(own, deal));
        let url = deal.url.parse().ok();
        parsed.offers.extend(match own {
            Some(own) if is_check => (!disagrees).then(|| card_with_codes(deal, own, url)),
            Some(own) if own.variants.is_empty() => Some(Offer { url, ..own }),
            own => own.map(|own| Offer { url: Some(entry.url.clone()), ..own }),
        });
        // What is stored of a check depends on the card too, so the same bytes are read anew.
        parsed.page.parsed_at.take_if(|_| is_check);
        (parsed.page.summary, parsed.page.flaw) = (PageSummary::default(), None);
        self.keep_parsed(entry, known, parsed).await.map(|_| disagrees)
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

/// The card as it was read, with what only the page knows. The card's next change thereby outdates
/// it, whatever else the page has said.
fn card_with_codes(card: &LiveDeal, own: Offer, url: Option<Url>) -> Offer {
    let price = Some(from_thousandths(card.price));
    let mut alike = own.variants.iter().filter(|variant| variant.price == price);
    let (gtin, mpn) = match (alike.next(), alike.next()) {
        (None, _) => (own.gtin, own.mpn.clone()),
        (Some(only), None) => (only.gtin, only.mpn.clone()),
        _ => (None, own.mpn.clone()),
    };
    Offer {
        title: Some(card.title.clone()),
        url,
        price,
        previous_price: card.previous_price.map(from_thousandths),
        currency: card.currency.as_ref().and_then(|code| code.parse().ok()),
        gtin,
        mpn,
        sku: None,
        group_id: None,
        canonical_url: None,
        stated_discount: None,
        availability: None,
        sale: None,
        variants: Vec::new(),
        ..own
    }
}
