//! CSS selectors over the tree, matched by Servo's engine under a budget of steps.

use std::{cell::Cell, fmt};

use cssparser::ToCss;
use model::selectors::SelectorField;
use selectors::{
    Element, OpaqueElement, SelectorImpl, SelectorList,
    attr::{AttrSelectorOperation, CaseSensitivity, NamespaceConstraint},
    bloom::BloomFilter,
    context::{
        MatchingContext, MatchingForInvalidation, MatchingMode, NeedsSelectorFlags, QuirksMode,
        SelectorCaches,
    },
    matching::{ElementSelectorFlags, matches_selector_list},
    parser::{NonTSPseudoClass, ParseRelative, Parser, PseudoElement, SelectorParseErrorKind},
};

use super::{Node, Tag, Tree};
use crate::ReadError;

const LONGEST: usize = 500;
/// The parser and the matcher recurse once for each of these.
const MOST_PARENTHESES: usize = 16;
/// Moves between elements, and attribute bytes compared in eights, for one selector on one page.
const STEPS: usize = 6_000_000;

pub struct Selector {
    field: SelectorField,
    css: String,
    list: SelectorList<Dialect>,
}

impl Selector {
    pub fn parse(field: SelectorField, css: &str) -> Result<Self, ReadError> {
        if css.len() > LONGEST {
            return Err(refusal(field, css, &format!("it is longer than {LONGEST} bytes")));
        }
        if css.matches('(').count() > MOST_PARENTHESES {
            return Err(refusal(
                field,
                css,
                &format!("it has over {MOST_PARENTHESES} parentheses"),
            ));
        }
        let list =
            SelectorList::parse(&Dialect, &mut cssparser::Parser::new(css), ParseRelative::No)
                .map_err(|_| refusal(field, css, "it is not valid CSS"))?;
        Ok(Self { field, css: css.to_owned(), list })
    }

    /// Every match, in document order.
    pub fn matches<'t>(&self, tree: &'t Tree) -> Result<Vec<Node<'t>>, ReadError> {
        let steps = Cell::new(STEPS);
        let mut caches = SelectorCaches::default();
        let mut context = MatchingContext::new(
            MatchingMode::Normal,
            None,
            &mut caches,
            QuirksMode::NoQuirks,
            NeedsSelectorFlags::No,
            MatchingForInvalidation::No,
        );
        let mut found = Vec::new();
        for node in tree.elements() {
            if matches_selector_list(&self.list, &Subject { node, steps: &steps }, &mut context) {
                found.push(node);
            }
            if steps.get() == 0 {
                return Err(refusal(self.field, &self.css, "it takes too long on this page"));
            }
        }
        Ok(found)
    }
}

fn refusal(field: SelectorField, css: &str, reason: &str) -> ReadError {
    ReadError::BadSelector { field, css: css.chars().take(80).collect(), reason: reason.to_owned() }
}

#[derive(Clone, Debug)]
struct Dialect;

impl SelectorImpl for Dialect {
    type ExtraMatchingData<'a> = ();
    type AttrValue = CssName;
    type Identifier = CssName;
    type LocalName = CssName;
    type NamespaceUrl = CssName;
    type NamespacePrefix = CssName;
    type BorrowedNamespaceUrl = CssName;
    type BorrowedLocalName = CssName;
    type NonTSPseudoClass = Unsupported;
    type PseudoElement = Unsupported;
}

impl Parser<'_> for Dialect {
    type Impl = Self;
    type Error = SelectorParseErrorKind;

    fn parse_is_and_where(&self) -> bool {
        true
    }

    fn parse_has(&self) -> bool {
        true
    }

    fn allow_forgiving_selectors(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct CssName(String);

impl From<&str> for CssName {
    fn from(word: &str) -> Self {
        Self(word.to_owned())
    }
}

impl AsRef<str> for CssName {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl ToCss for CssName {
    fn to_css<W: fmt::Write>(&self, css: &mut W) -> fmt::Result {
        cssparser::serialize_identifier(&self.0, css)
    }
}

/// Only Bloom filters use the hash, and none is given to the matcher.
impl precomputed_hash::PrecomputedHash for CssName {
    fn precomputed_hash(&self) -> u32 {
        0
    }
}

/// A saved page has no `:hover` and no `::before`.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Unsupported {}

impl ToCss for Unsupported {
    fn to_css<W: fmt::Write>(&self, _: &mut W) -> fmt::Result {
        match *self {}
    }
}

impl PseudoElement for Unsupported {}

impl NonTSPseudoClass for Unsupported {
    fn is_active_or_hover(&self) -> bool {
        match *self {}
    }

    fn is_user_action_state(&self) -> bool {
        match *self {}
    }
}

/// Once the steps are spent it has no relatives and no attributes, which ends any search.
#[derive(Clone, Debug)]
struct Subject<'a> {
    node: Node<'a>,
    steps: &'a Cell<usize>,
}

impl<'a> Subject<'a> {
    fn spend(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get().saturating_sub(steps));
        self.steps.get() > 0
    }

    fn go(&self, to: Option<Node<'a>>) -> Option<Self> {
        to.filter(|_| self.spend(1)).map(|node| Self { node, steps: self.steps })
    }

    fn attr(&self, name: &str) -> Option<&'a str> {
        let value = self.node.attr(name);
        let cost =
            1 + (self.node.element().attributes.range().len() + value.map_or(0, str::len)) / 8;
        self.spend(cost).then_some(value?)
    }
}

impl Element for Subject<'_> {
    type Impl = Dialect;

    fn opaque(&self) -> OpaqueElement {
        OpaqueElement::new(self.node.element())
    }

    fn parent_element(&self) -> Option<Self> {
        self.go(self.node.parent())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.go(self.node.previous_sibling())
    }

    fn next_sibling_element(&self) -> Option<Self> {
        self.go(self.node.next_sibling())
    }

    fn first_element_child(&self) -> Option<Self> {
        self.go(self.node.first_child())
    }

    fn has_local_name(&self, name: &CssName) -> bool {
        self.spend(1) && self.node.name() == name.0
    }

    fn is_same_type(&self, other: &Self) -> bool {
        self.node.name() == other.node.name()
    }

    fn attr_matches(
        &self,
        _: &NamespaceConstraint<&CssName>,
        name: &CssName,
        operation: &AttrSelectorOperation<&CssName>,
    ) -> bool {
        self.attr(&name.0).is_some_and(|value| operation.eval_str(value))
    }

    fn has_id(&self, id: &CssName, case: CaseSensitivity) -> bool {
        self.attr("id").is_some_and(|own| case.eq(own.as_bytes(), id.0.as_bytes()))
    }

    fn has_class(&self, class: &CssName, case: CaseSensitivity) -> bool {
        let mut classes = self.attr("class").unwrap_or_default().split_ascii_whitespace();
        classes.any(|own| case.eq(own.as_bytes(), class.0.as_bytes()))
    }

    fn is_link(&self) -> bool {
        self.node.tag() == Tag::A && self.attr("href").is_some()
    }

    fn is_empty(&self) -> bool {
        self.node.first_child().is_none() && self.node.text().is_empty()
    }

    fn is_root(&self) -> bool {
        self.node.parent().is_none()
    }

    fn is_html_element_in_html_document(&self) -> bool {
        true
    }

    fn has_namespace(&self, _: &CssName) -> bool {
        true
    }

    fn match_non_ts_pseudo_class(
        &self,
        class: &Unsupported,
        _: &mut MatchingContext<Dialect>,
    ) -> bool {
        match *class {}
    }

    fn match_pseudo_element(
        &self,
        element: &Unsupported,
        _: &mut MatchingContext<Dialect>,
    ) -> bool {
        match *element {}
    }

    fn parent_node_is_shadow_root(&self) -> bool {
        false
    }

    fn containing_shadow_host(&self) -> Option<Self> {
        None
    }

    fn is_pseudo_element(&self) -> bool {
        false
    }

    fn is_html_slot_element(&self) -> bool {
        false
    }

    fn has_custom_state(&self, _: &CssName) -> bool {
        false
    }

    fn imported_part(&self, _: &CssName) -> Option<CssName> {
        None
    }

    fn is_part(&self, _: &CssName) -> bool {
        false
    }

    fn apply_selector_flags(&self, _: ElementSelectorFlags) {}

    fn add_element_unique_hashes(&self, _: &mut BloomFilter) -> bool {
        false
    }
}
