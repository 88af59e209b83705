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
            (Some(counted(translator, changed, asked)), None)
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
            (Some(said.join(" ")), None)
        }
        ActionResult::ListedNarrowly { wider } => {
            (Some(about("staff-done-narrow", wider.as_str())), None)
        }
        ActionResult::StillCovered { by } => (Some(about("staff-done-covered", &by)), None),
    };
    Outcome { message: more.map_or(plain.clone(), |more| format!("{plain}. {more}")), go_to }
}

fn counted(translator: Translator, changed: u64, asked: u64) -> String {
    let counts = [("changed", changed), ("asked", asked)];
    let counts = counts.map(|(name, count)| (name, translator.number(count).into()));
    translator.with("staff-done-counted", counts)
}
