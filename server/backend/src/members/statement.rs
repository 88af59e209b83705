//! The statement of reasons in a mail about a removed deal or a ban (Digital Services Act, article 17).

use contract::statement::StatementOfReasons;
use translation::Translator;

use crate::platform::mail::{MailBlock, Mailer};

/// What follows a decision of staff and their reason: its reach, what led to it, who took it, and its
/// ground. `statement` is `None` for a decision that was taken before these were recorded.
pub(super) fn explanation(
    statement: Option<StatementOfReasons>,
    translator: Translator,
) -> Vec<MailBlock> {
    let say = |id: &str| translator.get(id);
    let mut blocks = vec![MailBlock::Text(say("statement-scope"))];
    let mut decided = say("statement-person");
    if let Some(StatementOfReasons { ground, trigger }) = statement {
        blocks.push(MailBlock::Text(say(&format!("statement-ground-{}", ground.code()))));
        decided = format!("{} {decided}", say(&format!("statement-trigger-{}", trigger.code())));
    }
    blocks.push(MailBlock::Text(decided));
    blocks
}

/// `objection` says where to write.
pub(super) fn redress(objection: &str, mailer: &Mailer, translator: Translator) -> [MailBlock; 2] {
    let terms = [("terms", mailer.page(translator.0, "terms").to_string().into())];
    [
        MailBlock::Text(format!("{objection} {}", translator.get("statement-redress"))),
        MailBlock::Text(translator.with("statement-terms", terms)),
    ]
}
