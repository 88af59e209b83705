//! What becomes of a member's deals and votes when their account is deleted.

use sea_orm::{ConnectionTrait, DatabaseTransaction, DbErr};

use super::votes;
use crate::platform::database::sql;

/// Published deals stay, as nobody's.
const ERASURE: [&str; 2] = [
    "DELETE FROM deals WHERE submitted_by = $1
     AND (review <> 'accepted' OR replaces IS NOT NULL OR NOT on_sale AND merged_into IS NULL)",
    "UPDATE deals SET submitted_by = NULL WHERE submitted_by = $1",
];

/// `transaction` holds [`super::submission::SUBMISSIONS_LOCK`].
pub(crate) async fn forget_member(
    transaction: &DatabaseTransaction,
    member: i64,
) -> Result<(), DbErr> {
    votes::withdraw_all(transaction, member).await?;
    for statement in ERASURE {
        transaction.execute_raw(sql(transaction, statement, [member.into()])).await?;
    }
    Ok(())
}
