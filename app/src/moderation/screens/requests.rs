//! The owners' requests that need a person, and the templates of the replies.

use contract::{
    mail::MailState,
    moderation::{DOMAIN_PLACEHOLDER, FormField, StaffAction},
    opt_out::{Decision, Evidence, NoteTrust, Purpose, RequestState},
    problem::Problem,
};
use model::language::Language;
use service::staff::{QueuedRequest, Template};

use super::{ScreenBuilder, View};
use crate::{
    layout::Tone,
    moderation::screen::{ActionButton, Cell, Control, Part, Row, Screen, Table},
};

pub(super) const COLUMNS: &[&str] =
    &["domain", "email", "proof", "dns", "state", "mail", "note", "published", "about"];

fn action(decision: Decision) -> StaffAction {
    match decision {
        Decision::Accept => StaffAction::AcceptRequest,
        Decision::Decline => StaffAction::DeclineRequest,
        Decision::CloseNote => StaffAction::CloseRequest,
    }
}

/// Staff's own text, or else the built-in one.
fn template(
    builder: ScreenBuilder,
    all: &[Template],
    decision: Decision,
    language: Language,
) -> String {
    let own = all.iter().find(|own| (own.decision, own.language) == (decision, language));
    own.and_then(|own| own.text.clone()).unwrap_or_else(|| {
        let id = format!("template-{}", decision.code());
        builder.for_reader(language).with(&id, [("domain", DOMAIN_PLACEHOLDER.into())])
    })
}

fn needs_evidence(request: &QueuedRequest) -> bool {
    request.inquiry.as_ref().is_none_or(|it| it.purpose != Purpose::Notice && !request.proved)
}

impl View<'_> {
    pub(super) async fn requests(&self) -> Result<Screen, Problem> {
        let decided = self.address.filter == "decided";
        let page = self.session.requests(decided, &self.address.search).await?;
        let templates = self.session.templates().await?;
        let is_asking = |it: &QueuedRequest| it.evidence.is_none() && needs_evidence(it);
        let is_unsettled = !decided && page.rows.iter().any(is_asking);
        let table = self.table(COLUMNS, page, |request| self.request(request, decided, &templates));
        let templates = self.builder.link("templates", self.builder.href("requests/templates"));
        let parts = vec![
            self.search_bar(&[("", "waiting"), ("decided", "decided")]),
            Part::Table(Table { is_queue: true, ..table }),
            Part::Tools(Vec::new(), vec![templates]),
        ];
        Ok(Screen { is_unsettled, ..self.screen(self.section_name("requests"), parts) })
    }

    pub(super) fn request(
        &self,
        request: QueuedRequest,
        decided: bool,
        templates: &[Template],
    ) -> Row {
        let card = self.card(request.clone(), decided, templates);
        match &request.inquiry {
            Some(inquiry) => self.inquiry_card(card, &request, inquiry, decided),
            None => card,
        }
    }

    /// As for a request to stop.
    fn card(&self, request: QueuedRequest, decided: bool, templates: &[Template]) -> Row {
        let needs_evidence = needs_evidence(&request);
        let (builder, name) = (self.builder, request.domain.spelled_out());
        let (state, scope) = (&request.domain_state, || {
            request.choice.as_ref().map(|it| builder.whole_domain(Some(it)))
        });
        let decide = |decision, key| {
            let mut text = template(builder, templates, decision, request.language);
            if decision == Decision::CloseNote && request.note.is_none() {
                text.clear();
            }
            let reply = builder.input(
                FormField::Reply,
                Control::Paragraphs,
                text.replace(DOMAIN_PLACEHOLDER, &name),
            );
            let hint =
                builder.with("reply-hint", [("language", request.language.own_name().into())]);
            let button = builder.button(action(decision), request.id).keyed(key);
            let scope = scope().filter(|_| decision == Decision::Accept);
            builder.asking(button, &name, [reply.optional(hint)].into_iter().chain(scope).collect())
        };
        let mut buttons = match request.state {
            _ if decided => Vec::new(),
            RequestState::WaitingForPerson if state.blocklisted.is_some() => {
                vec![decide(Decision::CloseNote, 'c').primary(), decide(Decision::Accept, 'a')]
            }
            RequestState::WaitingForPerson => {
                vec![decide(Decision::Accept, 'a').primary(), decide(Decision::Decline, 'r')]
            }
            RequestState::WaitingForConfirmation => {
                vec![decide(Decision::CloseNote, 'c').primary(), decide(Decision::Accept, 'a')]
            }
            _ => vec![decide(Decision::CloseNote, 'c').primary()],
        };
        let published = if let Some(takedown) = &state.takedown {
            Cell::new(builder.say("taken-down"))
                .linked(builder.href(&format!("takedowns?q={takedown}")))
        } else {
            let take_down = builder.button(StaffAction::TakeDown, &request.domain).keyed('t');
            buttons.push(builder.asking(take_down, &name, Vec::from_iter(scope())));
            Cell::new(builder.0.number(state.shown_deals))
        };
        let good_if = |good| if good { Tone::Good } else { Tone::Neutral };
        let dns = match request.evidence {
            Some(found) => {
                Cell::badge(good_if(found == Evidence::Found), builder.of("dns", found.code()))
            }
            None if decided || !needs_evidence => Cell::default(),
            None => Cell::new(builder.of("dns", "asking")),
        };
        let note = request.note.map(|(note, weight): (String, NoteTrust)| {
            Cell::new(note).noted(builder.of("note", weight.code()))
        });
        let proof = builder.say(if request.proved { "proves" } else { "proves-nothing" });
        let blocklist_entry = match &state.blocklisted {
            Some(entry) => builder.with("listed-by", [("domain", entry.domain.spelled_out())]),
            None => builder.say("not-listed"),
        };
        let mail = request
            .reply_mail
            .map(|mail| ("reply", mail))
            .or(request.link_mail.map(|mail| ("link", mail)));
        let mail = mail.map(|(kind, mail)| {
            let tone = if mail.has_failed() || mail == MailState::Delayed {
                Tone::Bad
            } else {
                Tone::Neutral
            };
            Cell::badge(tone, builder.of("mail", mail.code())).noted(builder.of("letter", kind))
        });
        let cells = vec![
            Cell::new(name).noted(builder.local_time(request.sent_at)),
            Cell::new(request.email).noted(request.language.own_name().to_owned()),
            Cell::badge(good_if(request.proved), proof),
            dns,
            Cell::new(builder.of("request", request.state.code())).noted(blocklist_entry),
            mail.unwrap_or_default(),
            note.unwrap_or_default(),
            published,
            Cell::default(),
        ];
        Row::new(request.id, cells, buttons).versioned(&request.version)
    }

    pub(super) async fn templates(&self) -> Result<Vec<Part>, Problem> {
        let (builder, own) = (self.builder, self.session.templates().await?);
        let row = |&Template { decision, language, ref version, .. }: &Template| {
            let (id, text) = (
                format!("{}-{language}", decision.code()),
                template(builder, &own, decision, language),
            );
            let ActionButton { label: occasion, .. } = builder.tool(action(decision));
            let hint = builder.with("template-hint", [("mark", DOMAIN_PLACEHOLDER.into())]);
            let input = builder.input(FormField::Reply, Control::Paragraphs, &text).optional(hint);
            let edit = builder.button(StaffAction::EditTemplate, &id).keyed('e');
            let edit = builder.asking(edit, language.own_name(), vec![input]);
            let cells =
                vec![Cell::new(occasion).noted(language.own_name().to_owned()), Cell::new(text)];
            Row::new(id, cells, vec![edit]).versioned(version)
        };
        let rows = own.iter().map(row);
        let table = builder.table(builder.say("templates"), &["action", "text", "actions"], rows);
        Ok(vec![Part::Heading(builder.say("templates")), Part::Table(table)])
    }
}
