//! One source: its health, its settings and its reads.

use contract::{
    moderation::{FormField, StaffAction},
    problem::Problem,
};
use model::{
    category::Category,
    crawl::{SourceKind, SourceState},
    selectors::SelectorField,
};
use service::staff::{ReadEntry, SourceDetail, SourceEntry, SourceForm};
use translation::Localize;

use super::{ScreenBuilder, View};
use crate::{
    layout::Tone,
    moderation::screen::{ActionButton, Cell, Control, Input, Part, Row, Screen},
};

const PRESETS: [(&str, &str); 4] = [
    ("0 * * * *", "hourly"),
    ("0 */6 * * *", "six-hourly"),
    ("0 4 * * *", "daily"),
    ("0 4 * * 1", "weekly"),
];

impl View<'_> {
    pub(super) async fn source(&self, id: i64) -> Result<Option<Screen>, Problem> {
        let Some(source) = self.session.source(id).await? else { return Ok(None) };
        let (builder, entry) = (self.builder, &source.entry);
        let mut parts = notices(builder, &source);
        parts.push(facts(builder, &source));
        parts.push(Part::Tools(tools(builder, entry), Vec::new()));
        let is_loading = source.load.as_ref().is_some_and(|load| load.end.is_none());
        let is_reading = !is_loading && (source.is_being_read_by_hand || source.is_being_read);
        let is_unsettled = is_loading || is_reading;
        parts.extend(is_reading.then(|| Part::Notice(Tone::Neutral, builder.say("reading"))));
        parts.extend(source.load.iter().flat_map(|load| builder.feed_load(load)));
        parts.extend(builder.shop_coverage(&source));
        let sections = builder.sections(&source);
        let save = builder.button(StaffAction::EditSource, id).versioned(&entry.version);
        parts.push(Part::Editor(id, builder.asking(save, "", inputs(builder, source.form))));
        parts.extend(sections);
        parts.extend(history(builder, &source.reads));

        let url = url::Url::parse(&entry.url).ok();
        let host = url.as_ref().and_then(|url| url.host_str()).unwrap_or(&entry.url);
        Ok(Some(Screen { is_unsettled, ..self.screen(host.to_owned(), parts) }))
    }
}

fn notices(builder: ScreenBuilder, source: &SourceDetail) -> Vec<Part> {
    let entry = &source.entry;
    let outcome = entry.last_read.as_ref().and_then(|read| read.outcome);
    let mut parts = builder.warnings(outcome, &entry.doubts);
    parts.extend(entry.dried_up.then(|| Part::Notice(Tone::Bad, builder.say("dried-up"))));
    parts.extend(
        entry.is_blocklisted.then(|| Part::Notice(Tone::Bad, builder.of("outcome", "listed"))),
    );
    if source.doubted_prices > 0 {
        let notice = builder.0.with("staff-doubted", [("count", source.doubted_prices.into())]);
        let answers = [StaffAction::StrikeDoubted, StaffAction::KeepDoubted].map(|action| {
            builder.asking(
                builder.button(action, entry.id).versioned(&entry.version),
                "",
                Vec::new(),
            )
        });
        parts.extend([Part::Notice(Tone::Bad, notice), Part::Tools(answers.into(), Vec::new())]);
    }
    parts
}

fn facts(builder: ScreenBuilder, source: &SourceDetail) -> Part {
    let SourceDetail { entry, shop, form, .. } = source;
    let setting = |field: FormField, known: Option<String>, typed: &str| {
        let value = match known {
            Some(known) => {
                Cell::new(known).noted(typed.is_empty().then(|| builder.say("proposed")))
            }
            None => Cell::new(builder.say("not-known")),
        };
        (builder.of("field", field.code()), value)
    };
    let coverage = entry.last_read.as_ref().filter(|read| read.offers > 0).map(|read| {
        let products = builder.coverage(read.offers as usize, read.stated_total);
        Cell::new(products).noted(read.goes_on.then(|| builder.say("goes-on")))
    });
    Part::Facts(vec![
        (builder.of("column", "address"), Cell::new(&entry.url).linked(&entry.url)),
        (
            builder.of("field", "kind"),
            Cell::new(builder.of("kind", entry.kind.code()))
                .noted(source.method.map(|method| builder.of("method", method.code()))),
        ),
        (builder.of("column", "state"), builder.source_state(entry)),
        (builder.of("column", "last-read"), builder.health(entry)),
        (builder.of("column", "offers"), coverage.unwrap_or_default()),
        setting(FormField::ShopName, shop.name.clone(), &form.shop_name),
        setting(FormField::Country, shop.country.map(Into::into), &form.country),
        setting(FormField::Currency, shop.currency.map(Into::into), &form.currency),
    ])
}

fn tools(builder: ScreenBuilder, source: &SourceEntry) -> Vec<ActionButton> {
    let button = |action| builder.button(action, source.id);
    let is_file = source.kind == SourceKind::File;
    let read = if is_file { builder.load_button(source) } else { button(StaffAction::ReadSource) };
    let mut tools = vec![read.primary()];
    if source.state == SourceState::Approved && !source.is_blocklisted && !is_file {
        tools.push(button(StaffAction::BringReadForward));
    }
    tools.push(ActionButton { key: None, ..builder.next_step(source) });
    if source.state != SourceState::Retired {
        tools.push(builder.asking(button(StaffAction::RetireSource), &source.url, Vec::new()));
    }
    tools.into_iter().map(|tool| tool.versioned(&source.version)).collect()
}

fn inputs(builder: ScreenBuilder, form: SourceForm) -> Vec<Input> {
    let input = |form_field, value| builder.input(form_field, Control::Verbatim, value);
    let hinted = |form_field: FormField, value| {
        input(form_field, value).optional(builder.of("hint", form_field.code()))
    };
    let presets = PRESETS.map(|(pattern, name)| (pattern.to_owned(), builder.of("preset", name)));
    let categories = Category::ALL.iter().map(|it| (it.code().to_owned(), it.localize(builder.0)));
    let mut inputs = vec![
        input(FormField::Url, form.url),
        builder.kind_input(form.kind),
        Input { choices: presets.into(), ..hinted(FormField::Schedule, form.schedule) },
        hinted(FormField::TimeZone, form.time_zone),
        hinted(FormField::Language, form.language),
        Input { control: Control::Line, ..hinted(FormField::ShopName, form.shop_name) },
        hinted(FormField::Seller, form.seller),
        hinted(FormField::Country, form.country),
        input(FormField::Currency, form.currency).optional(builder.say("hint-source-currency")),
        Input {
            choices: [(String::new(), builder.say("no-category"))]
                .into_iter()
                .chain(categories)
                .collect(),
            ..builder.input(FormField::Category, Control::List, form.category)
        },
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
        let doubts: Vec<_> = read.doubts.iter().map(|doubt| doubt.localize(builder.0)).collect();
        let outcome = builder.outcome(read.outcome, read.status, read.left_for.as_deref());
        let cells = vec![
            builder.time(read.at).noted(read.by_hand.then(|| builder.say("by-hand"))),
            outcome.noted((!doubts.is_empty()).then(|| doubts.join("\n"))),
            Cell::new(builder.coverage(read.offers as usize, read.stated_total)),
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
