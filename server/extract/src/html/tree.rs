//! The tree's storage. Elements lie in document order, so an element's descendants are a range of
//! numbers and its text is a slice of one string: no question about it needs a walk.

use std::{fmt, ops::Range};

use model::text::is_direction_mark;

use super::Tag;

/// In a tree's text: a line ends.
pub const BREAK: u8 = b'\n';
/// In a tree's text: an inline element starts or ends.
pub const EDGE: u8 = 0x1f;
/// In a tree's text: a superscript starts.
pub const RAISED: u8 = 0x1e;

#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Attribute {
    pub name: Span,
    pub value: Span,
}

pub(super) struct Element {
    pub tag: Tag,
    /// The input ended inside it.
    pub cut: bool,
    pub name: Span,
    pub attributes: Span,
    pub parent: u32,
    /// 0 when there is none.
    pub previous_sibling: u32,
    /// One past its last descendant.
    pub end: u32,
    pub text: Span,
    pub source: Span,
}

pub struct Tree {
    pub(super) elements: Vec<Element>,
    pub(super) attributes: Vec<Attribute>,
    /// Names, attribute values and scripts.
    pub(super) strings: String,
    pub(super) text: String,
    /// For each [`Tag`], its elements.
    pub(super) by_tag: Vec<Vec<u32>>,
}

impl Tree {
    pub fn root(&self) -> Node<'_> {
        self.node(0)
    }

    pub fn node(&self, id: usize) -> Node<'_> {
        Node { tree: self, id }
    }

    pub fn len(&self) -> usize {
        self.elements.len()
    }

    pub fn elements(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.len()).map(|id| self.node(id))
    }

    pub fn tagged(&self, tag: Tag) -> impl Iterator<Item = Node<'_>> {
        self.by_tag[tag as usize].iter().map(|id| self.node(*id as usize))
    }

    /// Whether any element has an attribute of this name.
    pub fn has_attribute(&self, name: &str) -> bool {
        self.attributes
            .iter()
            .any(|it| self.strings.as_bytes().get(it.name.range()) == Some(name.as_bytes()))
    }

    /// All that the page shows, with single spaces and with [`BREAK`], [`EDGE`] and [`RAISED`].
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The innermost element that holds this part of the text.
    pub fn holder(&self, part: Range<usize>) -> Node<'_> {
        let after = self.elements.partition_point(|it| it.text.start as usize <= part.start);
        let last = self.node(after.saturating_sub(1));
        last.lineage().find(|node| node.span().end >= part.end).unwrap_or(self.root())
    }
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    pub id: usize,
}

impl<'t> Node<'t> {
    pub(super) fn element(self) -> &'t Element {
        &self.tree.elements[self.id]
    }

    fn string(self, span: Span) -> &'t str {
        self.tree.strings.get(span.range()).unwrap_or_default()
    }

    pub fn tag(self) -> Tag {
        self.element().tag
    }

    pub fn name(self) -> &'t str {
        self.string(self.element().name)
    }

    /// Whether the input ended before this element did.
    pub fn is_cut(self) -> bool {
        self.element().cut
    }

    pub fn attrs(self) -> impl Iterator<Item = (&'t str, &'t str)> {
        let attributes = &self.tree.attributes[self.element().attributes.range()];
        attributes.iter().map(move |it| (self.string(it.name), self.string(it.value)))
    }

    /// Inlined, the comparison with a constant name needs no call.
    #[inline(always)]
    pub fn attr(self, name: &str) -> Option<&'t str> {
        let strings = self.tree.strings.as_bytes();
        self.tree.attributes[self.element().attributes.range()]
            .iter()
            .find(|it| {
                it.name.range().len() == name.len() && &strings[it.name.range()] == name.as_bytes()
            })
            .map(|it| self.string(it.value))
    }

    /// Whether a space-separated attribute such as `rel` lists the word.
    pub fn lists(self, name: &str, word: &str) -> bool {
        let mut words = self.attr(name).unwrap_or_default().split_ascii_whitespace();
        words.any(|known| known.eq_ignore_ascii_case(word))
    }

    /// Its place in [`Tree::text`].
    pub fn span(self) -> Range<usize> {
        self.element().text.range()
    }

    /// Its part of [`Tree::text`].
    pub fn text(self) -> &'t str {
        &self.tree.text[self.span()]
    }

    /// The content of a script, style sheet or title.
    pub fn source(self) -> &'t str {
        self.string(self.element().source)
    }

    pub fn parent(self) -> Option<Self> {
        (self.id > 0).then(|| self.tree.node(self.element().parent as usize))
    }

    /// Itself, then its ancestors.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// Its own number and its descendants'.
    pub fn ids(self) -> Range<usize> {
        self.id..self.element().end as usize
    }

    /// Itself, then its descendants.
    pub fn subtree(self) -> impl Iterator<Item = Self> {
        self.ids().map(move |id| self.tree.node(id))
    }

    /// The elements of one kind in its subtree.
    pub fn tagged(self, tag: Tag) -> impl ExactSizeIterator<Item = Self> {
        let all = &self.tree.by_tag[tag as usize];
        let from_here = &all[all.partition_point(|id| (*id as usize) < self.id)..];
        let inside = &from_here[..from_here.partition_point(|id| *id < self.element().end)];
        inside.iter().map(move |id| self.tree.node(*id as usize))
    }

    pub fn has(self, tag: Tag) -> bool {
        self.tagged(tag).len() > 0
    }

    /// Also true of itself.
    pub fn contains(self, other: Self) -> bool {
        self.ids().contains(&other.id)
    }

    pub fn first_child(self) -> Option<Self> {
        (self.ids().len() > 1).then(|| self.tree.node(self.id + 1))
    }

    pub fn next_sibling(self) -> Option<Self> {
        let next = self.ids().end;
        (next < self.parent()?.ids().end).then(|| self.tree.node(next))
    }

    pub fn previous_sibling(self) -> Option<Self> {
        let previous = self.element().previous_sibling as usize;
        (previous > 0).then(|| self.tree.node(previous))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.first_child(), |node| node.next_sibling())
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{} {}>#{}", self.name(), self.attr("class").unwrap_or_default(), self.id)
    }
}

/// The first `limit` characters of a text as one trimmed line, without marks or control characters.
pub fn plain(text: &str, limit: usize) -> String {
    let mut line = String::with_capacity(text.len().min(limit));
    let mut gap = false;
    let mut room = limit;
    // Marks and spaces cost no room, so their number needs a bound of its own.
    for c in text.chars().take(limit.saturating_mul(4)) {
        if c.is_whitespace() {
            gap = !line.is_empty();
        } else if !c.is_control() && !is_direction_mark(c) {
            let needed = 1 + usize::from(gap);
            if room < needed {
                break;
            }
            room -= needed;
            if std::mem::take(&mut gap) {
                line.push(' ');
            }
            line.push(c);
        }
    }
    line
}
