//! The dashboard's views, one function each. They run on the server only.

mod admin;
mod audit_log;
mod builder;
mod catalogue;
mod deal_card;
mod deals;
mod inquiries;
mod lists;
mod merge;
mod overview;
mod product;
mod requests;
mod source;
mod sources;
mod trial;

pub use builder::{ScreenBuilder, zone_named};
use contract::{account::Role, field_error::FieldError, problem::Problem};
pub use lists::BLOCKLIST_CSV_PATH;
use service::staff::{Counts, ListPage, ListQuery, QueueSize, StaffApi};
use translation::Localize;
pub use trial::{origin_name, trial};

use super::screen::{Link, Part, Row, Screen, SearchBar, Table};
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
struct ViewAddress<'a> {
    section: &'a str,
    /// Which of the section's lists, or which source.
    filter: &'a str,
    search: ListQuery,
}

impl<'a> ViewAddress<'a> {
    fn parse(address: &'a str) -> Self {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = path.trim_matches('/');
        let (section, filter) = path.split_once('/').unwrap_or((path, ""));
        let value = |name: &str| {
            let mut pairs = url::form_urlencoded::parse(query.as_bytes());
            pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
        };
        let search = ListQuery { text: value("q").unwrap_or_default(), after: value("after") };
        Self { section, filter, search }
    }
}

/// One request for one view.
struct View<'a> {
    session: &'a dyn StaffApi,
    builder: ScreenBuilder<'a>,
    address: ViewAddress<'a>,
    counts: Counts,
}

pub async fn draw(
    session: &dyn StaffApi,
    address: &str,
    builder: ScreenBuilder<'_>,
) -> Result<Screen, Problem> {
    let mut address = ViewAddress::parse(address);
    let mut notices = Vec::new();
    if address.search.text.chars().count() > SEARCH_CHARACTERS {
        address.search.text = address.search.text.chars().take(SEARCH_CHARACTERS).collect();
        let field_error = FieldError::TooLong { most: SEARCH_CHARACTERS };
        notices.push(Part::Notice(Tone::Bad, field_error.localize(builder.0)));
    }
    let view = View { session, builder, address, counts: session.counts().await? };
    if let Some(since) = view.counts.paused_since {
        let paused = builder.with("paused", [("time", builder.local_time(since))]);
        notices.push(Part::Notice(Tone::Bad, paused));
    }
    if let Some(error) = view.counts.mail_trouble.clone() {
        notices.push(Part::Notice(Tone::Bad, builder.with("mail-trouble", [("error", error)])));
    }
    let mut screen = view.content().await?.unwrap_or_else(|| Screen {
        exists: false,
        ..view.screen(
            builder.0.get("not-found-title"),
            vec![Part::Text(builder.0.get("not-found-text"))],
        )
    });
    screen.parts.splice(0..0, notices);
    Ok(screen)
}

impl View<'_> {
    async fn content(&self) -> Result<Option<Screen>, Problem> {
        let ViewAddress { section, filter, .. } = self.address;
        let parts = match (section, filter) {
            ("", "") => self.overview().await?,
            ("requests", "" | "decided") => return self.requests().await.map(Some),
            ("requests", "templates") => self.templates().await?,
            ("deals", "" | "published" | "refused" | "expired") | ("reports", "") => {
                self.deals().await?
            }
            ("sources", _) if let Some(filter) = sources::filter(filter) => {
                self.sources(filter).await?
            }
            ("source", _) if let Ok(id) = filter.parse() => return self.source(id).await,
            ("deal", _) if let Ok(id) = filter.parse() => return self.product(id).await,
            ("request", _) if let Ok(id) = filter.parse() => return self.inquiry(id).await,
            ("merge", pair) => return self.merge(pair).await,
            ("list", "") => self.blocklist().await?,
            ("takedowns", "") => self.takedowns().await?,
            ("audit", "") => self.audit_log().await?,
            ("admin", "" | "staff") => self.admin().await?,
            _ => return Ok(None),
        };
        Ok(Some(self.screen(self.section_name(section), parts)))
    }

    fn screen(&self, title: String, parts: Vec<Part>) -> Screen {
        let role = if self.session.is_admin() { Role::Admin } else { Role::Moderator };
        let current = match self.address.section {
            "request" => "requests",
            "source" => "sources",
            "deal" | "merge" => "deals",
            section => section,
        };
        let tab = |(section, _): (&str, Role)| Link {
            label: self.section_name(section),
            href: self.builder.href(section),
            count: Some(self.backlog(section).count)
                .filter(|count| *count > 0)
                .map(|count| self.builder.0.number(count)),
            is_current: section == current,
        };
        let tabs = section_roles().filter(|(_, least)| role >= *least).map(tab).collect();
        Screen { title, exists: true, is_unsettled: false, tabs, parts }
    }

    fn section_name(&self, section: &str) -> String {
        self.builder.of("section", if section.is_empty() { "overview" } else { section })
    }

    fn backlog(&self, section: &str) -> QueueSize {
        match section {
            "requests" => self.counts.requests,
            "deals" => self.counts.deals,
            "reports" => self.counts.reports,
            "sources" => self.counts.unapproved_sources,
            _ => QueueSize::default(),
        }
    }

    /// This section's `shelf`, with the search and, for a later page, where that starts.
    fn href(&self, filter: &str, after: Option<&str>) -> String {
        let mut query = url::form_urlencoded::Serializer::new(String::new());
        let text = Some(&*self.address.search.text).filter(|text| !text.is_empty());
        query
            .extend_pairs(text.map(|text| ("q", text)))
            .extend_pairs(after.map(|at| ("after", at)));
        let path = self.builder.href(&format!("{}/{filter}", self.address.section));
        match query.finish().as_str() {
            "" => path,
            query => format!("{path}?{query}"),
        }
    }

    /// `shelves` are paths below the section, each with the end of its message's id.
    fn search_bar(&self, filters: &[(&str, &str)]) -> Part {
        let filters = filters.iter().map(|(filter, name)| Link {
            label: self.builder.of("filter", name),
            href: self.href(filter, None),
            count: None,
            is_current: *filter == self.address.filter,
        });
        Part::SearchBar(SearchBar {
            filters: filters.collect(),
            action: self.builder.href(&format!("{}/{}", self.address.section, self.address.filter)),
            text: self.address.search.text.clone(),
        })
    }

    /// The section's main list.
    fn table<T>(&self, columns: &[&str], page: ListPage<T>, row: impl Fn(T) -> Row) -> Table {
        let ViewAddress { section, filter, search } = &self.address;
        let first = search.after.as_ref().map(|_| ("first-page", None));
        let next = page.next.as_deref().map(|after| ("next-page", Some(after)));
        let pages = first.into_iter().chain(next);
        let link = |(label, after)| self.builder.link(label, self.href(filter, after));
        let if_empty = match search {
            ListQuery { after: Some(_), .. } => "page-emptied",
            ListQuery { text, .. } if text.is_empty() => "nothing",
            _ => "no-match",
        };
        Table {
            if_empty: self.builder.say(if_empty),
            pages: pages.map(link).collect(),
            ..self.builder.table(
                self.section_name(section),
                columns,
                page.rows.into_iter().map(row),
            )
        }
    }
}
