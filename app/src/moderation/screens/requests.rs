//! The owners' requests that need a person, and the templates of the replies.

use contract::{
    language::Language,
    moderation::{
        Blank, DOMAIN_PLACEHOLDER, Decision, Deed, Evidence, NoteWeight, QueuedRequest,
        RequestState, Template,
    },
    problem::Problem,
    words::Words,
};

use super::{Pen, View};
use crate::{
    layout::Tone,
    moderation::screen::{Cell, Command, Control, Part, Row, Screen, Table},
};

const COLUMNS: &[&str] = &["domain", "email", "proof", "dns", "state", "note", "published"];

fn deed(decision: Decision) -> Deed {
    match decision {
        Decision::List => Deed::AcceptRequest,
        Decision::Decline => Deed::DeclineRequest,
        Decision::CloseNote => Deed::CloseRequest,
    }
}

/// Staff's own text, or else the built-in one.
fn template(own: &[Template], decision: Decision, language: Language) -> String {
    match own.iter().find(|own| (own.decision, own.language) == (decision, language)) {
        Some(own) => own.text.clone(),
        None => Pen(Words(language)).with(
            &format!("template-{}", decision.code()),
            [("domain", DOMAIN_PLACEHOLDER.into())],
        ),
    }
}

impl View<'_> {
    pub(super) async fn requests(&self) -> Result<Screen, Problem> {
        let decided = self.place.shelf == "decided";
        let page = self.desk.requests(decided, &self.place.search).await?;
        let templates = self.desk.templates().await?;
        let is_unsettled = !decided && page.rows.iter().any(|request| request.evidence.is_none());
        let table = self.table(COLUMNS, page, |request| self.request(request, decided, &templates));
        let templates = self.pen.link("templates", self.pen.href("requests/templates"));
        let parts = vec![
            self.finder(&[("", "waiting"), ("decided", "decided")]),
            Part::Table(Table { is_queue: true, ..table }),
            Part::Tools(Vec::new(), vec![templates]),
        ];
        Ok(Screen { is_unsettled, ..self.screen(self.section_name("requests"), parts) })
    }

    fn request(&self, request: QueuedRequest, decided: bool, templates: &[Template]) -> Row {
        let (pen, name) = (self.pen, request.domain.spelled_out());
        let decide = |decision, key| {
            let text = template(templates, decision, request.language);
            let reply = pen.input(
                Blank::Reply,
                Control::Paragraphs,
                text.replace(DOMAIN_PLACEHOLDER, &name),
            );
            let hint = pen.with("reply-hint", [("language", request.language.own_name().into())]);
            let command = pen.command(deed(decision), request.id).keyed(key);
            pen.asking(command, &name, vec![reply.optional(hint)])
        };
        let mut commands = match request.state {
            _ if decided => Vec::new(),
            RequestState::WaitingForPerson => {
                vec![decide(Decision::List, 'a').primary(), decide(Decision::Decline, 'r')]
            }
            RequestState::WaitingForPress => {
                vec![decide(Decision::CloseNote, 'c').primary(), decide(Decision::List, 'a')]
            }
            _ => vec![decide(Decision::CloseNote, 'c').primary()],
        };
        let published = if request.taken_down {
            Cell::new(pen.say("taken-down"))
                .linked(pen.href(&format!("takedowns?q={}", request.domain)))
        } else {
            let take_down = pen.command(Deed::TakeDown, &request.domain).keyed('t');
            commands.push(pen.asking(take_down, &name, Vec::new()));
            Cell::new(pen.0.number(request.published_deals))
        };
        let good_if = |good| if good { Tone::Good } else { Tone::Neutral };
        let dns = match request.evidence {
            Some(found) => {
                Cell::badge(good_if(found == Evidence::Found), pen.of("dns", found.code()))
            }
            None if decided => Cell::default(),
            None => Cell::new(pen.of("dns", "asking")),
        };
        let note = request.note.map(|(note, weight): (String, NoteWeight)| {
            Cell::new(note).noted(pen.of("note", weight.code()))
        });
        let proof = pen.say(if request.proved { "proves" } else { "proves-nothing" });
        let cells = vec![
            Cell::new(name).noted(pen.0.date_and_time(request.sent_at)),
            Cell::new(request.email).noted(request.language.own_name().to_owned()),
            Cell::badge(good_if(request.proved), proof),
            dns,
            Cell::new(pen.of("request", request.state.code())),
            note.unwrap_or_default(),
            published,
        ];
        Row::new(request.id, cells, commands)
    }

    pub(super) async fn templates(&self) -> Result<Vec<Part>, Problem> {
        let (pen, own) = (self.pen, self.desk.templates().await?);
        let row = |decision: Decision, language: Language| {
            let (id, text) =
                (format!("{}-{language}", decision.code()), template(&own, decision, language));
            let Command { label: occasion, .. } = pen.tool(deed(decision));
            let hint = pen.with("template-hint", [("mark", DOMAIN_PLACEHOLDER.into())]);
            let input = pen.input(Blank::Reply, Control::Paragraphs, &text).optional(hint);
            let edit = pen.command(Deed::EditTemplate, &id).keyed('e');
            let edit = pen.asking(edit, language.own_name(), vec![input]);
            let cells =
                vec![Cell::new(occasion).noted(language.own_name().to_owned()), Cell::new(text)];
            Row::new(id, cells, vec![edit])
        };
        let rows = Decision::ALL
            .iter()
            .flat_map(|decision| Language::ALL.map(|language| row(*decision, language)));
        let table = pen.table(pen.say("templates"), &["action", "text", "commands"], rows);
        Ok(vec![Part::Heading(pen.say("templates")), Part::Table(table)])
    }
}
