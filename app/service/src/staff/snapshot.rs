//! A thing that staff act on, as it stands at one moment. Its version tells whether a screen still
//! shows the present, and two snapshots give the audit log its old and new values.

use std::{
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    str::FromStr,
};
use translation::Localize;

use contract::moderation::{Attribute, ValueChange};
use translation::Translator;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Deal(i64),
    Source(i64),
    Account(i64),
    Request(i64),
    /// An entry of the do-not-fetch list.
    BlocklistEntry(String),
    Takedown(String),
    Template(String),
    Fetching,
}

/// The audit log stores this spelling.
impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(id) => write!(f, "deal:{id}"),
            Self::Source(id) => write!(f, "source:{id}"),
            Self::Account(id) => write!(f, "account:{id}"),
            Self::Request(id) => write!(f, "request:{id}"),
            Self::BlocklistEntry(domain) => write!(f, "listing:{domain}"),
            Self::Takedown(domain) => write!(f, "takedown:{domain}"),
            Self::Template(name) => write!(f, "template:{name}"),
            Self::Fetching => write!(f, "fetching:"),
        }
    }
}

impl FromStr for Subject {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        let (kind, name) = key.split_once(':').ok_or(())?;
        let id = || name.parse().map_err(drop);
        Ok(match kind {
            "deal" => Self::Deal(id()?),
            "source" => Self::Source(id()?),
            "account" => Self::Account(id()?),
            "request" => Self::Request(id()?),
            "listing" => Self::BlocklistEntry(name.to_owned()),
            "takedown" => Self::Takedown(name.to_owned()),
            "template" => Self::Template(name.to_owned()),
            "fetching" => Self::Fetching,
            _ => return Err(()),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub subject: Subject,
    /// What a person would call it.
    pub name: String,
    /// The same attributes in the same order for every subject of a kind. Empty is not set.
    values: Vec<(Attribute, String)>,
}

impl Snapshot {
    pub fn new(subject: Subject, name: impl Into<String>) -> Self {
        Self { subject, name: name.into(), values: Vec::new() }
    }

    pub fn with(self, attribute: Attribute, value: impl ToString) -> Self {
        self.with_optional(attribute, Some(value))
    }

    pub fn with_optional(mut self, attribute: Attribute, value: Option<impl ToString>) -> Self {
        self.values.push((attribute, value.map(|value| value.to_string()).unwrap_or_default()));
        self
    }

    /// As it was before it existed.
    pub fn blank(&self) -> Self {
        let values = self.values.iter().map(|(attribute, _)| (*attribute, String::new()));
        Self { values: values.collect(), ..self.clone() }
    }

    /// The subject, and a hash of each value.
    pub fn version(&self) -> String {
        let hashes: Vec<_> = self.values.iter().map(|(_, value)| hash(value)).collect();
        format!("{} {}", self.subject, hashes.join("."))
    }

    /// In words, what is no longer as in this subject's version among `versions`. `None` if nothing
    /// is. Without a version there, none of its values was seen.
    pub fn changed_since(&self, versions: &[String], translator: Translator) -> Option<String> {
        let own = format!("{} ", self.subject);
        let seen = versions.iter().find_map(|version| version.strip_prefix(&own));
        // A version that an earlier release stored for Undo lacks the attributes added since.
        let unset = hash("");
        let mut seen =
            seen.into_iter().flat_map(|it| it.split('.').chain(std::iter::repeat(&*unset)));
        let changed = self.values.iter().filter(|(_, value)| seen.next() != Some(&hash(value)));
        let said = |(attribute, value): &(Attribute, String)| {
            let (name, value) =
                (attribute.localize(translator), attribute.value(value, translator));
            translator.with("staff-now", [("name", name.into()), ("value", value.into())])
        };
        let changes = Vec::from_iter(changed.map(said)).join("; ");
        let parts = [("name", self.name.as_str().into()), ("changes", changes.as_str().into())];
        (!changes.is_empty()).then(|| translator.with("staff-stale", parts))
    }

    pub fn changes_to(&self, after: &Self) -> Vec<ValueChange> {
        let pairs = self.values.iter().zip(&after.values).filter(|(old, new)| old != new);
        let change = |((attribute, old), (_, new)): (&(Attribute, String), &(_, String))| {
            ValueChange { attribute: *attribute, old: old.clone(), new: new.clone() }
        };
        pairs.map(change).collect()
    }
}

/// Should another build hash otherwise, a screen from before it is only told to look again.
fn hash(value: &str) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:x}", hasher.finish() >> 24)
}
