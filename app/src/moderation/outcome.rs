//! What an action came to, in words.

use contract::translator::Translator;
use service::staff::{ActionRequest, ActionResult};

use super::screen::Outcome;

pub fn of(request: &ActionRequest, result: ActionResult) -> Outcome {
    let translator = Translator(request.language);
    let plain = translator.get(&request.action.message("done"));
    let about = |id, domain: &str| translator.with(id, [("domain", domain.into())]);
    let (more, go_to) = match result {
        ActionResult::Plainly => (None, None),
        ActionResult::SourceAdded(id) => {
            (None, Some(format!("/{}/moderation/source/{id}", request.language)))
        }
        ActionResult::Counted { changed, asked } => {
            let counts = [("changed", changed), ("asked", asked)];
            let counts = counts.map(|(name, count)| (name, translator.number(count).into()));
            (Some(translator.with("staff-done-counted", counts)), None)
        }
        ActionResult::ListedNarrowly { wider } => {
            (Some(about("staff-done-narrow", wider.as_str())), None)
        }
        ActionResult::StillCovered { by } => (Some(about("staff-done-covered", &by)), None),
    };
    Outcome { message: more.map_or(plain.clone(), |more| format!("{plain}. {more}")), go_to }
}
