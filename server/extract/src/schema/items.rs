//! Microdata and RDFa, turned into the values that JSON-LD would have given.

use std::borrow::Cow;

use crate::{
    html::{Node, Tag, Tree},
    json::{JsonMembers, Value},
};

/// Items nested deeper than this are not read.
const DEEPEST: usize = 16;
/// An element that names more properties than this gives only the first.
const MOST_NAMES: usize = 4;
/// Longer text is a description, which is never used.
const LONGEST_TEXT: usize = 2000;

#[derive(Clone, Copy)]
pub enum Syntax {
    Microdata,
    Rdfa,
}

impl Syntax {
    fn item_type(self, node: Node<'_>) -> Option<&str> {
        match self {
            Self::Microdata => node.attr("itemtype").or_else(|| node.attr("itemscope")),
            Self::Rdfa => node.attr("typeof"),
        }
    }

    fn names(self, node: Node<'_>) -> Option<&str> {
        match self {
            Self::Microdata => node.attr("itemprop"),
            Self::Rdfa => {
                node.attr("property").or_else(|| node.attr("rel").filter(|rel| rel.contains(':')))
            }
        }
    }
}

/// The page's outermost items.
pub fn items(tree: &Tree, syntax: Syntax) -> Value<'_> {
    let mut reader = ItemReader { syntax, items: Vec::new() };
    reader.visit(tree.root(), &mut Vec::new(), None, 0);
    Value::Array(reader.items)
}

struct ItemReader<'t> {
    syntax: Syntax,
    items: Vec<Value<'t>>,
}

impl<'t> ItemReader<'t> {
    /// `relation` is RDFa's `rel` on an ancestor, which names the items below it.
    fn visit(
        &mut self,
        node: Node<'t>,
        owner: &mut JsonMembers<'t>,
        relation: Option<&'t str>,
        depth: usize,
    ) {
        let names = self.syntax.names(node);
        if let Some(kind) = self.syntax.item_type(node) {
            if depth >= DEEPEST {
                return;
            }
            let mut members = vec![(Cow::Borrowed("@type"), Value::String(kind.into()))];
            if let Some(id) = node.attr("itemid").or_else(|| node.attr("about")) {
                members.push(("@id".into(), Value::String(id.into())));
            }
            for child in node.children() {
                self.visit(child, &mut members, None, depth + 1);
            }
            // A product page is one item, and what the cut took from it is its far end.
            let is_cut = node.is_cut() && !node.has(Tag::H1);
            let members = gathered(members);
            let item = if is_cut { Value::Cut(members) } else { Value::Object(members) };
            let name = names.or(relation).and_then(|names| names.split_ascii_whitespace().next());
            match name.filter(|_| depth > 0) {
                Some(name) => owner.push((local(name).into(), item)),
                None => self.items.push(item),
            }
            return;
        }
        let only_relates =
            node.attr("rel").is_some() && node.attr("href").or(node.attr("resource")).is_none();
        if let Some(names) = names.filter(|_| depth > 0 && !node.is_cut() && !only_relates) {
            for name in names.split_ascii_whitespace().take(MOST_NAMES) {
                owner.push((local(name).into(), property(node, local(name))));
            }
        }
        let relation = names.filter(|_| node.attr("rel").is_some()).or(relation);
        for child in node.children() {
            self.visit(child, owner, relation, depth);
        }
    }
}

/// A property that is given several times becomes one with a list of values.
fn gathered(mut members: JsonMembers) -> JsonMembers {
    members.sort_by(|(one, _), (other, _)| one.cmp(other));
    members.dedup_by(|(name, value), (first_name, first)| {
        if name == first_name {
            let value = std::mem::replace(value, Value::Null);
            match first {
                Value::Array(values) => values.push(value),
                _ => *first = Value::Array(vec![std::mem::replace(first, Value::Null), value]),
            }
        }
        name == first_name
    });
    members.shrink_to_fit();
    members
}

fn property<'t>(node: Node<'t>, name: &str) -> Value<'t> {
    let wants_address = matches!(
        name,
        "url" | "image" | "contentUrl" | "availability" | "priceType" | "itemCondition"
    );
    let attributes: &[&str] = match node.tag() {
        Tag::Img | Tag::Source => &["content", "data-src", "src"],
        Tag::Link => &["href", "content"],
        _ if wants_address => &["content", "href", "resource"],
        _ => &["content", "datetime", "value"],
    };
    let stated =
        attributes.iter().find_map(|name| node.attr(name).filter(|value| !value.is_empty()));
    match stated {
        Some(value) => Value::String(value.into()),
        None if node.span().len() > LONGEST_TEXT => Value::Null,
        None => Value::Shown(node.text()),
    }
}

/// A name without its vocabulary: `schema:price` and `https://schema.org/price` are `price`.
pub fn local(name: &str) -> &str {
    name.trim_end_matches('/').rsplit(['/', ':', '#']).next().unwrap_or(name)
}
