//! One source: its health, its settings, and what they find on the page that was read by hand.

use contract::{
    crawl::SourceState,
    domain::Domain,
    moderation::{
        Blank, Deed, PREVIEW_LIFETIME, Preview, ReadEntry, RobotsVerdict, Search, SourceDetail,
        SourceForm, Trial,
    },
    offer::{Field, Offer, Origin},
    problem::Problem,
    selectors::SelectorField,
    words::Words,
};

use super::{Pen, View};
use crate::{
    layout::Tone,
    moderation::screen::{Cell, Control, Input, Part, Row, Screen},
};

const PRESETS: [(&str, &str); 4] = [
    ("0 * * * *", "hourly"),
    ("0 */6 * * *", "six-hourly"),
    ("0 4 * * *", "daily"),
    ("0 4 * * 1", "weekly"),
];
const OFFERS_SHOWN: usize = 100;

impl View<'_> {
    pub(super) async fn source(&self, id: i64) -> Result<Option<Screen>, Problem> {
        let Some(SourceDetail { entry, form, reads, is_being_read_by_hand }) =
            self.desk.source(id).await?
        else {
            return Ok(None);
        };
        let pen = self.pen;
        let mut tools = vec![pen.command(Deed::ReadSource, id).primary(), pen.next_step(&entry)];
        if entry.state != SourceState::Retired {
            tools.push(pen.asking(pen.command(Deed::RetireSource, id), &entry.url, Vec::new()));
        }
        tools.iter_mut().for_each(|tool| tool.key = None);
        let mut parts = Vec::new();
        parts.extend(entry.dried_up.then(|| Part::Notice(Tone::Bad, pen.say("dried-up"))));
        if self.is_listed(&entry.url).await? {
            parts.push(Part::Notice(Tone::Bad, pen.of("outcome", "listed")));
        }
        parts.push(Part::Facts(vec![
            (pen.of("column", "address"), Cell::new(&entry.url).linked(&entry.url)),
            (pen.of("column", "state"), pen.source_state(&entry)),
            (pen.of("column", "last-read"), pen.health(&entry)),
        ]));
        parts.push(Part::Tools(tools, Vec::new()));
        parts
            .extend(is_being_read_by_hand.then(|| Part::Notice(Tone::Neutral, pen.say("reading"))));
        let save = pen.asking(pen.command(Deed::EditSource, id), "", inputs(pen, form));
        parts.push(Part::Editor(id, save));
        parts.extend(history(pen, &reads));

        let host =
            url::Url::parse(&entry.url).ok().and_then(|url| url.host_str().map(String::from));
        let screen = self.screen(host.unwrap_or(entry.url), parts);
        Ok(Some(Screen { is_unsettled: is_being_read_by_hand, ..screen }))
    }

    async fn is_listed(&self, url: &str) -> Result<bool, Problem> {
        let Ok(host) = url.parse::<Domain>() else { return Ok(false) };
        let entries = self.desk.blocklist(&Search { text: host.to_string(), after: None }).await?;
        Ok(entries.rows.iter().any(|entry| entry.domain.covers(&host)))
    }
}

fn inputs(pen: Pen, form: SourceForm) -> Vec<Input> {
    let input = |blank, value| pen.input(blank, Control::Verbatim, value);
    let hinted = |blank: Blank, value| input(blank, value).optional(pen.of("hint", blank.code()));
    let presets = PRESETS.map(|(pattern, name)| (pattern.to_owned(), pen.of("preset", name)));
    let mut inputs = vec![
        input(Blank::Url, form.url),
        Input { choices: presets.into(), ..hinted(Blank::Schedule, form.schedule) },
        hinted(Blank::TimeZone, form.time_zone),
        hinted(Blank::Language, form.language),
    ];
    inputs.extend(SelectorField::ALL.map(|field| {
        let css = form.selectors.get(&field).cloned().unwrap_or_default();
        match field {
            SelectorField::Item => hinted(field.into(), css),
            _ => input(field.into(), css).optional(String::new()),
        }
    }));
    inputs
}

fn history(pen: Pen, reads: &[ReadEntry]) -> Vec<Part> {
    let scheduled = reads.iter().rev().filter(|read| !read.by_hand && read.outcome.is_some());
    let bars: Vec<_> = scheduled.map(|read| (read.at, vec![read.deals.into()])).collect();
    let row = |(index, read): (usize, &ReadEntry)| {
        let cells = vec![
            pen.time(read.at).noted(read.by_hand.then(|| pen.say("by-hand"))),
            pen.outcome(read.outcome, read.status),
            Cell::new(pen.0.number(read.offers)),
            Cell::new(pen.0.number(read.deals)),
        ];
        Row::new(format!("read-{index}"), cells, Vec::new())
    };
    let columns = ["time", "outcome", "offers", "deals"];
    let mut parts = vec![Part::Heading(pen.say("reads"))];
    parts.extend(pen.chart("chart-deals", &[pen.of("column", "deals")], &bars));
    parts.push(Part::Table(pen.table(
        pen.say("reads"),
        &columns,
        reads.iter().enumerate().map(row),
    )));
    parts
}

/// A flaw in the form is a result too, since half-typed settings are tried all the time.
pub fn trial(trial: Result<Trial, Problem>, words: Words) -> Result<Vec<Part>, Problem> {
    let pen = Pen(words);
    let Trial { next_reads, preview } = match trial {
        Err(Problem::Invalid(flaws)) => {
            let named = flaws.iter().map(|(blank, flaw)| {
                Part::Notice(
                    Tone::Bad,
                    format!("{} — {}", pen.of("blank", blank), flaw.worded(words)),
                )
            });
            return Ok(named.collect());
        }
        other => other?,
    };
    let times: Vec<_> = next_reads.into_iter().map(|time| words.date_and_time(time)).collect();
    let mut parts = vec![
        Part::Heading(pen.say("next-reads")),
        Part::Text(times.join("\n")),
        Part::Heading(pen.say("preview")),
    ];
    match preview {
        Some(preview) => parts.extend(previewed(pen, preview)),
        None => {
            let span = [("span", words.duration(PREVIEW_LIFETIME))];
            parts.push(Part::Text(pen.with("no-preview", span)));
        }
    }
    Ok(parts)
}

fn previewed(pen: Pen, preview: Preview) -> [Part; 2] {
    let deals = preview.offers.iter().filter(|(_, is_deal)| *is_deal).count();
    let shown = (preview.offers.len() > OFFERS_SHOWN)
        .then(|| pen.with("first-shown", [("count", pen.0.number(OFFERS_SHOWN))]));
    let facts = [
        ("outcome", pen.outcome(Some(preview.outcome), preview.status)),
        ("robots", preview.robots.map(|verdict| robots(pen, verdict)).unwrap_or_default()),
        ("offers", Cell::new(pen.0.number(preview.offers.len())).noted(shown)),
        ("deals", Cell::new(pen.0.number(deals))),
        ("next-page", Cell::new(preview.next_page.unwrap_or_default())),
    ];
    let rows =
        preview.offers.iter().take(OFFERS_SHOWN).enumerate().map(|(index, (found, is_deal))| {
            Row::new(format!("offer-{index}"), offer(pen, found, *is_deal), Vec::new())
        });
    let columns = ["title", "price", "previous-price", "discount", "addresses"];
    [
        Part::Facts(facts.map(|(name, value)| (pen.of("column", name), value)).into()),
        Part::Table(pen.table(pen.say("preview"), &columns, rows)),
    ]
}

fn robots(pen: Pen, verdict: RobotsVerdict) -> Cell {
    let cell = match verdict.allowed {
        true => Cell::badge(Tone::Good, pen.say("robots-allows")),
        false => Cell::badge(Tone::Bad, pen.say("robots-forbids")),
    };
    let group = verdict.group.map(|group| format!("User-agent: {group}"));
    let delay = verdict.crawl_delay.map(|delay| format!("Crawl-delay: {delay}"));
    let lines: Vec<_> = group.into_iter().chain(delay).collect();
    cell.noted(if lines.is_empty() { pen.say("robots-no-rules") } else { lines.join("\n") })
}

fn offer(pen: Pen, offer: &Offer, is_deal: bool) -> Vec<Cell> {
    let origin = |field| offer.origins.get(&field).map(|origin| origin_name(pen, *origin));
    let cell = |text: Option<String>, field| {
        text.map_or_else(|| Cell::new("–"), |text| Cell::new(text).noted(origin(field)))
    };
    let price = |amount| pen.0.price(amount, offer.currency);
    let percent = offer.discount_percent().map(|percent| {
        pen.0.with("percent", [("number", pen.0.number(percent.normalize()).into())])
    });
    let discount = match (percent, is_deal) {
        (Some(percent), true) => Cell::badge(Tone::Good, percent)
            .noted(origin(Field::Discount).unwrap_or_else(|| pen.of("origin", "computed"))),
        _ => Cell::new(pen.say("no-deal")),
    };
    let addresses = [(&offer.url, Field::Url), (&offer.image_url, Field::Image)];
    let addresses = addresses.into_iter().filter_map(|(url, field)| {
        Some(format!("{} · {}", url.as_ref()?, origin(field).unwrap_or_default()))
    });
    vec![
        cell(offer.title.clone(), Field::Title),
        cell(offer.price.map(price), Field::Price),
        cell(offer.previous_price.map(price), Field::PreviousPrice),
        discount,
        Cell::default().noted(addresses.collect::<Vec<_>>().join("\n")),
    ]
}

fn origin_name(pen: Pen, origin: Origin) -> String {
    match origin {
        Origin::JsonLd => "JSON-LD".into(),
        Origin::Microdata => "Microdata".into(),
        Origin::Rdfa => "RDFa".into(),
        Origin::OpenGraph => "Open Graph".into(),
        Origin::Selector => pen.of("origin", "selector"),
        Origin::MerchantFeed => pen.of("origin", "feed"),
        Origin::ShopApi => pen.of("origin", "api"),
        Origin::EmbeddedJson => pen.of("origin", "json"),
        Origin::Markup => pen.of("origin", "markup"),
    }
}
