//! The replies to owners that staff have rewritten.

use contract::{language::Language, moderation::StaffAction, opt_out::Decision, problem::Problem};
use sea_orm::{IntoActiveModel, entity::prelude::*, sea_query::OnConflict};
use service::staff::{ActionRequest, ActionResult, Template};

use super::Moderation;
use crate::platform::{audit::Staff, fault::fault};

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

impl Moderation {
    pub(super) async fn templates(&self) -> Result<Vec<Template>, DbErr> {
        let rows = Entity::find().all(self.database().pool()).await?.into_iter();
        Ok(rows
            .map(|Model { decision, language, text }| Template { decision, language, text })
            .collect())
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
        self.set_template(staff, key, text).await.map(|()| ActionResult::Plainly).map_err(fault)
    }

    async fn set_template(
        &self,
        staff: &Staff,
        (decision, language): (Decision, Language),
        text: Option<String>,
    ) -> Result<(), DbErr> {
        let transaction = self.database().write().await?;
        if let Some(text) = text.clone() {
            let mut replace = OnConflict::columns([Column::Decision, Column::Language]);
            replace.update_column(Column::Text);
            let insert = Entity::insert(Model { decision, language, text }.into_active_model());
            insert.on_conflict(replace).exec_without_returning(&transaction).await?;
        } else {
            Entity::delete_by_id((decision, language)).exec(&transaction).await?;
        }
        let subject = format!("{} in {language}", decision.code());
        staff
            .record(&transaction, self.now(), StaffAction::EditTemplate, &subject, text.as_deref())
            .await?;
        transaction.commit().await
    }
}
