//! The OpenAPI description, made from the handlers and the types that they answer with.

use std::sync::LazyLock;

use axum::{Json, response::IntoResponse};
use contract::search::Sort;
use serde_json::{Value, json};
use utoipa::{
    IntoParams, OpenApi,
    openapi::{
        Object, ObjectBuilder, Required, Type,
        path::{Parameter, ParameterBuilder, ParameterIn},
    },
};

use super::{ANY_ORIGIN, types};
use crate::deal_fields::{one_of, verdicts};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "dealsforme",
        version = "1",
        description = "The current deals, and the prices of products. No key is needed. Fields may be added within a version; \
                       none is removed or changed."
    ),
    paths(
        super::deals,
        super::deal,
        super::changes,
        super::products::products,
        super::products::product,
        super::shops,
        super::shop,
        super::categories
    )
)]
struct Description;

static DESCRIPTION: LazyLock<Value> = LazyLock::new(|| {
    let mut description = json!(Description::openapi());
    require_every_field(&mut description["components"]["schemas"]);
    description
});

pub async fn serve() -> impl IntoResponse {
    ([ANY_ORIGIN], Json(&*DESCRIPTION))
}

/// What is not known is null, never missing.
fn require_every_field(schema: &mut Value) {
    match schema {
        Value::Array(parts) => parts.iter_mut().for_each(require_every_field),
        Value::Object(schema) => {
            schema.values_mut().for_each(require_every_field);
            if let Some(Value::Object(fields)) = schema.get("properties") {
                let names = fields.keys().cloned().collect();
                schema.insert("required".into(), names);
            }
        }
        _ => {}
    }
}

/// Those that [`contract::search::Search`] reads. Empty and unknown ones are ignored.
pub struct SearchParameters;

impl IntoParams for SearchParameters {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let of = |kind: Type, about| {
            ObjectBuilder::new().schema_type(kind).description(Some(about)).build()
        };
        let text = |about| of(Type::String, about);
        let orders = "By default new. Only best leaves deals out: without q and shop it is the \
                      front page's choice.";
        let parameters = [
            (
                "q",
                text(
                    "Words of the title, brand, codes, shop or shop's category, 300 characters at most; or a barcode or an address.",
                ),
            ),
            ("shop", text("A domain or an address of the shop.")),
            ("country", text("ISO 3166 alpha-2. FR,unknown adds the shops of no known country.")),
            ("category", types::categories()),
            ("verdict", verdicts()),
            ("min_price", text("Inclusive, in each deal's own currency, such as 34.90.")),
            ("max_price", text("Inclusive, like min_price.")),
            ("currency", text("ISO 4217.")),
            (
                "min_discount",
                of(Type::Integer, "In percent: our own figure, or an unverified claim."),
            ),
            ("voucher", of(Type::Boolean, "If true, only prices that take a voucher code.")),
            ("sort", one_of(Sort::ALL, orders)),
        ];
        let parameter = |(name, mut schema): (&str, Object)| {
            let named = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Query);
            let described = named.required(Required::False).description(schema.description.take());
            described.schema(Some(schema)).build()
        };
        parameters.map(parameter).into()
    }
}
