//! One view of the dashboard as the server sends it. Every string is plain text, ready to show.
//!
//! Scripts may read it as JSON, so each field keeps the name that it was released under.

use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
};

use contract::{
    deal::Deal,
    moderation::{FormField, StaffAction},
};
use serde::{Deserialize, Serialize};

use crate::layout::Tone;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Screen {
    pub title: String,
    pub exists: bool,
    /// Something is under way, so the next refresh comes sooner.
    pub is_unsettled: bool,
    pub tabs: Vec<Link>,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Part {
    Heading(String),
    Text(String),
    Notice(Tone, String),
    Tiles(Vec<Tile>),
    Facts(Vec<(String, Cell)>),
    Chart(Chart),
    Tools(Vec<ActionButton>, Vec<Link>),
    SearchBar(SearchBar),
    Table(Table),
    /// A source's settings, beside what they would do.
    Editor(i64, ActionButton),
    Cards(DealCards),
}

/// Deals that are not published, for the component that shows visitors theirs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealCards(pub Vec<Deal>);

impl Hash for DealCards {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for deal in &self.0 {
            (&deal.title, &deal.url, &deal.image_url, deal.currency).hash(hasher);
            (deal.price, deal.previous_price, deal.discount_percent).hash(hasher);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Link {
    pub label: String,
    pub href: String,
    pub count: Option<String>,
    pub is_current: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub label: String,
    pub figure: String,
    pub note: String,
    pub href: Option<String>,
    pub is_alarming: bool,
}

/// Stacked bars in a box of 100 by 100.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Chart {
    pub title: String,
    /// Each with its label and total, and its bars as an SVG path.
    pub series: Vec<(String, String)>,
    pub peak: String,
    pub first: String,
    pub last: String,
}

/// A list's filters and its search.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SearchBar {
    pub filters: Vec<Link>,
    /// The address that the search's text is appended to.
    pub action: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Table {
    pub label: String,
    pub columns: Vec<String>,
    /// Each row is a card, headed by its first cell.
    pub is_queue: bool,
    pub rows: Vec<Row>,
    pub if_empty: String,
    /// For the rows that are ticked.
    pub bulk: Vec<ActionButton>,
    pub pages: Vec<Link>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Row {
    /// Unique in the screen. It is what an action on several rows is about.
    pub id: String,
    /// Of the thing that it shows. Empty if it cannot be acted on.
    pub version: String,
    pub cells: Vec<Cell>,
    pub buttons: Vec<ActionButton>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub text: String,
    /// A path of ours, or an http or https address.
    pub href: Option<String>,
    /// Shows the text as a badge.
    pub tone: Option<Tone>,
    /// Small print below.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ActionButton {
    pub action: StaffAction,
    pub label: String,
    pub targets: Vec<String>,
    /// Of the targets, as this screen shows them.
    pub versions: Vec<String>,
    /// Works while its row has the focus.
    pub key: Option<char>,
    pub is_primary: bool,
    /// Without one, a press does it at once.
    pub question: Option<Question>,
}

impl ActionButton {
    pub fn inputs(&self) -> &[Input] {
        self.question.as_ref().map_or(&[], |question| &question.inputs)
    }

    /// Those that its form starts with.
    pub fn values(&self) -> Typed {
        let value = |input: &Input| (input.form_field.code().to_owned(), input.value.clone());
        self.inputs().iter().map(value).collect()
    }
}

impl Part {
    /// Without a table's buttons for several rows.
    pub fn buttons(&self) -> Vec<&ActionButton> {
        match self {
            Self::Tools(buttons, _) => buttons.iter().collect(),
            Self::Table(table) => table.rows.iter().flat_map(|row| &row.buttons).collect(),
            Self::Editor(_, button) => vec![button],
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Question {
    pub title: String,
    pub hint: String,
    pub inputs: Vec<Input>,
    /// The first press only asks what it would do.
    pub is_previewed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Input {
    pub form_field: FormField,
    pub control: Control,
    pub label: String,
    pub hint: String,
    pub value: String,
    pub is_optional: bool,
    /// Values, each with its label: a list's options, or else buttons that fill the field.
    pub choices: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Control {
    Line,
    /// An address, a pattern or a selector.
    Verbatim,
    Paragraphs,
    List,
    File,
    /// A box, whose value is empty unless it is ticked.
    Checkbox,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub message: String,
    pub go_to: Option<String>,
    /// Not all went as asked, or nothing will show for it.
    pub is_warning: bool,
    pub undo: Option<ActionButton>,
    /// What an import would do. Nothing was written.
    pub preview: Option<Vec<(String, Cell)>>,
}

/// What was typed, by the code of its [`contract::moderation::FormField`].
pub type Typed = BTreeMap<String, String>;
