//! A source's own selectors. Each one settles its field, also where it matches nothing; the fields
//! without one are read as usual.

use std::collections::BTreeMap;

use model::{
    offer::{Field, Offer, Origin},
    selectors::{SelectorField, Selectors},
};
use rust_decimal::Decimal;
use url::Url;

use super::{Card, Cues, MOST_ELEMENTS, Markup, cards::card_around};
use crate::{
    ReadError,
    candidate::{check_count, complete, credited, forget_price},
    html::{Node, Selector, Tag},
    json::Value,
    price::{self, Price},
    title,
    vocabulary::head,
};

pub struct Selected<'t> {
    markup: &'t Markup<'t>,
    /// In document order.
    matches: BTreeMap<SelectorField, Vec<Node<'t>>>,
}

impl<'t> Selected<'t> {
    pub fn new(markup: &'t Markup<'t>, selectors: &Selectors) -> Result<Self, ReadError> {
        let mut matches = BTreeMap::new();
        for (field, css) in selectors {
            matches.insert(*field, Selector::parse(*field, css)?.matches(markup.tree)?);
        }
        Ok(Self { markup, matches })
    }

    pub fn has(&self, field: SelectorField) -> bool {
        self.matches.contains_key(&field)
    }

    fn within(&self, field: SelectorField, area: Node<'t>) -> &[Node<'t>] {
        let all = self.matches.get(&field).map_or(&[][..], Vec::as_slice);
        let inside = &all[all.partition_point(|node| node.id < area.id)..];
        &inside[..inside.partition_point(|node| area.contains(*node))]
    }

    /// The cards that the `item` selector names. Without one, several matches of `price` that no
    /// card found so far accounts for each stand for an item.
    pub fn cards(&self, found: Vec<Card<'t>>) -> Result<Vec<Card<'t>>, ReadError> {
        let root = self.markup.tree.root();
        let prices = self.within(SelectorField::Price, root);
        let items = if self.has(SelectorField::Item) {
            self.apart(self.within(SelectorField::Item, root))
        } else if prices.len() > 1
            && found.iter().all(|card| self.within(SelectorField::Price, card.node).is_empty())
        {
            let prices = self.apart(prices);
            let grown = prices.iter().enumerate().filter_map(|(index, price)| {
                let neighbours =
                    [index.checked_sub(1).map(|it| prices[it]), prices.get(index + 1).copied()];
                price
                    .lineage()
                    .take(16)
                    .take_while(|node| !neighbours.iter().flatten().any(|it| node.contains(*it)))
                    .last()
            });
            let grown: Vec<Node> = grown.collect();
            // Prices with no names beside them are one product's.
            if grown
                .iter()
                .take(8)
                .filter(|it| self.markup.card(**it, self.markup.name(**it)).title.is_some())
                .count()
                < 2
            {
                return Ok(found);
            }
            grown
        } else {
            return Ok(found);
        };
        check_count(items.len())?;
        let whole = items.into_iter().filter(|node| !node.is_cut());
        Ok(whole
            .map(|node| Card {
                node,
                offer: self.markup.card(node, self.markup.name(node)),
                is_aside: false,
                is_single: false,
            })
            .collect())
    }

    /// Of matches inside one another, the outermost that does not hold several with a price.
    fn apart(&self, nodes: &[Node<'t>]) -> Vec<Node<'t>> {
        let priced: Vec<Node> = nodes
            .iter()
            .copied()
            .filter(|node| !self.markup.mentions_in(*node).is_empty())
            .collect();
        let innermost: Vec<usize> = (0..priced.len())
            .filter(|at| priced.get(at + 1).is_none_or(|next| !priced[*at].contains(*next)))
            .map(|at| priced[at].id)
            .collect();
        let mut apart: Vec<Node> = Vec::new();
        for node in nodes {
            let first = innermost.partition_point(|id| *id < node.id);
            let holds_several = innermost.get(first + 1).is_some_and(|id| node.ids().contains(id));
            if !holds_several && apart.last().is_none_or(|last| !last.contains(*node)) {
                apart.push(*node);
            }
        }
        apart
    }

    /// Whether a selector for a product's field matches outside every card.
    pub fn matches_outside(&self, cards: &[Card<'t>]) -> bool {
        [SelectorField::Price, SelectorField::Title]
            .into_iter()
            .any(|field| !self.outside(field, cards).is_empty())
    }

    fn outside(&self, field: SelectorField, cards: &[Card<'t>]) -> Vec<Node<'t>> {
        self.within(field, self.markup.tree.root())
            .iter()
            .copied()
            .filter(|node| card_around(*node, cards).is_none() && !node.is_cut())
            .take(8)
            .collect()
    }

    pub fn apply_to_card(&self, offer: &mut Offer, card: Node<'t>) {
        self.apply(offer, Some(card), |field| {
            self.within(field, card).iter().copied().take(8).collect()
        });
    }

    pub fn apply_to_own(&self, offer: &mut Offer, cards: &[Card<'t>]) {
        self.apply(offer, None, |field| self.outside(field, cards));
    }

    fn apply(
        &self,
        offer: &mut Offer,
        card: Option<Node<'t>>,
        matches: impl Fn(SelectorField) -> Vec<Node<'t>>,
    ) {
        for selector in self.matches.keys() {
            let mut nodes = matches(*selector).into_iter();
            let field = match selector {
                SelectorField::Item | SelectorField::NextPage => continue,
                SelectorField::Title => {
                    let attribute = |node: Node<'t>| {
                        ["content", "title", "alt"]
                            .into_iter()
                            .find_map(|name| title::shown(node.attr(name)?))
                    };
                    offer.title = nodes
                        .find_map(|node| title::shown(node.text()).or_else(|| attribute(node)));
                    Field::Title
                }
                SelectorField::Url => {
                    offer.url = nodes.find_map(|node| self.link(node));
                    Field::Url
                }
                SelectorField::Image => {
                    let own = |node: Node<'t>| {
                        self.markup.image_address(self.markup.picture(node, None)?)
                    };
                    offer.image_url = nodes.find_map(|node| {
                        own(node).or_else(|| {
                            self.markup.setting.link(node.attr("content").or(node.attr("href"))?)
                        })
                    });
                    Field::Image
                }
                SelectorField::Price => {
                    self.set_price(offer, card, &nodes.collect::<Vec<_>>());
                    Field::Price
                }
                SelectorField::PreviousPrice => {
                    let found = nodes.find_map(|node| Some((node, self.price(node)?.amount)));
                    let mention = found.and_then(|(node, _)| self.markup.mentions_in(node).first());
                    offer.previous_price = found.map(|(_, amount)| amount);
                    offer.previous_price_kind =
                        mention.map(|it| it.previous_price_kind()).unwrap_or_default();
                    Field::PreviousPrice
                }
                SelectorField::Discount => {
                    offer.stated_discount = nodes.find_map(|node| price::percentage(node.text()));
                    Field::Discount
                }
            };
            offer.origins.insert(field, Origin::Selector);
        }
        *offer = credited(std::mem::take(offer), Origin::Selector);
    }

    fn set_price(&self, offer: &mut Offer, card: Option<Node<'t>>, nodes: &[Node<'t>]) {
        let markup = self.markup;
        // A selector such as `.price` often takes in the struck price too.
        let unstruck = |node: &Node<'t>| {
            let mentions = markup.mentions_in(*node);
            if mentions
                .iter()
                .take(16)
                .any(|mention| mention.cues.intersects(Cues::STRUCK | Cues::FORMER))
            {
                markup
                    .current(mentions)
                    .filter(|it| !it.cues.contains(Cues::FORMER))
                    .map(|mention| mention.price)
            } else {
                self.price(*node)
            }
        };
        let price = nodes
            .iter()
            .find_map(unstruck)
            .or_else(|| nodes.iter().find_map(|node| self.price(*node)));
        let amount = price.map(|price| price.amount);
        if amount != offer.price {
            // What was found before was a reduction of another price.
            let terms = nodes.iter().find_map(|node| {
                let mention =
                    markup.mentions_in(*node).iter().find(|it| Some(it.price.amount) == amount)?;
                Some(credited(markup.terms(mention, card.unwrap_or(*node)), Origin::Markup))
            });
            forget_price(offer);
            complete(offer, terms.unwrap_or_default());
        }
        offer.price = amount;
        if let Some(currency) = price.and_then(|price| price.currency) {
            offer.currency = Some(currency);
            offer.origins.insert(Field::Currency, Origin::Selector);
        }
    }

    fn price(&self, node: Node<'t>) -> Option<Price> {
        let setting = self.markup.setting;
        let stated = |name| {
            Price::stated(
                &Value::String(node.attr(name)?.into()),
                setting.assumed_currency(),
                setting,
            )
        };
        // The whole page's reading knows which elements hold cents.
        let quoted = match self.markup.mentions_in(node) {
            [only] if only.is_money && only.span.len() + 8 > node.span().len() => Some(only.price),
            _ => None,
        };
        let shown =
            quoted.or_else(|| Price::shown(node.text(), setting.assumed_currency(), setting));
        let free = || {
            price::means_free(head(node.text(), 40))
                .then_some(Price { amount: Decimal::ZERO, currency: setting.assumed_currency() })
        };
        match stated("content") {
            Some(stated) => Some(Price {
                currency: shown.and_then(|it| it.currency).or(stated.currency),
                ..stated
            }),
            None => {
                shown.or_else(|| stated("value")).or_else(|| stated("data-price")).or_else(free)
            }
        }
    }

    /// The link that an element is, holds or stands in.
    fn link(&self, node: Node<'t>) -> Option<Url> {
        let near = node.subtree().take(MOST_ELEMENTS).chain(node.lineage().skip(1).take(4));
        let href = |it: Node<'t>| {
            it.attr("href")
                .filter(|_| matches!(it.tag(), Tag::A | Tag::Link))
                .or_else(|| it.attr("data-href"))
                .or_else(|| it.attr("data-url"))
        };
        near.filter_map(href).take(4).find_map(|href| self.markup.setting.link(href))
    }

    pub fn next_page(&self) -> Option<Url> {
        if !self.has(SelectorField::NextPage) {
            return self.markup.next_page();
        }
        let nodes = self.within(SelectorField::NextPage, self.markup.tree.root());
        nodes
            .iter()
            .take(8)
            .find_map(|node| self.link(*node))
            .filter(|url| url != self.markup.setting.url)
    }
}
