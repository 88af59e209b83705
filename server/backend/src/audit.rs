//! The record of what staff did. An entry is written in the transaction of the act itself, so
//! neither can exist without the other. In the same transaction, [`Staff::check`] refuses an act on
//! something that has changed since it was on the screen.

use std::ops::Deref;

use contract::{
    account::{Account, Role},
    moderation::{Attribute, StaffAction, ValueChange},
    problem::{ActionError, Problem},
    statement::StatementOfReasons,
};
use jiff::Timestamp;
use model::language::Language;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QueryOrder, entity::prelude::*};
use service::{
    fault::fault,
    staff::{Snapshot, Subject},
};
use translation::Translator;

use crate::platform::database::{Database, Moment, from_json, to_json};

/// Of many things that one entry is about.
const NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "audit_log")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub at: Moment,
    pub actor: String,
    /// A [`StaffAction`]'s code. It stays text, so that the log shows whatever any release wrote.
    pub action: String,
    /// Its name at the time.
    pub subject: String,
    pub reason: Option<String>,
    /// A [`Subject`].
    pub subject_key: Option<String>,
    /// JSON.
    pub changes: Option<String>,
    /// JSON, for the module that can undo the act, until it has.
    pub undo: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub(crate) fn value_changes(&self) -> Result<Vec<ValueChange>, DbErr> {
        Ok(self.changes.as_deref().map(from_json).transpose()?.unwrap_or_default())
    }

    /// `None` unless it was written with [`Record::stating`].
    pub(crate) fn statement(&self) -> Result<Option<StatementOfReasons>, DbErr> {
        let changes = self.value_changes()?;
        let value = |wanted| changes.iter().find(|change| change.attribute == wanted);
        let ground = value(Attribute::Ground).and_then(|it| it.new.parse().ok());
        let trigger = value(Attribute::Trigger).and_then(|it| it.new.parse().ok());
        Ok(ground.zip(trigger).map(|(ground, trigger)| StatementOfReasons { ground, trigger }))
    }
}

/// The right to do what only staff may. Functions that need it take one, and record its use. It
/// comes from the role check or from the command line, and from nowhere else.
#[derive(Clone, Debug)]
pub struct Staff {
    /// `None` at the command line.
    account: Option<Account>,
    /// Of what was on the screen. `None` at the command line, which has no screen.
    versions: Option<Vec<String>>,
    language: Language,
}

/// What has changed since a thing was on the screen, in words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Stale(pub String);

#[derive(Debug, thiserror::Error)]
pub enum StaffError {
    #[error(transparent)]
    Stale(#[from] Stale),
    #[error(transparent)]
    Database(#[from] DbErr),
}

impl From<Stale> for Problem {
    fn from(Stale(changes): Stale) -> Self {
        ActionError::Stale(changes).into()
    }
}

impl From<StaffError> for Problem {
    #[track_caller]
    fn from(error: StaffError) -> Self {
        match error {
            StaffError::Stale(stale) => stale.into(),
            StaffError::Database(cause) => fault(&cause),
        }
    }
}

/// An entry that is still to be written.
pub(crate) struct Record {
    action: StaffAction,
    name: String,
    subject: Option<Subject>,
    reason: Option<String>,
    changes: Vec<ValueChange>,
    undo: Option<String>,
}

impl Record {
    /// Of something that has no page to link to.
    pub fn named(action: StaffAction, name: impl Into<String>) -> Self {
        let (subject, reason, changes, undo) = Default::default();
        Self { action, name: name.into(), subject, reason, changes, undo }
    }

    pub fn about(action: StaffAction, thing: &Snapshot) -> Self {
        Self { subject: Some(thing.subject.clone()), ..Self::named(action, &thing.name) }
    }

    pub fn change(action: StaffAction, before: &Snapshot, after: &Snapshot) -> Self {
        Self { changes: before.changes_to(after), ..Self::about(action, after) }
    }

    /// Of an import that added `count` of the things with these names.
    pub fn of_many<'a>(
        action: StaffAction,
        names: impl Iterator<Item = &'a str>,
        count: u64,
    ) -> Self {
        let mut first: Vec<&str> = names.take(NAMED + 1).collect();
        first.iter_mut().skip(NAMED).for_each(|name| *name = "…");
        let count =
            ValueChange { attribute: Attribute::Count, old: String::new(), new: count.to_string() };
        Self { changes: vec![count], ..Self::named(action, first.join(", ")) }
    }

    pub fn because(self, reason: Option<&str>) -> Self {
        Self { reason: reason.map(str::to_owned), ..self }
    }

    /// Of a decision against a member, whose mail is worded from this entry.
    pub fn stating(mut self, statement: Option<StatementOfReasons>) -> Self {
        if let Some(StatementOfReasons { ground, trigger }) = statement {
            let values = [(Attribute::Ground, ground.code()), (Attribute::Trigger, trigger.code())];
            self.changes.extend(values.map(|(attribute, code)| ValueChange {
                attribute,
                old: String::new(),
                new: code.to_owned(),
            }));
        }
        self
    }

    pub fn undone_by(self, undo: String) -> Self {
        Self { undo: Some(undo), ..self }
    }
}

/// The further right to do what only an admin may.
#[derive(Clone, Debug)]
pub struct Admin(Staff);

impl Admin {
    pub fn at_command_line() -> Self {
        Self(Staff::at_command_line())
    }
}

impl Deref for Admin {
    type Target = Staff;

    fn deref(&self) -> &Staff {
        &self.0
    }
}

impl Staff {
    /// Whoever can run the binary against the database already holds every power.
    pub fn at_command_line() -> Self {
        Self { account: None, versions: None, language: Language::En }
    }

    /// `None` unless the account, as just read from the database, is a moderator's or an admin's.
    pub(crate) fn of(account: Account) -> Option<Self> {
        (account.role >= Role::Moderator)
            .then(|| Self { account: Some(account), ..Self::at_command_line() })
    }

    pub(crate) fn as_admin(&self) -> Option<Admin> {
        let is_admin = self.account.as_ref().is_none_or(|account| account.role == Role::Admin);
        is_admin.then(|| Admin(self.clone()))
    }

    pub(crate) fn account(&self) -> Option<&Account> {
        self.account.as_ref()
    }

    pub(crate) fn reading(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub(crate) fn having_seen(&self, versions: &[String]) -> Self {
        Self { versions: Some(versions.to_vec()), ..self.clone() }
    }

    /// `present` was read in the act's own transaction, under its lock.
    pub(crate) fn check(&self, present: &Snapshot) -> Result<(), Stale> {
        let Some(versions) = &self.versions else { return Ok(()) };
        let changes = present.changed_since(versions, Translator(self.language));
        changes.map_or(Ok(()), |changes| Err(Stale(changes)))
    }

    /// Returns the entry's id.
    pub(crate) async fn record(
        &self,
        transaction: &DatabaseTransaction,
        at: Timestamp,
        record: Record,
    ) -> Result<i64, DbErr> {
        let actor = self.account().map_or("command line".to_owned(), |own| own.email.to_string());
        let changes = Some(record.changes).filter(|changes| !changes.is_empty());
        let entry = ActiveModel {
            at: Set(at.into()),
            actor: Set(actor),
            action: Set(record.action.code().to_owned()),
            subject: Set(record.name),
            subject_key: Set(record.subject.map(|subject| subject.to_string())),
            reason: Set(record.reason),
            changes: Set(changes.as_ref().map(to_json).transpose()?),
            undo: Set(record.undo),
            ..Default::default()
        };
        Ok(Entity::insert(entry).exec(transaction).await?.last_insert_id)
    }
}

pub(crate) async fn forget_undo(transaction: &DatabaseTransaction, id: i64) -> Result<(), DbErr> {
    let undone = ActiveModel { id: Set(id), undo: Set(None), ..Default::default() };
    Entity::update(undone).exec_without_returning(transaction).await.map(drop)
}

/// The newest entry of this action on this thing.
pub(crate) async fn latest(
    connection: &impl ConnectionTrait,
    action: StaffAction,
    subject: &Subject,
) -> Result<Option<Model>, DbErr> {
    Entity::find()
        .filter(Column::Action.eq(action.code()))
        .filter(Column::SubjectKey.eq(subject.to_string()))
        .order_by_desc(Column::Id)
        .one(connection)
        .await
}

/// Every entry, oldest first.
pub async fn entries(database: &Database) -> Result<Vec<Model>, DbErr> {
    Entity::find().order_by_asc(Column::Id).all(database.pool()).await
}
