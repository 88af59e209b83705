//! What we hold on a domain, in words. It runs on the server only.

use model::{
    crawl::ReadOutcome,
    shop::{ShopCoverage, ShopProduct},
};
use service::owners::{ListStarts, OwnDeal, OwnRead, OwnSource, ShopOverview};
use translation::Localize;
use translation::Translator;

use crate::layout::sections::{Block, Entry, Link, Section};

/// `token` is one that we made, so it needs no escaping in an address.
pub fn sections(
    overview: ShopOverview,
    token: &str,
    start: ListStarts,
    translator: Translator,
) -> Vec<Section> {
    let ShopOverview { state, sources, coverage, unread, deals, products, next } = overview;
    let words = Words(translator);
    let pages = |list: &str, start: Option<i64>, next: Option<i64>| {
        let newest = start.map(|_| (String::new(), "overview-newest"));
        let older = next.map(|id| (format!("&{list}={id}"), "overview-older"));
        let page =
            |(start, label)| words.link(label, &format!("/bot/record?token={token}{start}#{list}"));
        Block::Links(newest.into_iter().chain(older).map(page).collect())
    };
    let states = [
        Some(if state.blocklisted.is_some() { "overview-listed" } else { "overview-unlisted" }),
        state.takedown.map(|_| "overview-taken-down"),
    ];
    let mut lead =
        Vec::from_iter(states.into_iter().flatten().map(|id| Block::Text(words.say(id))));
    lead.push(Block::Links(vec![
        words.link("page-join", "/bot/join"),
        words.link("page-preview", "/bot/preview"),
        words.link("page-correct", "/bot/correct"),
    ]));
    let troubles = sources.iter().filter_map(|source| words.trouble(source));
    let unread = troubles.chain(unread.into_iter().map(|(url, read_error)| Entry {
        title: url,
        details: vec![
                read_error
                    .map_or_else(|| words.say("overview-incomplete"), |it| words.outcome(it, None)),
            ],
        ..Entry::default()
    }));
    let unread = words.section("unread", unread.collect(), None);
    let sources = sources.into_iter().map(|source| words.source(source)).collect();
    let deals = deals.into_iter().map(|deal| words.deal(deal)).collect();
    let products = products.into_iter().map(|product| words.product(product)).collect();
    vec![
        Section { anchor: "state".to_owned(), title: String::new(), blocks: lead },
        words.section("sources", sources, coverage.map(|it| words.coverage(it))),
        unread,
        words.section("deals", deals, Some(pages("deals", start.deals, next.deals))),
        words.section("products", products, Some(pages("products", start.products, next.products))),
    ]
}

#[derive(Clone, Copy)]
pub struct Words(pub Translator);

impl Words {
    fn say(self, id: &str) -> String {
        self.0.get(id)
    }

    fn link(self, label: &str, path: &str) -> Link {
        Link { label: self.say(label), href: format!("/{}{path}", self.0.0) }
    }

    fn section(self, name: &str, entries: Vec<Entry>, more: Option<Block>) -> Section {
        let list = match entries.is_empty() {
            true => Block::Text(self.say(&format!("overview-{name}-none"))),
            false => Block::Entries(entries),
        };
        let title = self.say(&format!("overview-{name}"));
        Section { anchor: name.to_owned(), title, blocks: [list].into_iter().chain(more).collect() }
    }

    pub fn outcome(self, outcome: ReadOutcome, status: Option<u16>) -> String {
        let text = self.say(&format!("staff-outcome-{}", outcome.code()));
        match status.filter(|status| *status >= 400) {
            Some(status) => format!("{text} ({status})."),
            None => format!("{text}."),
        }
    }

    fn coverage(self, coverage: ShopCoverage) -> Block {
        let ShopCoverage { products, seen_this_week, deals, verified_deals } = coverage;
        let facts = [
            ("staff-coverage-known", products),
            ("staff-coverage-seen", seen_this_week),
            ("overview-current-deals", deals),
            ("staff-coverage-verified", verified_deals),
        ];
        Block::Facts(facts.map(|(label, count)| (self.say(label), self.0.number(count))).into())
    }

    fn source(self, source: OwnSource) -> Entry {
        let kind = self.say(&format!("overview-kind-{}", source.kind.code()));
        let state = self.say(&format!("overview-source-{}", source.state.code()));
        let mut details = vec![format!("{kind} {state}")];
        details.extend(source.last_read.map(|read| {
            let facts = [
                ("time", self.0.date_and_time(read.at)),
                ("outcome", self.outcome(read.outcome, read.status)),
                ("products", self.0.number(read.products)),
                ("deals", self.0.number(read.deals)),
            ];
            self.0.with("overview-last-read", facts.map(|(name, fact)| (name, fact.into())))
        }));
        let lists = [
            ("overview-sections", source.sections),
            ("overview-excluded", source.excluded_sections),
        ];
        for (id, addresses) in lists.into_iter().filter(|(_, it)| !it.is_empty()) {
            details.push(self.0.with(id, [("addresses", addresses.join(", ").into())]));
        }
        Entry { title: source.url, details, links: Vec::new() }
    }

    /// What its last read failed at or is unsure of.
    fn trouble(self, source: &OwnSource) -> Option<Entry> {
        let OwnRead { outcome, status, doubts, .. } = source.last_read.as_ref()?;
        let failure =
            (!ReadOutcome::SOUND.contains(outcome)).then(|| self.outcome(*outcome, *status));
        // A doubt's first sentence says what we saw. Any others are advice for staff.
        let seen = |text: String| text.split_inclusive(". ").next().map(|it| it.trim().to_owned());
        let doubts = doubts.iter().filter_map(|doubt| seen(doubt.localize(self.0)));
        let details = Vec::from_iter(failure.into_iter().chain(doubts));
        (!details.is_empty()).then(|| Entry {
            title: source.url.clone(),
            details,
            links: Vec::new(),
        })
    }

    fn deal(self, OwnDeal { deal, has_page, is_in_lists }: OwnDeal) -> Entry {
        let place = match (has_page, is_in_lists) {
            (true, true) => "overview-deal-listed",
            (true, false) => "overview-deal-ended",
            (false, _) => "overview-deal-hidden",
        };
        let page = format!("/deals/{}", deal.id);
        let links = [
            self.link("overview-deal-page", &page),
            self.link("page-correct", &format!("/bot/correct?url=/{}{page}", self.0.0)),
        ];
        Entry {
            details: vec![deal.summary(self.0), self.say(place)],
            links: links.into_iter().filter(|_| has_page).collect(),
            title: deal.title,
        }
    }

    fn product(self, ShopProduct { id, title, url, price }: ShopProduct) -> Entry {
        let price = price.map(|(amount, currency)| self.0.price(amount, currency));
        let correct = format!("/bot/correct?url=/{}/products/{id}", self.0.0);
        let links = vec![self.link("page-correct", &correct)];
        Entry { title, details: price.into_iter().chain([url]).collect(), links }
    }
}
