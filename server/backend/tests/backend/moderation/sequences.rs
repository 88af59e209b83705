//! Two members, two moderators and the crawl do random things to a few products. After each step no
//! member's values are lost, no address is listed twice, and all that anybody was told is true.
//!
//! `DEALSFORME_TEST_SEEDS=100..200` plays other sequences than the usual ones.

use std::collections::{BTreeMap, BTreeSet};

use backend::{deals::Deals, operations::background::housekeeping};
use contract::{
    deal::{Deal, DealOrigin},
    search::Search,
    submission::{DealValues, Submission, SubmissionForm},
};
use fastrand::Rng;
use service::{DealApi, SubmissionApi, staff::QueuedDeal};
use translation::Translator;

use super::{
    submitted::{Member, UNDO_TIME, offer},
    versions::{edit, seeded, seeing},
    *,
};

const PRODUCTS: [&str; 3] = ["lamp", "rug", "vase"];
const STEPS: usize = 70;

/// What the test knows of a member's deal by itself.
#[derive(Default)]
struct SentDeal {
    member: usize,
    /// All that its member sent for it.
    forms: Vec<SubmissionForm>,
    /// The last of them was a change that they then dropped.
    is_last_dropped: bool,
    is_corrected: bool,
    /// The subject of the mail that says what its member last learnt.
    known: Option<&'static str>,
}

struct Moderator {
    session: Box<dyn StaffApi>,
    /// The cards as they last saw them.
    screen: Vec<QueuedDeal>,
}

struct Scenario {
    world: World,
    random: Rng,
    members: [Member; 2],
    moderators: [Moderator; 2],
    sent: BTreeMap<i64, SentDeal>,
    /// As of the last check.
    pages: BTreeMap<i64, Submission>,
    entries: Vec<i64>,
    log: Vec<String>,
    /// The kinds of state and of mail that have come up.
    met: BTreeSet<String>,
}

fn is_as_typed(values: &DealValues, form: &SubmissionForm) -> bool {
    let text = |value: Option<String>| value.unwrap_or_default();
    let terms = values.terms.clone();
    [
        (values.url.clone(), &form.url),
        (values.title.clone(), &form.title),
        (values.price.to_string(), &form.price),
        (text(values.previous_price.map(|it| it.to_string())), &form.previous_price),
        (text(terms.voucher_code), &form.voucher_code),
        (text(terms.conditions), &form.conditions),
        (text(terms.ends_on.map(|day| day.to_string())), &form.ends_on),
    ]
    .iter()
    .all(|(kept, typed)| kept == *typed)
}

/// Of the mail that must tell a member that their deal is out of the lists.
fn removal_subject(state: &DealState) -> Option<&'static str> {
    match state {
        DealState::Refused { .. } => Some("Your deal was refused"),
        DealState::Ended { cause: EndCause::Expired } => Some("Your deal was marked as expired"),
        DealState::Replaced { .. } => Some("Your deal was replaced by another"),
        _ => None,
    }
}

impl Scenario {
    async fn new(seed: u64) -> Self {
        let world = World::new().await;
        let members = [world.member("ana").await, world.member("bo").await];
        let sessions = [world.moderator().await, world.session("noa", Role::Moderator).await];
        for product in PRODUCTS {
            world.shop.serve(&format!("shop.example/p/{product}"), Reply::html(product));
        }
        world.crawled(&*sessions[0], &[("lamp", "40", "")]).await;
        let moderators = sessions.map(|session| Moderator { session, screen: Vec::new() });
        let (sent, pages, entries, met) = Default::default();
        let (random, log) = (Rng::with_seed(seed), vec![format!("seed {seed}")]);
        Self { world, random, members, moderators, sent, pages, entries, log, met }
    }

    #[track_caller]
    fn ensure(&self, holds: bool, what: impl std::fmt::Debug) {
        assert!(holds, "{what:#?}\nafter:\n{}", self.log.join("\n"));
    }

    fn form(&mut self, product: &str) -> SubmissionForm {
        let (random, step) = (&mut self.random, self.log.len());
        let price = format!("{}.00", random.u32(25..35));
        let day = (self.world.clock.now() + random.u32(1..40) * 24 * HOUR).to_string();
        let mut maybe = |one_in: u32, text: String| {
            if random.u32(..one_in) == 0 { text } else { String::new() }
        };
        SubmissionForm {
            title: format!("{product} of step {step}"),
            // That much off is implausible, so that a trusted member's deals wait too.
            previous_price: maybe(4, "900.00".into()),
            voucher_code: maybe(3, format!("CODE{step}")),
            conditions: maybe(2, format!("Condition {step}")),
            ends_on: maybe(3, day[..10].into()),
            ..offer(&format!("p/{product}"), &price)
        }
    }

    /// Returns who acted.
    async fn member_s_step(&mut self) -> usize {
        let who = self.random.usize(..2);
        let own = Vec::from_iter(
            self.pages.values().filter(|it| self.sent[&it.id].member == who).cloned(),
        );
        let own = self.random.choice(own).filter(|_| self.random.u32(..3) > 0);
        let product = PRODUCTS[self.random.usize(..PRODUCTS.len())];
        let (mut form, kind) = (self.form(product), self.random.u32(..8));
        let Member { id: member, submissions } = &self.members[who];
        let (member, mut is_dropped) = (*member, false);
        let (what, result) = match (&own, kind) {
            (None, _) => ("sends", submissions.submit(member, &form).await.map(Some)),
            (Some(own), _)
                if own.state == DealState::Ended { cause: EndCause::Withdrawn } && kind < 6 =>
            {
                ("restores", submissions.restore(member, own.id).await.map(|()| None))
            }
            (Some(own), 0 | 1) => {
                let change = own.change.as_ref().filter(|_| kind == 1);
                is_dropped = change.is_some();
                (
                    "withdraws",
                    submissions
                        .withdraw(member, change.map_or(own.id, |it| it.id))
                        .await
                        .map(|()| None),
                )
            }
            (Some(own), _) => {
                if kind > 2 {
                    form.url.clone_from(&own.shown.url);
                }
                ("edits", submissions.edit(member, own.id, &form).await.map(Some))
            }
        };
        let own = own.map(|own| own.id);
        self.log.push(format!("member {who} {what} {own:?} {form:?}: {result:?}"));
        self.world.check_links().await;
        let deal = match result {
            Ok(Some(id)) => {
                let sent =
                    self.sent.entry(id).or_insert(SentDeal { member: who, ..Default::default() });
                sent.forms.push(form);
                Some(id)
            }
            Ok(None) => own,
            Err(problem) => {
                self.ensure(
                    matches!(problem, Problem::Duplicate(_) | Problem::SubmissionsCapped),
                    problem,
                );
                None
            }
        };
        if let Some(id) = deal {
            let state = self.members[who].own(id).await.state;
            self.sent.entry(id).and_modify(|sent| {
                sent.is_last_dropped =
                    is_dropped || sent.is_last_dropped && !matches!(what, "sends" | "edits");
                sent.known = removal_subject(&state);
            });
        }
        who
    }

    async fn cards(&self, who: usize) -> Vec<QueuedDeal> {
        let mut cards = Vec::new();
        for filter in
            [DealFilter::Waiting, DealFilter::Published, DealFilter::Refused, DealFilter::Expired]
        {
            cards.extend(seeded(&*self.moderators[who].session, filter).await);
        }
        cards
    }

    async fn moderator_s_step(&mut self) {
        use StaffAction::{
            ApproveDeal, EditDeal, ExpireDeal, RefuseDeal, RestoreDeal, UndoDecision,
        };
        let (who, is_fresh) = (self.random.usize(..2), self.random.u32(..5) > 0);
        if is_fresh {
            self.moderators[who].screen = self.cards(who).await;
        }
        let screen = &self.moderators[who].screen;
        let is_for_waiting = self.random.bool() && screen.iter().any(|it| it.state.is_undecided());
        let cards = screen.iter().filter(|it| !is_for_waiting || it.state.is_undecided());
        let Some(card) = self.random.choice(Vec::from_iter(cards.cloned())) else { return };
        let (id, latest) = (card.deal.id, &self.entries[self.entries.len().saturating_sub(2)..]);
        let action = match (&card.state, self.random.u32(..10)) {
            (_, 0 | 1) if !latest.is_empty() => UndoDecision,
            (_, 2) => EditDeal,
            (DealState::Ended { cause: EndCause::Expired }, _) => RestoreDeal,
            (DealState::Waiting { .. }, 3) | (DealState::Listed { .. }, ..7) => RefuseDeal,
            (DealState::Listed { .. }, _) => ExpireDeal,
            _ => ApproveDeal,
        };
        let request = match action {
            UndoDecision => press(action, &Vec::from_iter(self.random.choice(latest)), &[]),
            EditDeal => edit(id, "Corrected", &self.random.u32(25..35).to_string()),
            _ => press(action, &[id], &[(FormField::Reason, "No")]),
        };
        let targets = request.targets.clone();
        let result = self.moderators[who].session.perform(&seeing(&[&card.version], request)).await;
        self.log.push(format!("moderator {who} {action:?} {targets:?}: {result:?}"));
        let done = match result {
            Ok(ActionResult::Decided(done)) => done,
            Ok(ActionResult::Unchanged) | Err(Problem::ActionError(_)) => return,
            other => return self.ensure(false, other),
        };
        if action == EditDeal {
            let id = card.replaces.as_ref().map_or(id, |(original, _)| *original);
            self.sent.entry(id).and_modify(|sent| sent.is_corrected = true);
        }
        let listed = self.listed().await;
        for told in done.outcomes.iter().chain(&done.others) {
            self.ensure(told.state.is_listed() == listed.iter().any(|it| it.id == told.id), told);
        }
        let is_foreseen = action == RestoreDeal || action == ApproveDeal;
        if let Some(effect) = card.if_approved.filter(|_| is_fresh && is_foreseen && !card.crawled)
        {
            let is_replaced =
                |id| done.others.iter().any(|it| it.id == id && !it.state.is_listed());
            let is_so = effect.state.is_listed() == done.outcomes[0].state.is_listed();
            self.ensure(is_so && effect.replaces.is_none_or(is_replaced), effect);
        }
        self.entries.extend(done.entries.into_iter().filter(|_| action != UndoDecision));
    }

    async fn crawl(&mut self) {
        let offers = [("40", ""), ("40", ""), ("40", ""), ("30", "40"), ("38", "40")];
        let products = PRODUCTS.map(|name| {
            let (price, previous) = offers[self.random.usize(..offers.len())];
            (name, price, previous)
        });
        self.log.push(format!("the crawl reads {products:?}"));
        self.world.read(&products).await;
    }

    async fn wait(&mut self) {
        let (World { clock, crawler, database, .. }, days) = (&self.world, self.random.u32(1..15));
        self.log.push(format!("{days} days pass"));
        clock.advance(days * 24 * HOUR);
        backend::deals::refresh(database, clock.now()).await.unwrap();
        housekeeping(crawler, database, clock.now()).await.unwrap();
    }

    fn site(&self) -> Deals {
        let (database, clock) = (self.world.database.clone(), self.world.clock.clone());
        Deals { database, clock, suffixes: Default::default() }
    }

    async fn listed(&self) -> Vec<Deal> {
        self.world.deals().await
    }

    /// `may_change` tells by its member whether the step was allowed to change a deal's values.
    async fn check_values(&mut self, may_change: impl Fn(usize) -> bool) {
        let mut pages = BTreeMap::new();
        for member in &self.members {
            let page = member.submissions.own(member.id, None).await.unwrap();
            pages.extend(page.submissions.into_iter().map(|own| (own.id, own)));
        }
        self.ensure(pages.keys().eq(self.sent.keys()), pages.keys());
        for (own, sent) in pages.values().zip(self.sent.values()) {
            let kept = || [&own.sent].into_iter().chain(own.change.as_ref().map(|it| &it.sent));
            let is_theirs =
                kept().all(|kept| sent.forms.iter().any(|form| is_as_typed(kept, form)));
            let has_last =
                sent.forms.last().is_some_and(|last| kept().any(|it| is_as_typed(it, last)));
            self.ensure(is_theirs && (has_last || sent.is_last_dropped), own);
            let shown = DealValues { category: own.sent.category, ..own.shown.clone() };
            self.ensure(sent.is_corrected || shown == own.sent, own);
            let values = |own: &Submission| {
                let shown = DealValues { category: None, ..own.shown.clone() };
                (own.sent.clone(), shown, own.change.clone().map(|it| it.sent))
            };
            self.ensure(
                may_change(sent.member) || values(&self.pages[&own.id]) == values(own),
                own,
            );
        }
        self.pages = pages;
    }

    async fn check_lists(&mut self) {
        let (listed, site) = (self.listed().await, self.site());
        for (one, other) in
            listed.iter().flat_map(|one| listed.iter().map(move |other| (one, other)))
        {
            let improves = |own: &Deal, shop_s: &Deal| {
                own.needs_voucher && shop_s.origin == DealOrigin::Shop && own.price < shop_s.price
            };
            let is_twice = one.id != other.id && one.url == other.url;
            self.ensure(!is_twice || improves(one, other) || improves(other, one), (one, other));
        }
        let front =
            site.browse(&Search::parse_page("", Language::En).unwrap().0, None).await.unwrap();
        let cards = self.cards(0).await.into_iter().map(|card| (card.deal.id, card.state));
        let states =
            Vec::from_iter(cards.chain(self.pages.values().map(|own| (own.id, own.state.clone()))));
        for (id, state) in states {
            let is_in_front =
                matches!(state, DealState::Listed { place: ListPlace::FrontPage, .. });
            let page = site.detail(id, None).await.unwrap().map(|page| page.deal.id);
            let has_its_page = match state {
                DealState::Listed { .. } => page == Some(id),
                DealState::Replaced { by, origin } => {
                    page == Some(by)
                        && (origin == DealOrigin::Shop || listed.iter().any(|it| it.id == by))
                }
                DealState::Ended { cause } if cause != EndCause::Withdrawn => true,
                _ => page.is_none(),
            };
            let is_true = state.is_listed() == listed.iter().any(|deal| deal.id == id)
                && is_in_front == front.deals.iter().any(|card| card.deal.id == id);
            self.ensure(is_true && has_its_page, (id, &state, page));
            self.met.insert(state.name(Translator(Language::En)));
        }
    }

    /// Each mail is true as it leaves, and nobody is left unaware that their deal was removed.
    async fn check_mail(&mut self) {
        self.world.clock.advance(UNDO_TIME);
        for mail in self.world.mail().await {
            let Some((_, link)) = mail.text.split_once("/account/deals/") else { continue };
            let own = self.pages[&link.lines().next().unwrap().parse().unwrap()].clone();
            self.log.push(format!("mail on {}: {}", own.id, mail.subject));
            let change = own.change.as_ref().map(|change| &change.state);
            let is_true = match &*mail.subject {
                "Your deal is published" | "Your deal is in the lists now" => own.state.is_listed(),
                "The decision on your deal was taken back" => own.state.is_undecided(),
                "Your change was accepted" => own.sent.title != self.sent[&own.id].forms[0].title,
                "Your change was refused" => matches!(change, Some(DealState::Refused { .. })),
                "The decision on your change was taken back" => {
                    change.is_some_and(DealState::is_undecided)
                }
                subject => removal_subject(&own.state) == Some(subject),
            };
            self.ensure(
                is_true && mail.to.contains(["ana@", "bo@"][self.sent[&own.id].member]),
                &own,
            );
            if !mail.subject.contains("change") {
                self.sent.entry(own.id).and_modify(|sent| sent.known = removal_subject(&own.state));
            }
            self.met.insert(mail.subject);
        }
        for own in self.pages.values() {
            let due = removal_subject(&own.state);
            self.ensure(due.is_none() || due == self.sent[&own.id].known, own);
        }
    }

    async fn step(&mut self) {
        match self.random.u32(..20) {
            ..8 => {
                let who = self.member_s_step().await;
                self.check_values(|member| member == who).await;
            }
            8..17 => {
                self.moderator_s_step().await;
                self.check_values(|_| true).await;
            }
            kind => {
                if kind == 19 {
                    self.wait().await
                } else {
                    self.crawl().await
                }
                self.check_values(|_| false).await;
            }
        }
        self.check_lists().await;
        if self.random.bool() {
            self.check_mail().await;
        }
    }
}

#[tokio::test]
async fn no_sequence_of_actions_loses_values_lists_an_address_twice_or_says_what_is_not_so() {
    let seeds = std::env::var("DEALSFORME_TEST_SEEDS").unwrap_or_else(|_| "0..3".into());
    let (from, to) = seeds.split_once("..").unwrap();
    let mut met = BTreeSet::new();
    for seed in from.parse().unwrap()..to.parse().unwrap() {
        let mut scenario = Scenario::new(seed).await;
        for _ in 0..STEPS {
            Box::pin(scenario.step()).await;
        }
        met.extend(scenario.met);
    }
    let states = ["Published", "Refused", "Replaced", "Withdrawn", "Expired", "Ended"];
    for kind in
        states.into_iter().chain(["Your deal was replaced by another", "Your change was accepted"])
    {
        assert!(met.contains(kind), "no sequence came to {kind:?}, only to {met:?}");
    }
}
