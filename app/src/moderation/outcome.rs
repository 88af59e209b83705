//! What an action came to, in words.

use contract::moderation::StaffAction;
use jiff::tz::TimeZone;
use model::domain::Domain;
use service::staff::{ActionRequest, ActionResult, DealOutcome, ImportPreview, WwwRows};
use translation::Localize;
use translation::Translator;

use super::{
    screen::{ActionButton, Cell, Outcome},
    screens::ScreenBuilder,
};

/// Of those in a selection that something must be said about.
const DEALS_NAMED: usize = 5;
static UTC: TimeZone = TimeZone::UTC;

pub fn of(request: &ActionRequest, result: ActionResult) -> Outcome {
    let translator = Translator(request.language);
    let builder = ScreenBuilder(translator, &UTC);
    let (mut is_warning, mut undo, mut preview) = (false, None, None);
    let plain = translator.get(&request.action.message("done"));
    let count = |count: u64| ("count", translator.number(count).into());
    let named = |domain: &Domain| ("domain", domain.spelled_out().into());
    let (mut first, mut go_to) = (plain, None);
    let more = match result {
        ActionResult::Done => Vec::new(),
        ActionResult::Unchanged => {
            (first, is_warning) = (translator.get("staff-done-already"), true);
            Vec::new()
        }
        ActionResult::Decided(decided) => {
            let changed = decided.entries.len() as u64;
            // What else these come to goes without saying.
            let removes =
                matches!(request.action, StaffAction::RefuseDeal | StaffAction::ExpireDeal);
            let publishes =
                matches!(request.action, StaffAction::ApproveDeal | StaffAction::RestoreDeal);
            let is_unlisted = |deal: &DealOutcome| !deal.state.is_listed();
            is_warning =
                !decided.stale.is_empty() || publishes && decided.outcomes.iter().any(is_unlisted);
            let targets = decided.entries.iter().map(i64::to_string).collect();
            undo = (request.action != StaffAction::UndoDecision)
                .then(|| ActionButton { targets, ..builder.tool(StaffAction::UndoDecision) });
            let is_of_many = decided.asked > 1;
            let counts = is_of_many.then(|| counted(translator, changed, decided.asked));
            let edits = decided.outcomes.iter().filter(|_| request.action == StaffAction::EditDeal);
            let edits = edits
                .flat_map(|deal| &deal.changes)
                .map(|it| format!("{}.", it.localize(translator)));
            let is_shown =
                |deal: &&DealOutcome| !removes && (!is_of_many || publishes && is_unlisted(deal));
            let states =
                decided.outcomes.iter().filter(is_shown).chain(&decided.others).map(|deal| {
                    let facts = [
                        ("title", deal.title.clone()),
                        ("state", deal.state.for_staff(translator)),
                    ];
                    builder.with("done-state", facts)
                });
            let named = decided.stale.iter().cloned().chain(states).take(DEALS_NAMED);
            counts.into_iter().chain(edits).chain(named).collect()
        }
        ActionResult::NotRead { is_blocklisted } => {
            is_warning = true;
            vec![builder.say(if is_blocklisted { "done-listed" } else { "done-paused" })]
        }
        ActionResult::Previewed(understood) => {
            (first, preview) =
                (builder.say("import-previewed"), Some(import_facts(builder, understood)));
            Vec::new()
        }
        ActionResult::SourceAdded(id) => {
            go_to = Some(format!("/{}/moderation/source/{id}", request.language));
            Vec::new()
        }
        ActionResult::Mergeable([one, other]) => {
            (go_to, is_warning) = (Some(builder.href(&format!("merge/{one}-{other}"))), true);
            Vec::new()
        }
        ActionResult::Merged { deal, entry } => {
            go_to = Some(builder.href(&format!("deal/{deal}")));
            undo = Some(builder.button(StaffAction::UndoDecision, entry));
            Vec::new()
        }
        ActionResult::Imported(file, www) => {
            if file.new == 0 {
                (first, is_warning) = (translator.get("staff-done-already"), true);
            }
            import_account(builder, &file, &www)
        }
        ActionResult::Blocklisted { domain, is_new, state } => {
            if !is_new {
                first = translator.get("staff-done-already");
            }
            let left = state
                .parent_not_blocklisted
                .map(|parent| translator.with("staff-done-narrow", [named(&parent)]));
            let shown = (state.shown_deals > 0)
                .then(|| translator.with("staff-done-shown", [count(state.shown_deals)]));
            [Some(translator.with("staff-done-covers", [named(&domain)])), left, shown]
                .into_iter()
                .flatten()
                .collect()
        }
        ActionResult::TakenDown { domain, hidden, parent } => {
            if hidden.is_none() {
                first = translator.get("staff-done-already");
            }
            let hidden = hidden.map(|hidden| translator.with("staff-done-hidden", [count(hidden)]));
            let left = parent.map(|(parent, shown)| {
                translator.with("staff-done-parent", [named(&parent), count(shown)])
            });
            [Some(translator.with("staff-done-covers", [named(&domain)])), hidden, left]
                .into_iter()
                .flatten()
                .collect()
        }
        ActionResult::StillCovered { by } => {
            vec![translator.with("staff-done-covered", [("domain", by.into())])]
        }
    };
    let message = if more.is_empty() { first } else { format!("{first}. {}", more.join(" ")) };
    Outcome { message, go_to, is_warning, undo, preview }
}

fn import_facts(builder: ScreenBuilder, import: ImportPreview) -> Vec<(String, Cell)> {
    let used = match import.used_columns.join(", ") {
        none if none.is_empty() => builder.say("import-plain"),
        columns => columns,
    };
    let facts = [
        ("used", used),
        ("ignored", import.ignored_columns.join(", ")),
        ("first", import.first_rows.join("\n")),
        ("rows", builder.0.number(import.rows)),
        ("new", builder.0.number(import.new)),
        ("known", builder.0.number(import.rows - import.new)),
        ("skipped", skipped(builder, &import).join("\n")),
    ];
    facts.map(|(name, value)| (builder.of("import", name), Cell::new(value))).into()
}

/// A sentence for each thing that became of some rows.
fn import_account(builder: ScreenBuilder, file: &ImportPreview, www: &WwwRows) -> Vec<String> {
    let counts = [("new", file.new), ("known", file.rows - file.new)];
    let mut said =
        vec![builder.with("done-imported", counts.map(|(name, it)| (name, builder.0.number(it))))];
    said.extend(skipped(builder, file));
    said.extend(of_rows(builder, "done-widened", www.widened, &[]));
    said.extend(of_rows(builder, "done-kept-narrow", www.narrow, &www.first_narrow));
    let ignored = Some(file.ignored_columns.join(", ")).filter(|columns| !columns.is_empty());
    said.extend(ignored.map(|columns| builder.with("done-ignored", [("columns", columns)])));
    said
}

fn skipped(builder: ScreenBuilder, file: &ImportPreview) -> Vec<String> {
    let said = file.skipped.iter().filter_map(|rows| {
        of_rows(builder, &format!("skipped-{}", rows.reason.code()), rows.count, &rows.first)
    });
    said.collect()
}

/// About `count` rows, of which these are the `first`. `None` if there are none.
fn of_rows(builder: ScreenBuilder, id: &str, count: u64, first: &[u32]) -> Option<String> {
    let mut rows: Vec<_> = first.iter().map(u32::to_string).collect();
    rows.extend((count > first.len() as u64).then(|| "…".to_owned()));
    let values = [("count", builder.0.number(count)), ("rows", rows.join(", "))];
    (count > 0).then(|| builder.with(id, values))
}

fn counted(translator: Translator, changed: u64, asked: u64) -> String {
    let counts = [("changed", changed), ("asked", asked)];
    let counts = counts.map(|(name, count)| (name, translator.number(count).into()));
    translator.with("staff-done-counted", counts)
}
