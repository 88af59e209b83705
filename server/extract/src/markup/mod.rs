//! What a page shows, read as a shopper would read it.

mod breadcrumbs;
mod card;
mod card_details;
mod card_title;
mod cards;
mod choice;
mod conditional;
mod conversions;
mod cues;
mod explain;
mod former;
mod grid;
mod heading;
mod image;
mod list_places;
mod main_list;
mod mentions;
mod not_found;
mod obstacle;
mod paging;
mod panels;
mod product;
mod product_signals;
mod section_links;
mod sections;
mod selected;
mod shape;
mod spoken;
mod stock;
mod total;
mod unit_price;

use std::cell::Cell;

pub use cards::Card;
use cues::{CueReader, Cues};
use mentions::PriceMention;
pub use obstacle::obstacle;
pub use product::Shown;
pub use selected::Selected;
pub use stock::stock_notice;

use crate::{
    ReadError,
    html::{Node, Tag, Tree},
    setting::Setting,
};

/// In one card.
const MOST_ELEMENTS: usize = 1500;

pub struct Markup<'t> {
    tree: &'t Tree,
    setting: &'t Setting<'t>,
    cues: CueReader<'t>,
    surroundings: Vec<Cell<Option<Cues>>>,
    /// The element that names what the page is about.
    pub heading: Option<Node<'t>>,
    /// Other elements that name it.
    echoes: Vec<Node<'t>>,
    /// In document order.
    mentions: Vec<PriceMention<'t>>,
}

impl<'t> Markup<'t> {
    /// `names` are what the page's title and data call it.
    pub fn new(
        tree: &'t Tree,
        setting: &'t Setting<'t>,
        names: &[String],
    ) -> Result<Self, ReadError> {
        let mut markup = Self {
            tree,
            setting,
            cues: CueReader::new(tree),
            surroundings: vec![Cell::new(None); tree.len()],
            heading: None,
            echoes: Vec::new(),
            mentions: Vec::new(),
        };
        markup.echoes = markup.find_echoes(names);
        markup.heading = markup.find_heading(names);
        markup.mark_recommendations();
        markup.mentions = markup.find_mentions()?;
        Ok(markup)
    }

    /// The cues that an element takes from where it stands.
    fn surroundings(&self, node: Node<'t>) -> Cues {
        if let Some(known) = self.surroundings[node.id].get() {
            return known;
        }
        let mut own = self.cues.of(node);
        let is_small = node.span().len() * 2 < self.tree.text().len();
        // The page's footer is large or outermost; a card has a footer too.
        if own.contains(Cues::CHROME)
            && own.intersects(Cues::PRODUCT | Cues::PRICE)
            && !own.contains(Cues::FILTER | Cues::PRICE)
        {
            own -= Cues::CHROME;
        }
        // The element around filters and products is often named after the filters.
        if own.contains(Cues::FILTER)
            && node.tagged(Tag::A).filter(|it| it.has(Tag::Img)).nth(2).is_some()
        {
            own -= Cues::CHROME;
        }
        if matches!(node.tag(), Tag::Footer | Tag::Header)
            && node.lineage().nth(4).is_none()
            && node.parent().is_some_and(|it| it.span().len() > 1000)
        {
            own |= Cues::CHROME;
        }
        // A wrapper of the whole content is no aside, whatever state its classes record.
        let inherited = match self.heading {
            Some(heading) if node.contains(heading) => Cues::PRODUCT,
            _ if !is_small => Cues::PRODUCT | Cues::ASIDE,
            _ => {
                Cues::HIDDEN
                    | Cues::ASIDE
                    | Cues::CHROME
                    | Cues::PRODUCT
                    | Cues::SLIDER
                    | Cues::TILE
                    | Cues::PROSE
                    | Cues::PAGER
            }
        };
        let cues =
            (own & inherited) | node.parent().map_or(Cues::empty(), |it| self.surroundings(it));
        self.surroundings[node.id].set(Some(cues));
        cues
    }

    fn mentions_in(&self, node: Node<'t>) -> &[PriceMention<'t>] {
        let span = node.span();
        let first = self.mentions.partition_point(|mention| mention.span.start < span.start);
        let count = self.mentions[first..].partition_point(|mention| mention.span.end <= span.end);
        &self.mentions[first..first + count]
    }
}

/// The pieces of a text between element boundaries, trimmed, each with its offset.
fn runs(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    text.split(|c| c < ' ').filter_map(move |run| {
        let start = at + run.len() - run.trim_start().len();
        at += run.len() + 1;
        Some((start, run.trim())).filter(|(_, run)| !run.is_empty())
    })
}

fn letters(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphabetic()).count()
}
