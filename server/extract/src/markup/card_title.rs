//! A card's name without the rating or number that templates put after it.

use super::{Cues, Markup, letters};
use crate::{
    html::{Node, Tag},
    title,
    vocabulary::{Words, head},
};

#[rustfmt::skip]
const REVIEWS: [&str; 12] = [
    "review", "reviews", "rating", "ratings", "recensione", "recensioni", "opinión", "opiniones",
    "reseñas", "avis", "bewertung", "bewertungen",
];

impl<'t> Markup<'t> {
    pub(super) fn without_rating(&self, name: Node<'t>) -> Option<String> {
        let (text, span) = (self.tree.text(), name.span());
        let is_rating = |node: &Node<'t>| {
            let rest = &text[node.span().start..span.end];
            letters(&text[span.start..node.span().start]) > 2
                && (is_count(rest)
                    || (self.cues.of(*node).contains(Cues::RATING) && letters(rest) < 40))
        };
        let end =
            name.subtree().skip(1).take(20).find(is_rating).map_or(span.end, |it| it.span().start);
        let shown = &text[span.start..end];
        let counted = shown.rfind('(').filter(|at| *at > 0 && names_reviews(&shown[*at..]));
        let starred = shown.find("★★").filter(|at| letters(&shown[*at..]) == 0 && *at > 0);
        title::shown(&with_parts_apart(&shown[..starred.or(counted).unwrap_or(shown.len())], name))
    }
}

/// Brand and model are often two `<span>`s that only a style sheet parts. `text` starts `name`'s.
fn with_parts_apart(text: &str, name: Node) -> String {
    let is_span = |node: &Node| node.name() == "span" && node.span().len() > 1;
    let later = name.subtree().skip(1).take(20).filter(|it| {
        is_span(it)
            && it.previous_sibling().as_ref().is_some_and(is_span)
            && it.text().trim_start_matches(char::is_control).starts_with(char::is_uppercase)
    });
    let mut parted = text.to_owned();
    let starts: Vec<_> = later.map(|it| it.span().start - name.span().start).collect();
    starts.into_iter().rev().filter(|at| *at < text.len()).for_each(|at| parted.insert(at, ' '));
    parted
}

/// `(12)`, `0` or `12 reviews`, in an element of its own. A bare 15 or a year may be part of the name.
fn is_count(text: &str) -> bool {
    let text = text.trim_matches(|c| c <= ' ');
    let bracketed = text.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    text == "0"
        || bracketed.is_some_and(|it| it.parse::<u16>().is_ok_and(|count| count < 1900))
        || names_reviews(text)
}

fn names_reviews(text: &str) -> bool {
    let words = Words::of(head(text, 40));
    let mut words = words.iter();
    words.next_back().is_some_and(|last| REVIEWS.contains(&last))
        && words.all(|word| word.parse::<u32>().is_ok())
}

/// Galleries number their pictures' descriptions: `Sleeping bag 0`. A link's text shows the name's end.
pub(super) fn without_picture_number(description: String, card: Node) -> String {
    fn bare(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| c.is_alphanumeric())
    }
    match description.rsplit_once(' ') {
        Some((name, number))
            if number.parse::<u8>().is_ok()
                && card.tagged(Tag::A).take(12).any(|link| bare(link.text()).eq(bare(name))) =>
        {
            name.to_owned()
        }
        _ => description,
    }
}
