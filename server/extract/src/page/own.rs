//! The product that a page is about, if it is about one.

use std::ops::Deref;

use model::offer::{Availability, Field, Offer, Origin};
use rust_decimal::Decimal;
use url::Url;

use crate::{
    address,
    candidate::{ProductCandidate, complete, credited},
    html::{Tag, Tree},
    markup::{Card, Markup, Shown},
    open_graph::OpenGraph,
    setting::Setting,
    title,
    vocabulary::Words,
    weights::{Signal, fit, observed, score, total},
};

/// One product is described by a few formats and widgets at most.
const MOST_ACCOUNTS: usize = 8;
/// No more of the amounts that its data gives are looked for in the page.
const MOST_AMOUNTS: usize = 100;
/// No more of the products in its data are compared with the page.
const MOST_COMPARED: usize = 500;

/// How well a product in the page's data fits the page.
#[derive(Clone, Copy, Default)]
struct Fit {
    /// Of its name to the page's, from 0 to 1.
    likeness: f32,
    /// By name and address.
    score: f32,
}

pub struct OwnProduct<'a, 't> {
    tree: &'t Tree,
    graph: &'a OpenGraph<'t>,
    markup: &'a Markup<'t>,
    setting: &'a Setting<'a>,
    names: Vec<Words>,
    canonical: Option<Url>,
    /// The identities of the page's own addresses.
    addresses: Vec<String>,
}

impl<'a, 't> OwnProduct<'a, 't> {
    pub fn new(
        tree: &'t Tree,
        graph: &'a OpenGraph<'t>,
        markup: &'a Markup<'t>,
        setting: &'a Setting<'a>,
        mut names: Vec<String>,
    ) -> Self {
        names.extend(markup.heading.and_then(|it| title::first_line(it.text())));
        let names = names.iter().map(|name| Words::of(name)).collect();
        let link = tree.tagged(Tag::Link).find(|node| node.lists("rel", "canonical"));
        let canonical = link
            .and_then(|link| link.attr("href"))
            .or_else(|| graph.get("url"))
            .and_then(|href| setting.link(href));
        let addresses = [Some(setting.url), canonical.as_ref()]
            .into_iter()
            .flatten()
            .map(address::identity)
            .collect();
        Self { tree, graph, markup, setting, names, canonical, addresses }
    }

    fn is_here(&self, url: &Url) -> bool {
        self.addresses.contains(&address::identity(url))
            || (url.query().is_none()
                && address::place(url) == address::place(self.setting.url)
                && url.path().len() > 12)
    }

    fn fit(&self, candidate: &ProductCandidate) -> Fit {
        let words = Words::of(candidate.title.as_deref().unwrap_or_default());
        let likeness = self
            .names
            .iter()
            .map(|name| words.share_in(name) * (1.0 + name.share_in(&words)) / 2.0)
            .fold(0.0, f32::max);
        let by_address = observed([
            (candidate.url.is_none(), Signal::DataHasNoAddress),
            (
                candidate.url.as_ref().is_some_and(|url| self.is_here(url)),
                Signal::DataHasPagesAddress,
            ),
        ]);
        Fit { likeness, score: total(by_address.chain([(Signal::DataHasPagesName, likeness)])) }
    }

    /// The statements about the page's own product, at best one for each format, and the rest.
    pub fn divide(
        &self,
        candidates: Vec<ProductCandidate>,
        cards: &[Card],
    ) -> (Vec<ProductCandidate>, Vec<ProductCandidate>) {
        let compared = candidates.iter().take(MOST_COMPARED);
        let fits: Vec<Fit> =
            compared.map(|it| if it.is_in_list { Fit::default() } else { self.fit(it) }).collect();
        let mut own_indices = Vec::new();
        for origin in [Origin::JsonLd, Origin::Microdata, Origin::Rdfa] {
            let group: Vec<usize> = (0..fits.len())
                .filter(|at| candidates[*at].origin == origin && !candidates[*at].is_in_list)
                .collect();
            let is_priced = |at: usize| candidates[at].amounts().next().is_some();
            let Some(best) = group
                .iter()
                .copied()
                .reduce(|best, at| if fits[at].score > fits[best].score { at } else { best })
            else {
                continue;
            };
            let candidate = &candidates[best];
            let Fit { score, likeness } = fits[best];
            let is_a_card = score < fit::BEATS_CARD_ADDRESS
                && cards.iter().any(|card| {
                    !card.is_single
                        && ((candidate.url.is_some() && card.offer.url == candidate.url)
                            || (card.offer.title == candidate.title
                                && score < fit::BEATS_CARD_NAME))
                });
            // A list whose entries all give the page's address says nothing by that.
            // Nor does one of many nameless offers, when each card has its own.
            let is_one_of_many =
                candidate.title.is_none() && group.len() >= 3 && cards.len() >= group.len();
            let peers = group.iter().filter(|at| {
                (is_one_of_many || candidates[**at].title != candidate.title) && is_priced(**at)
            });
            let runner_up = peers.map(|at| fits[*at].score).reduce(f32::max);
            let least = match candidate.url {
                Some(_) => fit::LEAST_WITH_ADDRESS,
                None => fit::LEAST_WITHOUT_ADDRESS,
            };
            let stands_out = runner_up
                .is_none_or(|other| likeness > 0.0 && score >= least && score > other + fit::LEAD);
            if stands_out && !is_a_card {
                // Review widgets repeat the product, and some templates put its offer beside it.
                let is_same = |at: &usize| {
                    candidates[*at].title == candidate.title
                        || (runner_up.is_none() && !is_priced(best))
                        || (candidates[*at].title.is_none() && group.len() <= 3)
                };
                own_indices.push(best);
                own_indices.extend(
                    group
                        .iter()
                        .copied()
                        .filter(|at| *at != best)
                        .filter(is_same)
                        .take(MOST_ACCOUNTS),
                );
            }
        }
        let mut slots: Vec<_> = candidates.into_iter().map(Some).collect();
        let own = own_indices.into_iter().filter_map(|at| slots[at].take()).collect();
        (own, slots.into_iter().flatten().collect())
    }

    pub fn offer(
        &self,
        candidates: &[ProductCandidate],
        cards: &[Card<'t>],
        scripted: &impl Deref<Target = Vec<ProductCandidate>>,
    ) -> Option<(Offer, Option<Shown>)> {
        let social = self.graph.candidate(self.setting);
        let mut accounts: Vec<&ProductCandidate> = candidates.iter().chain([&social]).collect();
        let mut stated: Vec<Decimal> = accounts.iter().flat_map(|it| it.amounts()).collect();
        stated.dedup();
        stated.truncate(MOST_AMOUNTS);
        let hinted = if stated.is_empty() {
            super::hints::amounts(self.tree, self.graph, self.setting)
        } else {
            Vec::new()
        };
        let shown = self.markup.own_price(cards, &stated, &hinted);
        let in_list = cards.iter().filter(|card| !card.is_aside).count();
        let is_declared = self.is_declared_product(candidates, &social, in_list, shown.as_ref());
        let mut shown = shown.filter(|shown| {
            if is_declared { shown.score > 0.0 } else { self.is_undeclared_product(shown, cards) }
        });
        if !is_declared && shown.is_none() && in_list > 1 {
            let is_paged = in_list >= 8 && self.markup.next_page().is_some();
            if is_paged || !self.looks_like_product(cards) || self.is_only_a_list(cards) {
                return None;
            }
        }
        if stated.is_empty() && shown.as_ref().is_none_or(|it| it.score < score::DOUBTFUL) {
            let named =
                scripted.iter().take(2000).map(|it| (self.fit(it), it)).filter(|(fit, _)| {
                    fit.likeness > fit::NAME_IN_SCRIPT && fit.score > fit::LEAST_IN_SCRIPT
                });
            if let Some((_, best)) =
                named.reduce(|best, next| if next.0.score > best.0.score { next } else { best })
            {
                accounts.push(best);
                let amounts: Vec<Decimal> = best.amounts().take(MOST_AMOUNTS).collect();
                shown =
                    self.markup.own_price(cards, &amounts, &[]).filter(|it| it.score > score::FIRM);
            }
        }
        let details = self.markup.own_details(
            cards,
            shown.as_ref().map(|it| it.at),
            offer_lacks_picture(&accounts),
        );
        // Where a product is gone, the nearest price is usually that of a substitute.
        let shown = shown.filter(|it| {
            it.score > score::FIRM || details.availability != Some(Availability::SoldOut)
        });
        let mut offer = self.settle(&accounts, shown.as_ref());
        // Microdata on the heading takes in the controls that stand in it.
        let heading = self.markup.heading.and_then(|it| title::shown(it.text()));
        let is_heading =
            offer.title == heading && offer.origins.get(&Field::Title) == Some(&Origin::Microdata);
        if is_heading && details.title != heading {
            offer.title = None;
        }
        complete(&mut offer, details);
        complete(&mut offer, social.offer(None, self.setting));
        let is_unavailable =
            matches!(offer.availability, Some(Availability::SoldOut | Availability::Ended));
        if offer.price.is_none()
            && !is_declared
            && !(self.looks_like_product(cards) && (is_unavailable || !cards.is_empty()))
            && !self.only_recommends(cards)
        {
            return None;
        }
        Some((self.addressed(offer), shown))
    }

    /// The page's product by its name alone, for selectors to fill in.
    pub fn unpriced(&self) -> Offer {
        let mut offer = self.markup.own_details(&[], None, true);
        complete(&mut offer, self.graph.candidate(self.setting).offer(None, self.setting));
        self.addressed(offer)
    }

    fn addressed(&self, mut offer: Offer) -> Offer {
        // A canonical address is trusted only so far: some shops give every page their home page's.
        let canonical = self
            .canonical
            .clone()
            .filter(|url| url.path() != "/" && url.host() == self.setting.url.host());
        let is_declared = self.tree.tagged(Tag::Link).any(|node| node.lists("rel", "canonical"));
        // Nor is it this product's if it names the section, or drops the query that names the product.
        offer.canonical_url = canonical.clone().filter(|url| is_declared && !self.is_wider(url));
        offer.url =
            offer.url.or(canonical).or_else(|| self.setting.link(self.setting.url.as_str()));
        credited(offer, Origin::Markup)
    }

    fn is_wider(&self, canonical: &Url) -> bool {
        let (here, there) = (address::place(self.setting.url), address::place(canonical));
        let is_script =
            [".php", ".asp", ".aspx", ".jsp", ".cfm"].iter().any(|it| there.ends_with(it));
        let is_section = here.strip_prefix(&there).is_some_and(|rest| rest.starts_with('/'));
        let is_named =
            || self.names.iter().any(|name| name.share_in(&Words::of(&there)) >= fit::SHARED_WORDS);
        canonical.query().is_none() && (is_script || is_section) && !is_named()
    }

    fn is_declared_product(
        &self,
        candidates: &[ProductCandidate],
        social: &ProductCandidate,
        in_list: usize,
        shown: Option<&Shown>,
    ) -> bool {
        let is_priced = |it: &ProductCandidate| it.amounts().next().is_some();
        // For search engines, category pages pose as one product with a range of prices or with none.
        let may_be_category = in_list >= 3 && shown.is_none_or(|it| !it.is_clear());
        if may_be_category {
            candidates.iter().any(|it| is_priced(it) && !it.is_range)
                || (is_priced(social) && self.graph.is_product())
        } else {
            !candidates.is_empty() || is_priced(social) || self.graph.is_product()
        }
    }

    /// Whether a price outside all cards makes this a product page, with no data to say so.
    fn is_undeclared_product(&self, shown: &Shown, cards: &[Card<'t>]) -> bool {
        let mut in_list = cards
            .iter()
            .filter(|card| !card.is_aside && !card.is_single)
            .map(|card| card.node.span().start);
        // An amount on a shop's front page is a banner's.
        if self.setting.url.path() == "/" && in_list.clone().count() >= 6 {
            return false;
        }
        let anchor = self.markup.heading.map_or(0, |it| it.span().start);
        match in_list.find(|start| *start >= anchor) {
            _ if self.looks_like_product(cards) => shown.score > score::ON_PRODUCT_LIKE_PAGE,
            _ if self.belongs_to_list(shown, cards) => false,
            None if self.markup.heading.is_some() && !shown.is_in_prose => {
                shown.score > score::UNDER_HEADING
            }
            None => shown.score > score::WITHOUT_HEADING,
            Some(first_card) => {
                let least = match in_list.count() {
                    _ if shown.at > first_card => score::AFTER_FIRST_CARD,
                    5.. if self.markup.next_page().is_some() => score::BEFORE_PAGED_LIST,
                    5.. if first_card - anchor < 300 => score::BEFORE_CLOSE_LIST,
                    _ => score::BEFORE_FEW_CARDS,
                };
                shown.score > least
            }
        }
    }

    /// Whether an amount is a bound of a list's price filter, or the price of its only card.
    fn belongs_to_list(&self, shown: &Shown, cards: &[Card<'t>]) -> bool {
        let in_list = cards.iter().filter(|card| self.markup.is_in_grid(card));
        let prices = in_list.filter_map(|card| card.offer.price);
        let is_bound = [prices.clone().min(), prices.clone().max()].contains(&shown.offer.price);
        let is_only_card = matches!(cards, [only]
            if only.node.span().contains(&shown.at) && self.markup.has_linked_heading(only));
        is_only_card
            || (prices.count() >= 3 && (shown.is_at_side || (is_bound && !shown.is_clear())))
    }

    /// Whether a page without a price of its own has a list, and nothing but its address to say that
    /// it is about one product. `/products/bikes` is as often a section.
    fn is_only_a_list(&self, cards: &[Card<'t>]) -> bool {
        cards.iter().filter(|card| self.markup.is_in_grid(card)).count() >= 6
            && !self.markup.heading_names_product()
            && self.markup.buy_buttons(cards).is_empty()
    }

    /// Whether the page has a subject, and all its cards are suggestions to go with that.
    fn only_recommends(&self, cards: &[Card<'t>]) -> bool {
        self.markup.heading.is_some()
            && cards.iter().all(|card| card.is_aside || card.is_single)
            && (2..=30)
                .contains(&cards.iter().filter(|card| self.markup.is_recommended(card)).count())
            && self.markup.next_page().is_none()
    }

    fn looks_like_product(&self, cards: &[Card<'t>]) -> bool {
        let Some(heading) = self.markup.heading.map(|it| it.span().start) else { return false };
        let first_card = cards
            .iter()
            .map(|card| card.node.span().start)
            .find(|start| *start > heading)
            .unwrap_or(usize::MAX);
        let has_product_path = address::is_in_product_folder(self.setting.url);
        let has_own_button =
            || self.markup.buy_buttons(cards).iter().any(|at| (heading..first_card).contains(at));
        let signs =
            usize::from(has_product_path) + usize::from(self.markup.heading_names_product());
        let lists_at_once =
            cards.iter().filter(|card| !card.is_aside).count() > 3 && first_card - heading < 600;
        signs == 2 || (signs == 1 && !lists_at_once) || has_own_button()
    }

    /// One offer from the page's data and the price that it shows. Data wins unless the page shows
    /// its amount as a former or other price, or clearly shows another and not that one.
    fn settle(&self, accounts: &[&ProductCandidate], shown: Option<&Shown>) -> Offer {
        let amount = shown.and_then(|it| it.offer.price);
        let mut offers: Vec<(Offer, Origin)> =
            accounts.iter().map(|it| (it.offer(amount, self.setting), it.origin)).collect();
        let stated = offers
            .iter()
            .map(|(offer, _)| offer)
            .filter(|it| it.price.is_some())
            .min_by_key(|it| it.price != amount);
        let mut settled = match (stated, shown) {
            (Some(stated), Some(shown)) if stated.price != amount && overrules(shown, stated) => {
                shown.offer.clone()
            }
            (Some(stated), _) => Offer { title: None, image_url: None, ..stated.clone() },
            (None, _) => Offer::default(),
        };
        if let Some(currency) = stated
            .filter(|_| settled.currency.is_none())
            .and_then(|it| Some((it.currency?, it.origins.get(&Field::Currency)?)))
        {
            settled.currency = Some(currency.0);
            settled.origins.insert(Field::Currency, *currency.1);
        }
        for (offer, origin) in offers.drain(..) {
            // Open Graph's title has the shop's name in it, so the heading comes first.
            complete(
                &mut settled,
                if origin == Origin::OpenGraph { Offer { title: None, ..offer } } else { offer },
            );
        }
        complete(&mut settled, shown.map(|it| it.offer.clone()).unwrap_or_default());
        settled
    }
}

fn offer_lacks_picture(accounts: &[&ProductCandidate]) -> bool {
    accounts.iter().all(|account| account.image_url.is_none())
}

fn overrules(shown: &Shown, stated: &Offer) -> bool {
    let is_shown_otherwise = stated.price.is_some_and(|price| {
        shown.overruled.contains(&price) || shown.offer.previous_price == Some(price)
    });
    is_shown_otherwise || shown.corrects_data || (shown.is_clear() && !shown.confirms_data)
}
