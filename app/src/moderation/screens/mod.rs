//! The dashboard's views, one function each. They run on the server only.

mod admin;
mod deals;
mod lists;
mod overview;
mod pen;
mod requests;
mod source;
mod sources;

use contract::{
    account::Role,
    language::Language,
    moderation::{Backlog, Counts, Desk, Page, Search},
    problem::{Flaw, Problem},
    words::Words,
};
use pen::Pen;
pub use source::trial;

use super::screen::{Finder, Link, Part, Row, Screen, Table};
use crate::layout::Tone;

/// Far more than anyone types, and few enough words for one query.
const SEARCH_CHARACTERS: usize = 300;

/// The tabs: each one's path below `/moderation`, and the least role that may open it.
const SECTIONS: [(&str, Role); 9] = [
    ("", Role::Moderator),
    ("requests", Role::Moderator),
    ("deals", Role::Moderator),
    ("reports", Role::Moderator),
    ("sources", Role::Moderator),
    ("list", Role::Moderator),
    ("takedowns", Role::Moderator),
    ("audit", Role::Moderator),
    ("admin", Role::Admin),
];

pub fn section_roles() -> impl Iterator<Item = (&'static str, Role)> {
    SECTIONS.into_iter()
}

/// `/{section}/{shelf}?q=…&after=…`
struct Place<'a> {
    section: &'a str,
    /// Which of the section's lists, or which source.
    shelf: &'a str,
    search: Search,
}

impl<'a> Place<'a> {
    fn parse(address: &'a str) -> Self {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = path.trim_matches('/');
        let (section, shelf) = path.split_once('/').unwrap_or((path, ""));
        let value = |name: &str| {
            let mut pairs = url::form_urlencoded::parse(query.as_bytes());
            pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
        };
        let search = Search { text: value("q").unwrap_or_default(), after: value("after") };
        Self { section, shelf, search }
    }
}

/// One request for one view.
struct View<'a> {
    desk: &'a dyn Desk,
    pen: Pen,
    place: Place<'a>,
    counts: Counts,
}

pub async fn draw(desk: &dyn Desk, address: &str, language: Language) -> Result<Screen, Problem> {
    let (pen, mut place) = (Pen(Words(language)), Place::parse(address));
    let mut notices = Vec::new();
    if place.search.text.chars().count() > SEARCH_CHARACTERS {
        place.search.text = place.search.text.chars().take(SEARCH_CHARACTERS).collect();
        let flaw = Flaw::TooLong { most: SEARCH_CHARACTERS };
        notices.push(Part::Notice(Tone::Bad, flaw.worded(pen.0)));
    }
    let view = View { desk, pen, place, counts: desk.counts().await? };
    if let Some(since) = view.counts.paused_since {
        let paused = pen.with("paused", [("time", pen.0.date_and_time(since))]);
        notices.push(Part::Notice(Tone::Bad, paused));
    }
    let mut screen = view.content().await?.unwrap_or_else(|| Screen {
        exists: false,
        ..view.screen(pen.0.get("not-found-title"), vec![Part::Text(pen.0.get("not-found-text"))])
    });
    screen.parts.splice(0..0, notices);
    Ok(screen)
}

impl View<'_> {
    async fn content(&self) -> Result<Option<Screen>, Problem> {
        let Place { section, shelf, .. } = self.place;
        let parts = match (section, shelf) {
            ("", "") => self.overview().await?,
            ("requests", "" | "decided") => return self.requests().await.map(Some),
            ("requests", "templates") => self.templates().await?,
            ("deals", "" | "published" | "refused") | ("reports", "") => self.deals().await?,
            ("sources", _) if let Some(shelf) = sources::shelf(shelf) => {
                self.sources(shelf).await?
            }
            ("source", _) if let Ok(id) = shelf.parse() => return self.source(id).await,
            ("list", "") => self.blocklist().await?,
            ("takedowns", "") => self.takedowns().await?,
            ("audit", "") => self.audit_log().await?,
            ("admin", "" | "staff") => self.admin().await?,
            _ => return Ok(None),
        };
        Ok(Some(self.screen(self.section_name(section), parts)))
    }

    fn screen(&self, title: String, parts: Vec<Part>) -> Screen {
        let role = if self.desk.admin().is_ok() { Role::Admin } else { Role::Moderator };
        let current = if self.place.section == "source" { "sources" } else { self.place.section };
        let tab = |(section, _): (&str, Role)| Link {
            label: self.section_name(section),
            href: self.pen.href(section),
            count: Some(self.backlog(section).count)
                .filter(|count| *count > 0)
                .map(|count| self.pen.0.number(count)),
            is_current: section == current,
        };
        let tabs = section_roles().filter(|(_, least)| role >= *least).map(tab).collect();
        Screen { title, exists: true, is_unsettled: false, tabs, parts }
    }

    fn section_name(&self, section: &str) -> String {
        self.pen.of("section", if section.is_empty() { "overview" } else { section })
    }

    fn backlog(&self, section: &str) -> Backlog {
        match section {
            "requests" => self.counts.requests,
            "deals" => self.counts.deals,
            "reports" => self.counts.reports,
            "sources" => self.counts.unapproved_sources,
            _ => Backlog::default(),
        }
    }

    /// This section's `shelf`, with the search and, for a later page, where that starts.
    fn href(&self, shelf: &str, after: Option<&str>) -> String {
        let mut query = url::form_urlencoded::Serializer::new(String::new());
        let text = Some(&*self.place.search.text).filter(|text| !text.is_empty());
        query
            .extend_pairs(text.map(|text| ("q", text)))
            .extend_pairs(after.map(|at| ("after", at)));
        let path = self.pen.href(&format!("{}/{shelf}", self.place.section));
        match query.finish().as_str() {
            "" => path,
            query => format!("{path}?{query}"),
        }
    }

    /// `shelves` are paths below the section, each with the end of its message's id.
    fn finder(&self, shelves: &[(&str, &str)]) -> Part {
        let shelves = shelves.iter().map(|(shelf, name)| Link {
            label: self.pen.of("shelf", name),
            href: self.href(shelf, None),
            count: None,
            is_current: *shelf == self.place.shelf,
        });
        Part::Finder(Finder {
            shelves: shelves.collect(),
            action: self.pen.href(&format!("{}/{}", self.place.section, self.place.shelf)),
            text: self.place.search.text.clone(),
        })
    }

    /// The section's main list.
    fn table<T>(&self, columns: &[&str], page: Page<T>, row: impl Fn(T) -> Row) -> Table {
        let Place { section, shelf, search } = &self.place;
        let first = search.after.as_ref().map(|_| ("first-page", None));
        let next = page.next.as_deref().map(|after| ("next-page", Some(after)));
        let pages = first.into_iter().chain(next);
        let link = |(label, after)| self.pen.link(label, self.href(shelf, after));
        Table {
            if_empty: self.pen.say(if search.text.is_empty() { "nothing" } else { "no-match" }),
            pages: pages.map(link).collect(),
            ..self.pen.table(self.section_name(section), columns, page.rows.into_iter().map(row))
        }
    }
}
