//! One source: its health, its settings, and what they find on the page that was read by hand.

use contract::{
    crawl::SourceState,
    domain::Domain,
    moderation::{FormField, PREVIEW_LIFETIME, StaffAction},
    offer::{Field, Offer, Origin},
    problem::Problem,
    selectors::SelectorField,
    translator::Translator,
};
use service::staff::{
    ListQuery, PreviewRobots, ReadEntry, SourceDetail, SourceForm, SourcePreview, SourceTrial,
};

use super::{ScreenBuilder, View};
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
        let Some(SourceDetail { entry, form, reads, doubted_prices, is_being_read_by_hand }) =
            self.session.source(id).await?
        else {
            return Ok(None);
        };
        let builder = self.builder;
        let mut tools =
            vec![builder.button(StaffAction::ReadSource, id).primary(), builder.next_step(&entry)];
        if entry.state != SourceState::Retired {
            tools.push(builder.asking(
                builder.button(StaffAction::RetireSource, id),
                &entry.url,
                Vec::new(),
            ));
        }
        tools.iter_mut().for_each(|tool| tool.key = None);
        let mut parts = Vec::new();
        parts.extend(entry.dried_up.then(|| Part::Notice(Tone::Bad, builder.say("dried-up"))));
        if self.is_listed(&entry.url).await? {
            parts.push(Part::Notice(Tone::Bad, builder.of("outcome", "listed")));
        }
        if doubted_prices > 0 {
            let notice = builder.0.with("staff-doubted", [("count", doubted_prices.into())]);
            let answers = [StaffAction::StrikeDoubted, StaffAction::KeepDoubted]
                .map(|action| builder.asking(builder.button(action, id), "", Vec::new()));
            parts
                .extend([Part::Notice(Tone::Bad, notice), Part::Tools(answers.into(), Vec::new())]);
        }
        parts.push(Part::Facts(vec![
            (builder.of("column", "address"), Cell::new(&entry.url).linked(&entry.url)),
            (builder.of("column", "state"), builder.source_state(&entry)),
            (builder.of("column", "last-read"), builder.health(&entry)),
        ]));
        parts.push(Part::Tools(tools, Vec::new()));
        parts.extend(
            is_being_read_by_hand.then(|| Part::Notice(Tone::Neutral, builder.say("reading"))),
        );
        let save =
            builder.asking(builder.button(StaffAction::EditSource, id), "", inputs(builder, form));
        parts.push(Part::Editor(id, save));
        parts.extend(history(builder, &reads));

        let host =
            url::Url::parse(&entry.url).ok().and_then(|url| url.host_str().map(String::from));
        let screen = self.screen(host.unwrap_or(entry.url), parts);
        Ok(Some(Screen { is_unsettled: is_being_read_by_hand, ..screen }))
    }

    async fn is_listed(&self, url: &str) -> Result<bool, Problem> {
        let Ok(host) = url.parse::<Domain>() else { return Ok(false) };
        let entries =
            self.session.blocklist(&ListQuery { text: host.to_string(), after: None }).await?;
        Ok(entries.rows.iter().any(|entry| entry.domain.covers(&host)))
    }
}

fn inputs(builder: ScreenBuilder, form: SourceForm) -> Vec<Input> {
    let input = |form_field, value| builder.input(form_field, Control::Verbatim, value);
    let hinted = |form_field: FormField, value| {
        input(form_field, value).optional(builder.of("hint", form_field.code()))
    };
    let presets = PRESETS.map(|(pattern, name)| (pattern.to_owned(), builder.of("preset", name)));
    let mut inputs = vec![
        input(FormField::Url, form.url),
        Input { choices: presets.into(), ..hinted(FormField::Schedule, form.schedule) },
        hinted(FormField::TimeZone, form.time_zone),
        hinted(FormField::Language, form.language),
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

fn history(builder: ScreenBuilder, reads: &[ReadEntry]) -> Vec<Part> {
    let scheduled = reads.iter().rev().filter(|read| !read.by_hand && read.outcome.is_some());
    let bars: Vec<_> = scheduled.map(|read| (read.at, vec![read.deals.into()])).collect();
    let row = |(index, read): (usize, &ReadEntry)| {
        let cells = vec![
            builder.time(read.at).noted(read.by_hand.then(|| builder.say("by-hand"))),
            builder.outcome(read.outcome, read.status),
            Cell::new(builder.0.number(read.offers)),
            Cell::new(builder.0.number(read.deals)),
        ];
        Row::new(format!("read-{index}"), cells, Vec::new())
    };
    let columns = ["time", "outcome", "offers", "deals"];
    let mut parts = vec![Part::Heading(builder.say("reads"))];
    parts.extend(builder.chart("chart-deals", &[builder.of("column", "deals")], &bars));
    parts.push(Part::Table(builder.table(
        builder.say("reads"),
        &columns,
        reads.iter().enumerate().map(row),
    )));
    parts
}

/// A flaw in the form is a result too, since half-typed settings are tried all the time.
pub fn trial(
    trial: Result<SourceTrial, Problem>,
    translator: Translator,
) -> Result<Vec<Part>, Problem> {
    let builder = ScreenBuilder(translator);
    let SourceTrial { next_reads, preview } = match trial {
        Err(Problem::Invalid(flaws)) => {
            let named = flaws.iter().map(|(form_field, flaw)| {
                Part::Notice(
                    Tone::Bad,
                    format!("{} — {}", builder.of("field", form_field), flaw.localize(translator)),
                )
            });
            return Ok(named.collect());
        }
        other => other?,
    };
    let times: Vec<_> = next_reads.into_iter().map(|time| translator.date_and_time(time)).collect();
    let mut parts = vec![
        Part::Heading(builder.say("next-reads")),
        Part::Text(times.join("\n")),
        Part::Heading(builder.say("preview")),
    ];
    match preview {
        Some(preview) => parts.extend(previewed(builder, preview)),
        None => {
            let span = [("span", translator.duration(PREVIEW_LIFETIME))];
            parts.push(Part::Text(builder.with("no-preview", span)));
        }
    }
    Ok(parts)
}

fn previewed(builder: ScreenBuilder, preview: SourcePreview) -> [Part; 2] {
    let deals = preview.offers.iter().filter(|(_, is_deal)| *is_deal).count();
    let shown = (preview.offers.len() > OFFERS_SHOWN)
        .then(|| builder.with("first-shown", [("count", builder.0.number(OFFERS_SHOWN))]));
    let facts = [
        ("outcome", builder.outcome(Some(preview.outcome), preview.status)),
        ("robots", preview.robots.map(|verdict| robots(builder, verdict)).unwrap_or_default()),
        ("offers", Cell::new(builder.0.number(preview.offers.len())).noted(shown)),
        ("deals", Cell::new(builder.0.number(deals))),
        ("next-page", Cell::new(preview.next_page.unwrap_or_default())),
    ];
    let rows =
        preview.offers.iter().take(OFFERS_SHOWN).enumerate().map(|(index, (found, is_deal))| {
            Row::new(format!("offer-{index}"), offer(builder, found, *is_deal), Vec::new())
        });
    let columns = ["title", "price", "previous-price", "discount", "addresses"];
    [
        Part::Facts(facts.map(|(name, value)| (builder.of("column", name), value)).into()),
        Part::Table(builder.table(builder.say("preview"), &columns, rows)),
    ]
}

fn robots(builder: ScreenBuilder, verdict: PreviewRobots) -> Cell {
    let cell = match verdict.allowed {
        true => Cell::badge(Tone::Good, builder.say("robots-allows")),
        false => Cell::badge(Tone::Bad, builder.say("robots-forbids")),
    };
    let group = verdict.group.map(|group| format!("User-agent: {group}"));
    let delay = verdict.crawl_delay.map(|delay| format!("Crawl-delay: {delay}"));
    let lines: Vec<_> = group.into_iter().chain(delay).collect();
    cell.noted(if lines.is_empty() { builder.say("robots-no-rules") } else { lines.join("\n") })
}

fn offer(builder: ScreenBuilder, offer: &Offer, is_deal: bool) -> Vec<Cell> {
    let origin = |field| offer.origins.get(&field).map(|origin| origin_name(builder, *origin));
    let cell = |text: Option<String>, field| {
        text.map_or_else(|| Cell::new("–"), |text| Cell::new(text).noted(origin(field)))
    };
    let price = |amount| builder.0.price(amount, offer.currency);
    let percent = offer.discount_percent().map(|percent| {
        builder.0.with("percent", [("number", builder.0.number(percent.normalize()).into())])
    });
    let discount = match (percent, is_deal) {
        (Some(percent), true) => Cell::badge(Tone::Good, percent)
            .noted(origin(Field::Discount).unwrap_or_else(|| builder.of("origin", "computed"))),
        _ => Cell::new(builder.say("no-deal")),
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

fn origin_name(builder: ScreenBuilder, origin: Origin) -> String {
    match origin {
        Origin::JsonLd => "JSON-LD".into(),
        Origin::Microdata => "Microdata".into(),
        Origin::Rdfa => "RDFa".into(),
        Origin::OpenGraph => "Open Graph".into(),
        Origin::Selector => builder.of("origin", "selector"),
        Origin::MerchantFeed => builder.of("origin", "feed"),
        Origin::ShopApi => builder.of("origin", "api"),
        Origin::EmbeddedJson => builder.of("origin", "json"),
        Origin::Markup => builder.of("origin", "markup"),
    }
}
