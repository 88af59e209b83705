//! The dashboard's state in the browser: the screen that is showing, and the action under way.

use std::time::Duration;

use contract::{moderation::StaffAction, problem::Problem, translator::Translator};
use leptos::{ev, prelude::*, task::spawn_local};
use leptos_router::hooks::use_navigate;

use super::{
    api::{look, perform},
    keys::{self, Bookmark},
    screen::{ActionButton, Screen, Typed},
};
use crate::{failure::Failure, layout::Tone, visit::translator};

const BEAT: Duration = Duration::from_secs(1);
/// While nothing is under way.
const BEATS_TO_A_REFRESH: u32 = 5;

#[derive(Clone, Copy)]
pub struct DashboardState {
    pub translator: Translator,
    pub screen: RwSignal<Screen>,
    /// The button whose question is showing.
    pub asking: RwSignal<Option<ActionButton>>,
    /// An act is under way, or the screen does not show its result yet.
    pub is_acting: RwSignal<bool>,
    /// The address of the screen that is showing.
    pub shown: RwSignal<String>,
    /// The source's form differs from what is saved.
    pub is_unsaved: StoredValue<bool>,
    address: Memo<String>,
    go_to: RwSignal<Option<String>>,
    pub message: RwSignal<Option<(Tone, String)>>,
    pub trouble: RwSignal<Option<Problem>>,
    /// How many screens were asked for, and the number of the latest that came.
    loads: StoredValue<(u64, u64)>,
    /// What to say of the finished act, once a screen numbered above this one shows its result.
    ended: StoredValue<Option<(u64, (Tone, String))>>,
    /// The row that was pressed, to go on from when it has left the queue.
    pressed: StoredValue<Option<Bookmark>>,
}

pub fn dashboard() -> DashboardState {
    expect_context()
}

impl DashboardState {
    /// Starts it, for every component below.
    pub fn provide(first: Screen, address: Memo<String>) -> Self {
        let dashboard = Self {
            translator: translator(),
            screen: RwSignal::new(first),
            asking: RwSignal::new(None),
            is_acting: RwSignal::new(false),
            shown: RwSignal::new(address.get_untracked()),
            is_unsaved: StoredValue::new(false),
            address,
            go_to: RwSignal::new(None),
            message: RwSignal::new(None),
            trouble: RwSignal::new(None),
            loads: StoredValue::new((0, 0)),
            ended: StoredValue::new(None),
            pressed: StoredValue::new(None),
        };
        provide_context(dashboard);
        dashboard.keep_current();
        dashboard
    }

    pub fn press(self, button: ActionButton) {
        if self.is_acting.get_untracked() {
            return;
        }
        if button.action == StaffAction::ApproveSource && self.is_unsaved.get_value() {
            return self
                .message
                .set(Some((Tone::Bad, self.translator.get("dashboard-save-first"))));
        }
        self.pressed.set_value(Bookmark::of_focus());
        match button.question {
            Some(_) => self.asking.set(Some(button)),
            None => self.act(button, Typed::new(), None),
        }
    }

    /// A refusal goes to `problem` if there is a form to show it in.
    pub fn act(
        self,
        button: ActionButton,
        typed: Typed,
        problem: Option<RwSignal<Option<Problem>>>,
    ) {
        if self.is_acting.try_get_untracked() != Some(false) {
            return;
        }
        self.is_acting.set(true);
        self.message.set(Some((Tone::Neutral, self.translator.get("dashboard-working"))));
        problem.map(|problem| problem.try_set(None));
        spawn_local(async move {
            let answer = perform(button.action, button.targets, typed, self.translator.0).await;
            let message = match (answer, problem) {
                (Ok(outcome), _) => {
                    if button.action == StaffAction::EditSource {
                        self.is_unsaved.try_set_value(false);
                    }
                    keys::close_dialog();
                    self.go_to.try_set(outcome.go_to);
                    (Tone::Good, outcome.message)
                }
                (Err(Failure(refusal)), Some(problem)) if !problem.is_disposed() => {
                    // The form can be corrected and sent again without waiting for the screen.
                    problem.set(Some(refusal));
                    self.finish(None);
                    return self.load(None).await;
                }
                (Err(Failure(refusal)), _) => (Tone::Bad, refusal.localize(self.translator)),
            };
            let Some((asked, _)) = self.loads.try_get_value() else { return };
            self.ended.set_value(Some((asked, message)));
            self.load(self.pressed.try_update_value(Option::take).flatten()).await;
        });
    }

    fn finish(self, message: Option<(Tone, String)>) {
        self.message.set(message);
        self.is_acting.set(false);
    }

    pub fn open(self, page: String) {
        self.go_to.set(Some(page));
    }

    async fn load(self, pressed: Option<Bookmark>) {
        let Some(address) = self.address.try_get_untracked() else { return };
        self.loads.update_value(|(asked, _)| *asked += 1);
        let (number, _) = self.loads.get_value();
        let answer = look(address.clone(), self.translator.0).await;
        let is_newest = self.loads.try_update_value(|(_, came)| {
            *came = number.max(*came);
            *came == number
        });
        if is_newest != Some(true) {
            return;
        }
        let ended = self.ended.write_value().take_if(|(asked, _)| number > *asked);
        if let Some((_, message)) = ended {
            self.finish(Some(message));
        }
        let trouble = answer.as_ref().err().map(|Failure(problem)| problem.clone());
        if trouble != self.trouble.get_untracked() {
            self.trouble.set(trouble);
        }
        let Ok(screen) = answer else { return };
        let is_same_view = self.shown.with_untracked(|shown| *shown == address);
        if is_same_view && self.screen.with_untracked(|shown| *shown == screen) {
            return;
        }
        let bookmark = match pressed {
            Some(pressed) => Some(pressed.or_successor()),
            None => Bookmark::of_focus(),
        };
        if !is_same_view {
            self.shown.set(address);
        }
        self.screen.set(screen);
        if let Some(bookmark) = bookmark {
            request_animation_frame(|| bookmark.restore());
        }
    }

    /// Follows the address, and the database by asking again while the page can be seen.
    fn keep_current(self) {
        let follow = move |_: &String, _: Option<&String>, _| {
            if !self.is_acting.get_untracked() {
                self.message.set(None);
            }
            keys::close_dialog();
            spawn_local(self.load(None));
        };
        Effect::watch(move || self.address.get(), follow, false);
        let navigate = use_navigate();
        Effect::new(move || _ = self.go_to.get().map(|page| navigate(&page, Default::default())));
        Effect::new(move || {
            let beats = std::cell::Cell::new(0_u32);
            let beat = move || {
                beats.set(beats.get() + 1);
                let (asked, came) = self.loads.get_value();
                let is_due = beats.get() >= BEATS_TO_A_REFRESH
                    || self.screen.with_untracked(|screen| screen.is_unsettled);
                let is_idle = asked == came && !self.is_acting.get_untracked();
                if is_due && is_idle && !document().hidden() {
                    beats.set(0);
                    spawn_local(self.load(None));
                }
            };
            let timer = set_interval_with_handle(beat, BEAT);
            let timer = timer.ok();
            let keys = window_event_listener(ev::keydown, keys::on_key);
            on_cleanup(move || {
                timer.inspect(|timer| timer.clear());
                keys.remove();
            });
        });
    }
}
