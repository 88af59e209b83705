//! The dashboard's state in the browser: the screen that is showing, and the action under way.

use std::time::Duration;
use translation::Localize;

use contract::{
    moderation::{FormField, StaffAction},
    problem::Problem,
};
use leptos::{ev, prelude::*, task::spawn_local};
use leptos_router::hooks::use_navigate;
use translation::Translator;

use super::{
    api::{look, perform},
    drafts,
    keys::{self, Bookmark},
    screen::{ActionButton, Cell, Outcome, Part, Screen, Typed},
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
    /// The versions that one's own act named, for the screen that shows its result.
    pub acted_on: StoredValue<Option<Vec<String>>>,
    address: Memo<String>,
    go_to: RwSignal<Option<String>>,
    pub message: RwSignal<Option<Message>>,
    pub trouble: RwSignal<Option<Problem>>,
    /// How many screens were asked for, and the number of the latest that came.
    loads: StoredValue<(u64, u64)>,
    /// What to say of the finished act, once a screen numbered above this one shows its result.
    ended: StoredValue<Option<(u64, Message)>>,
    /// The row that was pressed, to go on from when it has left the queue.
    pressed: StoredValue<Option<Bookmark>>,
}

#[derive(Clone)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
    pub undo: Option<ActionButton>,
}

impl Message {
    fn new(tone: Tone, text: String) -> Self {
        Self { tone, text, undo: None }
    }
}

/// What a form hears of its act.
pub enum Answer {
    /// The screen shows the result.
    Done,
    Previewed(Vec<(String, Cell)>),
    Refused(Problem),
    None,
}

/// The server would use the saved settings, and the screen shows others.
fn needs_saved_settings(button: &ActionButton) -> bool {
    let source = button.targets.first().and_then(|target| target.parse().ok());
    let Some(draft) = source.and_then(drafts::of) else { return false };
    match button.action {
        StaffAction::ApproveSource | StaffAction::BringReadForward => true,
        StaffAction::ReadSource => draft.changed().any(|code| code == FormField::Url.code()),
        _ => false,
    }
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
            acted_on: StoredValue::new(None),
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

    /// The browser's, such as `Europe/Rome`.
    pub fn time_zone(self) -> String {
        use web_sys::js_sys::{Intl::DateTimeFormat, Reflect};
        let options = DateTimeFormat::default().resolved_options();
        let zone = Reflect::get(&options, &"timeZone".into()).ok();
        zone.and_then(|zone| zone.as_string()).unwrap_or_default()
    }

    /// The second click of a double click is no press, wherever it lands.
    pub fn press(self, click: &ev::MouseEvent, button: ActionButton) {
        if click.detail() > 1 || self.is_acting.get_untracked() {
            return;
        }
        if needs_saved_settings(&button) {
            let text = self.translator.get("dashboard-save-first");
            return self.message.set(Some(Message::new(Tone::Bad, text)));
        }
        self.pressed.set_value(Bookmark::of_focus());
        match button.question {
            Some(_) => self.asking.set(Some(button)),
            None => {
                spawn_local(async move { drop(self.act(button, Typed::new(), || false).await) })
            }
        }
    }

    /// A refusal is left to the caller if it still `has_form` to show it in.
    pub async fn act(
        self,
        button: ActionButton,
        typed: Typed,
        has_form: impl Fn() -> bool,
    ) -> Answer {
        if self.is_acting.try_get_untracked() != Some(false) {
            return Answer::None;
        }
        self.is_acting.set(true);
        self.message
            .set(Some(Message::new(Tone::Neutral, self.translator.get("dashboard-working"))));
        let ActionButton { action, targets, versions, .. } = button;
        let answer = perform(action, targets, versions.clone(), typed, self.translator.0).await;
        let (answer, message) = match answer {
            Ok(Outcome { preview: Some(facts), .. }) => {
                self.finish(None);
                return Answer::Previewed(facts);
            }
            Ok(Outcome { message: text, go_to, is_warning, undo, .. }) => {
                keys::close_dialog();
                self.go_to.try_set(go_to);
                let tone = if is_warning { Tone::Neutral } else { Tone::Good };
                (Answer::Done, Message { tone, text, undo })
            }
            Err(Failure(refusal)) if has_form() => {
                self.finish(None);
                return Answer::Refused(refusal);
            }
            Err(Failure(refusal)) => {
                (Answer::None, Message::new(Tone::Bad, refusal.localize(self.translator)))
            }
        };
        let Some((asked, _)) = self.loads.try_get_value() else { return Answer::None };
        self.ended.set_value(Some((asked, message)));
        self.acted_on.set_value(Some(versions));
        self.load_from(self.pressed.try_update_value(Option::take).flatten()).await;
        answer
    }

    fn finish(self, message: Option<Message>) {
        self.message.try_set(message);
        self.is_acting.try_set(false);
    }

    /// `button`, as the screen has it now.
    pub fn fresh(self, button: &ActionButton) -> Option<ActionButton> {
        let is_it =
            |it: &&ActionButton| (it.action, &it.targets) == (button.action, &button.targets);
        let find =
            |screen: &Screen| screen.parts.iter().flat_map(Part::buttons).find(is_it).cloned();
        self.screen.try_with_untracked(find)?
    }

    pub fn open(self, page: String) {
        self.go_to.set(Some(page));
    }

    pub async fn load(self) {
        self.load_from(None).await;
    }

    async fn load_from(self, pressed: Option<Bookmark>) {
        let Some(address) = self.address.try_get_untracked() else { return };
        self.loads.update_value(|(asked, _)| *asked += 1);
        let (number, _) = self.loads.get_value();
        let answer = look(address.clone(), self.translator.0, self.time_zone()).await;
        let is_newest = self.loads.try_update_value(|(_, came)| {
            *came = number.max(*came);
            *came == number
        });
        if is_newest != Some(true) {
            return;
        }
        let ended = self.ended.write_value().take_if(|(asked, _)| number > *asked);
        match ended {
            Some((_, message)) => self.finish(Some(message)),
            None => self.acted_on.set_value(None),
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
            spawn_local(self.load());
        };
        Effect::watch(move || self.address.get(), follow, false);
        let navigate = use_navigate();
        Effect::new(move || _ = self.go_to.get().map(|page| navigate(&page, Default::default())));
        Effect::new(move || {
            // The server rendered the first screen in UTC.
            if self.time_zone() != "UTC" {
                spawn_local(self.load());
            }
            let beats = std::cell::Cell::new(0_u32);
            let beat = move || {
                beats.set(beats.get() + 1);
                let (asked, came) = self.loads.get_value();
                let is_due = beats.get() >= BEATS_TO_A_REFRESH
                    || self.screen.with_untracked(|screen| screen.is_unsettled);
                let is_idle = asked == came && !self.is_acting.get_untracked();
                if is_due && is_idle && !document().hidden() {
                    beats.set(0);
                    spawn_local(self.load());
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
