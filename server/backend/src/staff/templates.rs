//! The replies to owners that staff have rewritten.

use contract::{
    moderation::{Attribute, StaffAction},
    opt_out::Decision,
    problem::Problem,
};
use model::language::Language;
use sea_orm::{IntoActiveModel, entity::prelude::*, sea_query::OnConflict};
use service::staff::{ActionRequest, ActionResult, Snapshot, Subject, Template};

use super::Moderation;
use crate::audit::{Record, Staff, StaffError};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "reply_templates")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub decision: Decision,
    #[sea_orm(primary_key, auto_increment = false)]
    pub language: Language,
    pub text: String,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

fn snapshot((decision, language): (Decision, Language), text: Option<&str>) -> Snapshot {
    let key = format!("{}-{language}", decision.code());
    Snapshot::new(Subject::Template(key.clone()), key).with_optional(Attribute::Reply, text)
}

impl Moderation {
    pub(super) async fn templates(&self) -> Result<Vec<Template>, DbErr> {
        let rows = Entity::find().all(self.database().pool()).await?;
        let template = |key @ (decision, language)| {
            let text = rows.iter().find(|row| (row.decision, row.language) == key);
            let text = text.map(|row| row.text.clone());
            Template { version: snapshot(key, text.as_deref()).version(), decision, language, text }
        };
        let keys =
            Decision::ALL.iter().flat_map(|it| Language::ALL.map(|language| (*it, language)));
        Ok(keys.map(template).collect())
    }

    /// The target is `{decision}-{language}`. Without a text, the built-in one applies again.
    pub(super) async fn edit_template(
        &self,
        staff: &Staff,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let (target, text): (String, _) = (request.target()?, request.reply()?);
        let key =
            |(decision, language): (&str, &str)| decision.parse().ok().zip(language.parse().ok());
        let key = target.split_once('-').and_then(key).ok_or(Problem::BadRequest)?;
        Ok(ActionResult::whether(self.set_template(staff, key, text).await?))
    }

    async fn set_template(
        &self,
        staff: &Staff,
        (decision, language): (Decision, Language),
        text: Option<String>,
    ) -> Result<bool, StaffError> {
        let transaction = self.database().write_alone("templates").await?;
        let old = Entity::find_by_id((decision, language)).one(&transaction).await?;
        let [before, after] = [old.as_ref().map(|row| row.text.as_str()), text.as_deref()]
            .map(|text| snapshot((decision, language), text));
        staff.check(&before)?;
        if before == after {
            return Ok(false);
        }
        if let Some(text) = text {
            let mut replace = OnConflict::columns([Column::Decision, Column::Language]);
            replace.update_column(Column::Text);
            let insert = Entity::insert(Model { decision, language, text }.into_active_model());
            insert.on_conflict(replace).exec_without_returning(&transaction).await?;
        } else {
            Entity::delete_by_id((decision, language)).exec(&transaction).await?;
        }
        let record = Record::change(StaffAction::EditTemplate, &before, &after);
        staff.record(&transaction, self.now(), record).await?;
        transaction.commit().await?;
        Ok(true)
    }
}
