//! What an action came to, in words.

use contract::{domain::Domain, translator::Translator};
use service::staff::{ActionRequest, ActionResult};

use super::screen::Outcome;

pub fn of(request: &ActionRequest, result: ActionResult) -> Outcome {
    let translator = Translator(request.language);
    let plain = translator.get(&request.action.message("done"));
    let count = |count: u64| ("count", translator.number(count).into());
    let named = |domain: &Domain| ("domain", domain.spelled_out().into());
    let (mut first, mut go_to) = (plain, None);
    let more = match result {
        ActionResult::Plainly => Vec::new(),
        ActionResult::Unchanged => {
            first = translator.get("staff-done-already");
            Vec::new()
        }
        ActionResult::SourceAdded(id) => {
            go_to = Some(format!("/{}/moderation/source/{id}", request.language));
            Vec::new()
        }
        ActionResult::Merged(id) => {
            go_to = Some(format!("/{}/moderation/deal/{id}", request.language));
            Vec::new()
        }
        ActionResult::Counted { changed, asked } => {
            vec![counted(translator, changed, asked)]
        }
        ActionResult::ImportedWww { changed, asked, widened, narrow, rows } => {
            let mut listed: Vec<_> = rows.iter().map(u32::to_string).collect();
            listed.extend((narrow > rows.len() as u64).then(|| "…".to_owned()));
            let say = |id, count: u64| {
                let values = [
                    ("count", translator.number(count).into()),
                    ("rows", listed.join(", ").into()),
                ];
                (count > 0).then(|| translator.with(id, values))
            };
            let mut said = vec![counted(translator, changed, asked)];
            said.extend(say("staff-done-widened", widened));
            said.extend(say("staff-done-kept-narrow", narrow));
            said
        }
        ActionResult::Listed { domain, is_new, state } => {
            if !is_new {
                first = translator.get("staff-done-already");
            }
            let left = state
                .unlisted_parent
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
    Outcome { message, go_to }
}

fn counted(translator: Translator, changed: u64, asked: u64) -> String {
    let counts = [("changed", changed), ("asked", asked)];
    let counts = counts.map(|(name, count)| (name, translator.number(count).into()));
    translator.with("staff-done-counted", counts)
}
