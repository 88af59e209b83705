//! The dashboard's server functions.

use std::collections::BTreeMap;

use contract::moderation::StaffAction;
use leptos::prelude::*;
use model::language::Language;
#[cfg(feature = "ssr")]
use translation::Translator;

use super::screen::{Outcome, Part, Screen};
use crate::failure::Failure;

#[cfg(feature = "ssr")]
pub const STAFF_ACTION_PATH: &str = <Perform as leptos::server_fn::ServerFn>::PATH;

/// Every function here begins with this, because a page that is rendered on the server calls them
/// past the HTTP layers.
#[cfg(feature = "ssr")]
async fn staff_session() -> Result<Box<dyn service::staff::StaffApi>, contract::problem::Problem> {
    let moderation = crate::back_end::back_end().moderation;
    moderation.session(crate::back_end::member().await?.id).await
}

/// `address` is the path and query below `/moderation`. Times are given in `time_zone`, such as
/// `Europe/Rome`, or else in UTC.
#[server(endpoint = "moderation/look")]
pub async fn look(
    #[server(default)] address: String,
    #[server(default)] language: Language,
    #[server(default)] time_zone: String,
) -> Result<Screen, Failure> {
    let zone = super::screens::zone_named(&time_zone);
    let builder = super::screens::ScreenBuilder(Translator(language), &zone);
    Ok(super::screens::draw(&*staff_session().await?, &address, builder).await?)
}

#[server(endpoint = "moderation/act")]
pub async fn perform(
    action: StaffAction,
    #[server(default)] targets: Vec<String>,
    #[server(default)] versions: Vec<String>,
    #[server(default)] fields: BTreeMap<String, String>,
    #[server(default)] language: Language,
) -> Result<Outcome, Failure> {
    let request = service::staff::ActionRequest { action, targets, versions, fields, language };
    let result = staff_session().await?.perform(&request).await?;
    Ok(super::outcome::of(&request, result))
}

/// What the source's form would do if it were saved.
#[server(endpoint = "moderation/try")]
pub async fn try_source(
    source: i64,
    #[server(default)] fields: BTreeMap<String, String>,
    #[server(default)] language: Language,
    #[server(default)] time_zone: String,
) -> Result<Vec<Part>, Failure> {
    let trial = staff_session()
        .await?
        .try_source(source, service::staff::SourceForm::from_fields(&fields))
        .await;
    let zone = super::screens::zone_named(&time_zone);
    Ok(super::screens::trial(
        source,
        trial,
        super::screens::ScreenBuilder(Translator(language), &zone),
    )?)
}
