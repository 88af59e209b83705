//! Product pictures, which are mostly loaded lazily.

use url::Url;

use super::{Cues, MOST_ELEMENTS, Markup};
use crate::{
    html::{Node, Tag},
    vocabulary::tail,
};

/// Where lazy loaders keep the real address, before the standard places.
const SOURCES: [&str; 12] = [
    "data-src",
    "data-lazy-src",
    "data-original",
    "data-lazy",
    "data-image",
    "data-old-hires",
    "data-srcset",
    "data-lazy-srcset",
    "src",
    "srcset",
    "data-bg",
    "data-bgset",
];
const PLACEHOLDERS: [&str; 8] =
    ["blank.", "spacer", "pixel.", "loading", "loader", "lazy", "transparent.", "1x1."];

impl<'t> Markup<'t> {
    /// The element with a card's picture: the first that is no badge or icon, in the link if one is.
    pub(super) fn picture(&self, card: Node<'t>, link: Option<Node<'t>>) -> Option<Node<'t>> {
        let href = link.and_then(|link| link.attr("href"));
        let pictures = card.tagged(Tag::Img).take(100).filter(|node| source(*node).is_some());
        let best = pictures.take(8).min_by_key(|image| {
            let is_tiny = image
                .attr("width")
                .and_then(|width| width.parse::<u32>().ok())
                .is_some_and(|width| (2..50).contains(&width));
            let is_badge = image
                .lineage()
                .take(2)
                .any(|it| self.cues.of(it).intersects(Cues::BADGE | Cues::BRAND));
            let is_drawing =
                source(*image).is_some_and(|it| it.ends_with(".svg") || it.ends_with(".gif"));
            let is_linked =
                image.lineage().take(5).any(|it| it.tag() == Tag::A && it.attr("href") == href);
            (is_tiny || is_badge || is_drawing, !is_linked)
        });
        best.or_else(|| {
            card.subtree()
                .take(MOST_ELEMENTS)
                .find(|node| source(*node).is_some() && !node.tag().is_raw())
        })
    }

    pub(super) fn image_address(&self, node: Node<'t>) -> Option<Url> {
        // Shopify themes leave the width for their script to fill in.
        self.setting.link(&source(node)?.replace("{width}", "600").replace("%7Bwidth%7D", "600"))
    }

    /// The picture that is described by a product's name, or else the first sizeable one near it.
    pub(super) fn picture_near(&self, heading: Node<'t>) -> Option<Url> {
        let name = crate::html::plain(heading.text(), 24);
        let mut images = self.tree.tagged(Tag::Img).take(400);
        let described = images.find(|it| {
            it.attr("alt").is_some_and(|alt| name.len() > 3 && alt.starts_with(&name))
                && source(*it).is_some()
        });
        if let Some(image) = described {
            return self.image_address(image);
        }
        let areas =
            heading.lineage().skip(1).take(5).take_while(|it| it.ids().len() < MOST_ELEMENTS);
        let picture = areas.filter_map(|area| self.picture(area, None)).find(|it| {
            !self.surroundings(*it).intersects(Cues::CHROME | Cues::ASIDE)
                && !self.cues.of(*it).contains(Cues::BADGE)
        });
        self.image_address(picture?)
    }
}

fn source(node: Node<'_>) -> Option<&str> {
    let in_sources = SOURCES.into_iter().filter_map(|name| {
        let value = node.attr(name)?.trim();
        if name.ends_with("set") { largest(value) } else { Some(value) }
    });
    let background = std::iter::once_with(|| {
        let (_, rest) = node.attr("style")?.split_once("url(")?;
        Some(rest.split(')').next()?.trim_matches([' ', '"', '\'']))
    });
    // Each lazy loader has attributes of its own.
    let other =
        node.attrs().filter(|(name, _)| name.starts_with("data-") && !name.contains("error"));
    let other = other.map(|(_, value)| value.trim()).filter(|value| is_picture_file(value));
    in_sources.chain(background.flatten()).chain(other).find(|address| {
        address.contains(['.', '/']) && !address.starts_with("data:") && !is_placeholder(address)
    })
}

fn file_name(address: &str) -> &str {
    let path = address.split(['?', '#']).next().unwrap_or_default();
    tail(path, 40).rsplit('/').next().unwrap_or_default()
}

fn is_picture_file(address: &str) -> bool {
    (address.starts_with("http") || address.starts_with('/'))
        && !address.contains(' ')
        && [".jpg", ".jpeg", ".png", ".webp", ".avif"]
            .iter()
            .any(|it| file_name(address).ends_with(it))
}

/// A photograph may show a spacer or a loader, so only its name's start counts.
fn is_placeholder(address: &str) -> bool {
    let file = file_name(address);
    let is_photograph = [".jpg", ".jpeg", ".webp"].iter().any(|it| file.ends_with(it));
    file.contains("placeholder")
        || PLACEHOLDERS
            .iter()
            .any(|it| if is_photograph { file.starts_with(it) } else { file.contains(it) })
}

/// The last candidate of a `srcset`, which by custom is the largest. Addresses may hold commas.
fn largest(set: &str) -> Option<&str> {
    let addresses = set.split_ascii_whitespace().take(40).map(|part| match part.split_once(',') {
        Some((size, rest))
            if size.ends_with(['w', 'x']) && size.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            rest
        }
        _ => part.trim_end_matches(','),
    });
    addresses.filter(|part| part.len() > 5).last()
}
