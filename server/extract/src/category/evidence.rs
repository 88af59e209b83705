//! How strongly a text speaks for each category.

use std::ops::{Add, Mul};

use model::category::Category;

use super::{
    lexicon::{Lexicon, TermKind},
    phrase::{Link, Phrase},
};
use crate::weights::category::*;

/// No more levels of a path are read.
const MOST_LEVELS: usize = 10;

#[derive(Clone, Copy, Default)]
pub struct Evidence([f32; Category::ALL.len()]);

/// A term in a text, by the numbers of its words.
struct Mention {
    category: Category,
    kind: TermKind,
    start: usize,
    end: usize,
}

impl Evidence {
    pub fn of_name(name: &str, lexicon: &Lexicon) -> Self {
        Self::of_phrase(&Phrase::of(name), false, lexicon)
    }

    /// At most 1 in all. `levels` go from the widest section to the narrowest.
    pub fn of_sections<'a>(levels: impl Iterator<Item = &'a str>, lexicon: &Lexicon) -> Self {
        let mut sum = Self::default();
        let mut loudest = 0.0_f32;
        // The first link of every trail leads to the shop's front page.
        let levels = levels.filter(|it| !it.trim().eq_ignore_ascii_case("home"));
        for level in levels.take(MOST_LEVELS) {
            let said = Self::of_phrase(&Phrase::of(level), true, lexicon);
            if said.total() > 0.0 {
                // A level that names several categories says less for each.
                let said = said * (said.best().1 / said.total());
                sum = Self(std::array::from_fn(|at| (WIDER_LEVEL * sum.0[at]).max(said.0[at])));
                loudest = loudest.max(said.best().1);
            }
        }
        // Squares let a clear winner take nearly all, and leave `Home & garden` divided.
        let squares = Self(sum.0.map(|it| it * it));
        squares * ((loudest / HEAD_NOUN).min(1.0) / squares.total().max(f32::MIN_POSITIVE))
    }

    fn of_phrase(phrase: &Phrase, is_section: bool, lexicon: &Lexicon) -> Self {
        let mentions = lexicon.find(phrase).filter_map(|it| {
            let (start, end) = (it.words_before, phrase.words.len() - it.words_after);
            let kind = if is_section { it.meaning.kind } else { it.meaning.kind_in_name() };
            Some(Mention { category: it.meaning.category?, kind, start, end })
        });
        let mentions: Vec<_> = mentions.collect();
        let noun = head_noun(&mentions, phrase, lexicon);
        let purpose = mentions.iter().find(|it| {
            it.kind == TermKind::Purpose
                && noun.is_some_and(|noun| qualifies(it, noun, phrase, lexicon))
        });
        let mut evidence = Self::default();
        let mut details = Self::default();
        for mention in &mentions {
            // A section may name several kinds of goods: `Books and toys`.
            let is_in_list = is_section
                && [mention.start, mention.end]
                    .iter()
                    .any(|at| matches!(phrase.links.get(*at), Some(Link::And | Link::Aside)));
            let is = |other: Option<&Mention>| other.is_some_and(|it| it.start == mention.start);
            let is_head = is_in_list || (is(noun) && purpose.is_none());
            let (sum, weight) = match mention.kind {
                TermKind::Goods if is_head => (&mut evidence, HEAD_NOUN),
                TermKind::Maybe if is_head => (&mut evidence, VAGUE_HEAD_NOUN),
                TermKind::Purpose if is(purpose) => (&mut evidence, PURPOSE),
                TermKind::Purpose if noun.is_none() || is_in_list => {
                    (&mut evidence, if is_section { PURPOSE } else { PURPOSE_WITHOUT_NOUN })
                }
                TermKind::Section if is_section => (&mut evidence, SECTION_WORD),
                TermKind::Section => continue,
                TermKind::Brand if noun.is_none_or(|it| it.kind == TermKind::Maybe) => {
                    (&mut details, BRAND_WITHOUT_NOUN)
                }
                TermKind::Goods | TermKind::Purpose | TermKind::Brand => (&mut details, OTHER_WORD),
                TermKind::Hint => (&mut details, HINT),
                TermKind::Maybe => (&mut details, VAGUE_WORD),
            };
            let slot = &mut sum.0[mention.category as usize];
            *slot = if weight > ADDS_UP_TO {
                slot.max(weight)
            } else {
                (*slot + weight).min(MOST_ADDED)
            };
        }
        evidence + details
    }

    /// The category of most of a list's products, as strong as their share of those that have one.
    pub fn usual_among(list: &[Self]) -> Self {
        let mut counts = Self::default();
        for category in list.iter().filter_map(|it| it.verdict()) {
            counts.0[category as usize] += 1.0;
        }
        let (category, count) = counts.best();
        let share = count / counts.total().max(1.0);
        let mut usual = Self::default();
        if count >= FEWEST_NEIGHBOURS
            && share >= USUAL_SHARE
            && count * NEIGHBOUR_IN_EVERY >= list.len() as f32
        {
            usual.0[category as usize] = share;
        }
        usual
    }

    pub fn or_stronger(self, other: Self) -> Self {
        if other.best().1 > self.best().1 { other } else { self }
    }

    pub fn verdict(self) -> Option<Category> {
        let (category, weight) = self.best();
        let rivals = self.0.iter().filter(|it| **it > weight - LEAD).count();
        (weight >= ENOUGH && rivals == 1).then_some(category)
    }

    /// A verdict that the list around the product cannot change.
    pub fn firm_verdict(self) -> Option<Category> {
        self.verdict().filter(|_| self.best().1 >= FIRM)
    }

    fn best(self) -> (Category, f32) {
        let weighed = Category::ALL.iter().copied().zip(self.0);
        weighed
            .fold((Category::ALL[0], 0.0), |best, next| if next.1 > best.1 { next } else { best })
    }

    fn total(self) -> f32 {
        self.0.iter().sum()
    }
}

/// The noun that says what the product is: `Lampada da tavolo`, `Table lamp with shade`.
fn head_noun<'m>(
    mentions: &'m [Mention],
    phrase: &Phrase,
    lexicon: &Lexicon,
) -> Option<&'m Mention> {
    let nouns = mentions.iter().filter(|it| matches!(it.kind, TermKind::Goods | TermKind::Maybe));
    let first = nouns.clone().next()?;
    let is_joined = |it: &&Mention| {
        phrase.links[first.start + 1..=it.start].iter().all(|link| *link < Link::For)
    };
    let clause = std::iter::once(first).chain(nouns.skip(1).take_while(is_joined));
    let sure = clause.clone().filter(|it| it.kind == TermKind::Goods);
    // A vague noun takes its meaning from a sure one beside it: `Camera case`, `Set di pentole`.
    if lexicon.noun_is_last { sure.last().or(clause.last()) } else { sure.chain([first]).next() }
}

/// Whether a word such as `dog` says whom the product is for, and is not its motif or its name.
fn qualifies(purpose: &Mention, noun: &Mention, phrase: &Phrase, lexicon: &Lexicon) -> bool {
    let is_near = |before: &Mention, after: &Mention| {
        (before.end..=before.end + 1).contains(&after.start)
            && phrase.links[before.end..=after.start].iter().all(|link| *link != Link::Aside)
    };
    let is_tied = phrase.links[purpose.start] == Link::For
        || if lexicon.noun_is_last { is_near(purpose, noun) } else { is_near(noun, purpose) };
    is_tied && (noun.kind == TermKind::Maybe || claims(purpose.category, noun.category))
}

/// A chair for the garden belongs there, but a camera for the garden is still electronics.
fn claims(purpose: Category, goods: Category) -> bool {
    use Category::*;
    match purpose {
        _ if purpose == goods => true,
        Garden => goods == Home,
        Sports => matches!(goods, Fashion | Home),
        Vehicles => !matches!(goods, Kids | Media | Beauty | Pets),
        _ => !matches!(goods, Media | Electronics | Appliances | Kids),
    }
}

impl Add for Evidence {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] + other.0[at]))
    }
}

impl Mul<f32> for Evidence {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|it| it * factor))
    }
}
