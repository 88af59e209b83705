//! From a pressed command and what was typed for it to an act, and from its result to words.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use contract::{
    account::Role,
    crawl::SourceState,
    domain::Domain,
    language::Language,
    moderation::{
        Act, AdminAct, Blank, DealEdit, Decision, Deed, Desk, Done, PAGE_ROWS, SourceForm,
        StaffFlaw, UPLOAD_BYTES,
    },
    opt_out::parse_note,
    problem::{Flaw, Flaws, Problem},
    selectors::SelectorField,
    submission::{parse_currency, parse_previous_price, parse_price, parse_title},
    words::Words,
};

use super::{Typed, screen::Outcome};

pub struct Order {
    pub deed: Deed,
    pub targets: Vec<String>,
    pub typed: Typed,
    pub language: Language,
}

impl Order {
    pub async fn carry_out(self, desk: &dyn Desk) -> Result<Outcome, Problem> {
        let done = if self.deed.least_role() == Role::Admin {
            let admin = desk.admin()?;
            admin.perform(self.admin_act()?).await?;
            Done::Plainly
        } else {
            desk.perform(self.act()?).await?
        };
        let words = Words(self.language);
        let plain = words.get(&self.deed.message("done"));
        let about = |id, domain: &str| words.with(id, [("domain", domain.into())]);
        let (more, go_to) = match done {
            Done::Plainly => (None, None),
            Done::SourceAdded(id) => {
                (None, Some(format!("/{}/moderation/source/{id}", self.language)))
            }
            Done::Counted { changed, asked } => {
                let counts = [("changed", changed), ("asked", asked)];
                let counts = counts.map(|(name, count)| (name, words.number(count).into()));
                (Some(words.with("desk-done-counted", counts)), None)
            }
            Done::ListedNarrowly { wider } => {
                (Some(about("desk-done-narrow", wider.as_str())), None)
            }
            Done::StillCovered { by } => (Some(about("desk-done-covered", &by)), None),
        };
        Ok(Outcome {
            message: more.map_or(plain.clone(), |more| format!("{plain}. {more}")),
            go_to,
        })
    }

    fn act(&self) -> Result<Act, Problem> {
        let decide = |decision| {
            let reply = self.field(Blank::Reply, parse_note)?;
            Ok::<_, Problem>(Act::Decide { request: self.target()?, decision, reply })
        };
        Ok(match self.deed {
            Deed::AcceptRequest => decide(Decision::List)?,
            Deed::DeclineRequest => decide(Decision::Decline)?,
            Deed::CloseRequest => decide(Decision::CloseNote)?,
            Deed::EditTemplate => {
                let target: String = self.target()?;
                let (decision, language) = target.split_once('-').ok_or(Problem::BadRequest)?;
                let text = self.field(Blank::Reply, parse_note)?;
                Act::SetTemplate { decision: ours(decision)?, language: ours(language)?, text }
            }
            Deed::TakeDown if self.targets.is_empty() => Act::TakeDown(self.typed_domain()?),
            Deed::TakeDown => Act::TakeDown(self.target()?),
            Deed::LiftTakedown => Act::LiftTakedown(self.target()?),
            Deed::List => Act::List(self.typed_domain()?),
            Deed::Unlist => Act::Unlist { domain: self.target()?, reason: self.reason()? },
            Deed::ImportList => Act::ImportList(self.file()?),
            Deed::AddSource => Act::AddSource(source_form(&self.typed)),
            Deed::EditSource => Act::EditSource(self.target()?, source_form(&self.typed)),
            Deed::ReadSource => Act::ReadSource(self.target()?),
            Deed::ApproveSource => Act::SetSourceState(self.target()?, SourceState::Approved),
            Deed::PauseSource => Act::SetSourceState(self.target()?, SourceState::Paused),
            Deed::RetireSource => Act::SetSourceState(self.target()?, SourceState::Retired),
            Deed::ImportSources => Act::ImportSources(self.file()?),
            Deed::ApproveDeal => Act::ApproveDeals(self.ids()?),
            Deed::EditDeal => Act::EditDeal(self.target()?, self.deal_edit()?),
            Deed::RefuseDeal => Act::RefuseDeals { ids: self.ids()?, reason: self.reason()? },
            Deed::ExpireDeal => Act::ExpireDeals(self.ids()?),
            Deed::DismissReports => Act::DismissReports(self.ids()?),
            _ => return Err(Problem::Forbidden),
        })
    }

    fn admin_act(&self) -> Result<AdminAct, Problem> {
        Ok(match self.deed {
            Deed::SetRole => {
                let role = ours(text(&self.typed, Blank::Role))?;
                AdminAct::SetRole { account: self.target()?, role }
            }
            Deed::Ban => AdminAct::Ban { account: self.target()?, reason: self.reason()? },
            Deed::Unban => AdminAct::Unban { account: self.target()? },
            Deed::PauseFetching => AdminAct::PauseFetching(true),
            Deed::ResumeFetching => AdminAct::PauseFetching(false),
            Deed::TestMail => AdminAct::TestMail(self.language),
            _ => return Err(Problem::BadRequest),
        })
    }

    fn target<T: std::str::FromStr>(&self) -> Result<T, Problem> {
        match &self.targets[..] {
            [only] => ours(only),
            _ => Err(Problem::BadRequest),
        }
    }

    fn ids(&self) -> Result<Vec<i64>, Problem> {
        if !(1..=PAGE_ROWS).contains(&self.targets.len()) {
            return Err(Problem::BadRequest);
        }
        self.targets.iter().map(|id| ours(id)).collect()
    }

    fn field<T>(&self, blank: Blank, parse: fn(&str) -> Result<T, Flaw>) -> Result<T, Problem> {
        parse(text(&self.typed, blank)).map_err(|flaw| Problem::in_field(blank.code(), flaw))
    }

    fn reason(&self) -> Result<String, Problem> {
        self.field(Blank::Reason, |typed| parse_note(typed)?.ok_or(Flaw::Missing))
    }

    fn typed_domain(&self) -> Result<Domain, Problem> {
        self.field(Blank::Domain, |typed| Ok(typed.parse()?))
    }

    /// The chosen file or, without one, what was pasted.
    fn file(&self) -> Result<Vec<u8>, Problem> {
        let bytes = match text(&self.typed, Blank::File) {
            "" => text(&self.typed, Blank::Pasted).into(),
            file => BASE64_URL_SAFE_NO_PAD.decode(file).map_err(|_| Problem::BadRequest)?,
        };
        if bytes.len() > UPLOAD_BYTES {
            return Err(Problem::in_field(Blank::File.code(), StaffFlaw::FileTooLarge));
        }
        Ok(bytes)
    }

    fn deal_edit(&self) -> Result<DealEdit, Problem> {
        let (typed, language) = (|blank| text(&self.typed, blank), self.language);
        let mut flaws = Flaws::default();
        let title = flaws.check(Blank::Title.code(), parse_title(typed(Blank::Title)));
        let currency = flaws.check(Blank::Currency.code(), parse_currency(typed(Blank::Currency)));
        let Some(currency) = currency else { return Err(flaws.into()) };
        let price = parse_price(typed(Blank::Price), language, currency);
        let previous =
            parse_previous_price(typed(Blank::PreviousPrice), language, currency, price.ok());
        let price = flaws.check(Blank::Price.code(), price);
        match (title, price, flaws.check(Blank::PreviousPrice.code(), previous)) {
            (Some(title), Some(price), Some(previous_price)) => {
                Ok(DealEdit { title, price, previous_price, currency })
            }
            _ => Err(flaws.into()),
        }
    }
}

/// A value that our own pages put in, so nobody mistyped it.
fn ours<T: std::str::FromStr>(text: &str) -> Result<T, Problem> {
    text.parse().map_err(|_| Problem::BadRequest)
}

fn text(typed: &Typed, blank: Blank) -> &str {
    typed.get(blank.code()).map_or("", String::as_str)
}

pub fn source_form(typed: &Typed) -> SourceForm {
    let get = |blank| text(typed, blank).trim().to_owned();
    let selectors = SelectorField::ALL.into_iter().map(|field| (field, get(field.into())));
    SourceForm {
        url: get(Blank::Url),
        schedule: get(Blank::Schedule),
        time_zone: get(Blank::TimeZone),
        language: get(Blank::Language),
        selectors: selectors.filter(|(_, css)| !css.is_empty()).collect(),
    }
}
