//! Short ways to write a screen's parts in one language.

use std::fmt::Write;

use contract::{
    moderation::{FormField, StaffAction},
    opt_out::ScopeChoice,
    statement::Ground,
};
use jiff::{Timestamp, tz::TimeZone};
use model::time::Utc;
use translation::Translator;

use crate::{
    layout::Tone,
    moderation::screen::{
        ActionButton, Cell, Chart, Control, Input, Link, Part, Question, Row, Table,
    },
};

/// Its messages are those whose ids begin with `staff-`, and its times those of the viewer's zone.
#[derive(Clone, Copy)]
pub struct ScreenBuilder<'a>(pub Translator, pub &'a TimeZone);

/// UTC for a name that the system does not know.
pub fn zone_named(name: &str) -> TimeZone {
    TimeZone::get(name).unwrap_or(TimeZone::UTC)
}

impl ScreenBuilder<'_> {
    pub fn say(self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn with<const N: usize>(self, id: &str, arguments: [(&str, String); N]) -> String {
        self.0.with(&format!("staff-{id}"), arguments.map(|(name, text)| (name, text.into())))
    }

    /// The words for one `code` of a closed set.
    pub fn of(self, set: &str, code: &str) -> String {
        self.say(&format!("{set}-{code}"))
    }

    pub fn href(self, path: &str) -> String {
        format!("/{}/moderation/{path}", self.0.0).trim_end_matches('/').to_owned()
    }

    pub fn link(self, label: &str, href: String) -> Link {
        Link { label: self.say(label), href, ..Link::default() }
    }

    /// The same, in another language.
    pub fn for_reader(self, language: model::language::Language) -> Self {
        Self(Translator(language), self.1)
    }

    /// `09:00 CET`
    pub fn clock(self, time: Utc) -> String {
        self.zoned(time).strftime("%H:%M %Z").to_string()
    }

    pub fn local_time(self, time: Utc) -> String {
        self.with(
            "time",
            [("date", self.0.date(self.zoned(time).date())), ("clock", self.clock(time))],
        )
    }

    fn zoned(self, time: Utc) -> jiff::ZonedDateTime {
        Timestamp::from_second(time.0).unwrap_or_default().to_zoned_datetime(self.1.clone())
    }

    pub fn time(self, time: Utc) -> Cell {
        Cell::new(self.local_time(time))
    }

    /// Rounded down to its largest unit.
    pub fn span(self, from: Utc, to: Utc) -> String {
        let (unit, count) = match (to.0 - from.0) / 60 {
            ..2 => return self.say("a-moment"),
            minutes @ 2..120 => ("minutes", minutes),
            minutes @ 120..2_880 => ("hours", minutes / 60),
            minutes => ("days", minutes / 1_440),
        };
        self.0.with(&format!("duration-{unit}"), [("count", count.into())])
    }

    pub fn table(self, label: String, columns: &[&str], rows: impl Iterator<Item = Row>) -> Table {
        let columns = columns.iter().map(|column| self.of("column", column)).collect();
        Table {
            label,
            columns,
            rows: rows.collect(),
            if_empty: self.say("nothing"),
            ..Table::default()
        }
    }

    pub fn button(self, action: StaffAction, target: impl ToString) -> ActionButton {
        ActionButton { targets: vec![target.to_string()], ..self.tool(action) }
    }

    /// A command that is about no row.
    pub fn tool(self, action: StaffAction) -> ActionButton {
        let label = self.0.get(&action.message("label"));
        ActionButton {
            action,
            label,
            targets: Vec::new(),
            versions: Vec::new(),
            key: None,
            is_primary: false,
            question: None,
        }
    }

    /// `command`, asking first. `about` names its row in the question's title.
    pub fn asking(self, button: ActionButton, about: &str, inputs: Vec<Input>) -> ActionButton {
        let title = match about {
            "" => button.label.clone(),
            about => format!("{} · {about}", button.label),
        };
        let hint = self.0.get(&button.action.message("hint"));
        ActionButton {
            question: Some(Question { title, hint, inputs, is_previewed: false }),
            ..button
        }
    }

    pub fn input(self, form_field: FormField, control: Control, value: impl Into<String>) -> Input {
        Input {
            form_field,
            control,
            label: self.of("field", form_field.code()),
            hint: String::new(),
            value: value.into(),
            is_optional: false,
            choices: Vec::new(),
        }
    }

    /// For the statement of reasons that a member is mailed.
    pub fn ground(self) -> Input {
        let list = self.list(FormField::Ground, Ground::ALL.iter().map(|it| it.code()));
        Input { hint: self.say("ground-hint"), ..list }
    }

    /// Its first choice is chosen. Each is worded by the message `staff-{field}-{code}`.
    pub fn list(self, form_field: FormField, codes: impl Iterator<Item = &'static str>) -> Input {
        let choices = codes.map(|code| (code.to_owned(), self.of(form_field.code(), code)));
        let choices = Vec::from_iter(choices);
        let first = choices.first().map(|(code, _)| code.clone()).unwrap_or_default();
        Input { choices, ..self.input(form_field, Control::List, first) }
    }

    /// Offers the whole domain for a name with `www.`, already chosen. `choice` names it, if it is known.
    pub fn whole_domain(self, choice: Option<&ScopeChoice>) -> Input {
        let mut input = self.input(FormField::WholeDomain, Control::Checkbox, "on");
        if let Some(ScopeChoice { whole, typed }) = choice {
            let names = [("whole", whole.spelled_out()), ("typed", typed.spelled_out())];
            input.label = self.with("whole-domain", names);
        }
        input
    }

    pub fn import(self, action: StaffAction) -> ActionButton {
        let file = self.input(FormField::File, Control::File, "");
        let pasted = self.input(FormField::Pasted, Control::Paragraphs, "");
        let mut inputs = vec![file, pasted];
        if action == StaffAction::ImportBlocklist {
            inputs.push(self.whole_domain(None));
        }
        let mut button = self.asking(self.tool(action), "", inputs);
        button.question.iter_mut().for_each(|question| question.is_previewed = true);
        button
    }

    /// Each bar has its time and one count for each of `series`. `None` when all are zero.
    pub fn chart(self, title: &str, series: &[String], bars: &[(Utc, Vec<u64>)]) -> Option<Part> {
        let peak = bars.iter().map(|(_, counts)| counts.iter().sum::<u64>()).max()?;
        if peak == 0 {
            return None;
        }
        let (width, scale) = (100.0 / bars.len() as f64, 100.0 / peak as f64);
        let drawn = series.iter().enumerate().map(|(layer, name)| {
            let (mut path, mut total) = (String::new(), 0);
            for (index, (_, counts)) in bars.iter().enumerate() {
                let base = 100.0 - counts[..layer].iter().sum::<u64>() as f64 * scale;
                let (height, across) = (counts[layer] as f64 * scale, (width * 0.8).min(6.0));
                let left = (index as f64 + 0.5) * width - across / 2.0;
                if counts[layer] > 0 {
                    let _ =
                        write!(path, "M{left:.2} {base:.2}v-{height:.2}h{across:.2}v{height:.2}z");
                }
                total += counts[layer];
            }
            (format!("{name} · {}", self.0.number(total)), path)
        });
        Some(Part::Chart(Chart {
            title: self.say(title),
            series: drawn.collect(),
            peak: self.0.number(peak),
            first: self.local_time(bars.first()?.0),
            last: self.local_time(bars.last()?.0),
        }))
    }
}

impl Cell {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn badge(tone: Tone, text: String) -> Self {
        Self { tone: Some(tone), ..Self::new(text) }
    }

    pub fn linked(self, href: impl Into<String>) -> Self {
        Self { href: Some(href.into()), ..self }
    }

    pub fn noted(self, note: impl Into<Option<String>>) -> Self {
        Self { note: note.into(), ..self }
    }
}

impl Row {
    pub fn new(id: impl ToString, cells: Vec<Cell>, buttons: Vec<ActionButton>) -> Self {
        Self { id: id.to_string(), version: String::new(), cells, buttons }
    }

    /// Its buttons name that version too.
    pub fn versioned(self, version: &str) -> Self {
        let buttons = self.buttons.into_iter().map(|button| button.versioned(version)).collect();
        Self { version: version.to_owned(), buttons, ..self }
    }
}

impl ActionButton {
    pub fn versioned(self, version: &str) -> Self {
        Self { versions: vec![version.to_owned()], ..self }
    }

    pub fn keyed(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }
}

impl Input {
    pub fn optional(self, hint: String) -> Self {
        Self { is_optional: true, hint, ..self }
    }
}
