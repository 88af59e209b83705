//! Everything that we hold of one member: handing it over, and erasing it.

use jiff::Timestamp;
use model::{money::from_thousandths, time::Utc};
use sea_orm::{ConnectionTrait, DbErr, EntityTrait, QueryResult};
use serde_json::{Map, Value, json};

use super::{account, link};
use crate::{
    crawl::link_checks,
    deals::{self, submission::SUBMISSIONS_LOCK},
    platform::database::{Database, Moment, sql},
};

#[derive(Clone, Copy)]
enum CellType {
    Text,
    Number,
    Time,
    Amount,
    Flag,
}

use CellType::{Amount, Flag, Number, Text, Time};

/// One list in the export.
struct ExportList {
    name: &'static str,
    /// What follows `FROM`, with `$1` for the account's id.
    rows: &'static str,
    columns: &'static [(&'static str, CellType)],
}

const ACCOUNT: ExportList = ExportList {
    name: "account",
    rows: "accounts WHERE id = $1",
    columns: &[
        ("email", Text),
        ("role", Text),
        ("language", Text),
        ("created_at", Time),
        ("terms_accepted_at", Time),
    ],
};

const LISTS: &[ExportList] = &[
    ExportList {
        name: "logins",
        rows: "sessions WHERE account_id = $1 ORDER BY expires_at",
        columns: &[("expires_at", Time)],
    },
    ExportList {
        name: "deals",
        rows: "submissions JOIN (
            SELECT id, url, replaces, first_seen_at, review, review_note, published_at FROM deals
            WHERE submitted_by = $1
        ) AS own ON deal_id = id ORDER BY id",
        columns: &[
            ("id", Number),
            ("url", Text),
            ("title", Text),
            ("price", Amount),
            ("previous_price", Amount),
            ("currency", Text),
            ("typed_url", Text),
            ("voucher_code", Text),
            ("ends_on", Text),
            ("conditions", Text),
            ("category", Text),
            ("replaces", Number),
            ("first_seen_at", Time),
            ("hold", Text),
            ("review", Text),
            ("review_note", Text),
            ("published_at", Time),
        ],
    },
    ExportList {
        name: "link_checks",
        rows: "link_checks WHERE account_id = $1 ORDER BY id",
        columns: &[
            ("url", Text),
            ("created_at", Time),
            ("verdict", Text),
            ("status", Number),
            ("final_url", Text),
        ],
    },
    ExportList {
        name: "votes",
        rows: "votes JOIN deals ON id = deal_id WHERE account_id = $1 AND merged_from IS NULL
               ORDER BY deal_id",
        columns: &[("deal_id", Number), ("title", Text), ("value", Number)],
    },
    ExportList {
        name: "reports",
        rows: "reports WHERE account_id = $1 ORDER BY id",
        columns: &[
            ("deal_id", Number),
            ("reason", Text),
            ("note", Text),
            ("created_at", Time),
            ("resolved_at", Time),
        ],
    },
    ExportList {
        name: "saved_searches",
        rows: "saved_searches WHERE account_id = $1 ORDER BY id",
        columns: &[("query", Text), ("language", Text), ("created_at", Time)],
    },
    ExportList {
        name: "mailed_deals",
        rows: "mailed_deals WHERE account_id = $1 ORDER BY deal_id, mailed_at",
        columns: &[("deal_id", Number), ("price", Amount), ("mailed_at", Time)],
    },
    ExportList {
        name: "watches",
        rows: "watches WHERE account_id = $1 ORDER BY id",
        columns: &[
            ("product_id", Number),
            ("variant_id", Number),
            ("is_for_one_variant", Flag),
            ("shops", Text),
            ("max_price", Amount),
            ("known_price", Amount),
            ("known_at", Time),
            ("mails", Flag),
            ("currency", Text),
            ("language", Text),
            ("created_at", Time),
        ],
    },
];

/// As JSON that a person can read.
pub async fn export(connection: &impl ConnectionTrait, id: i64) -> Result<String, DbErr> {
    let mut export = Map::new();
    export.insert(ACCOUNT.name.into(), ACCOUNT.read(connection, id).await?.pop().into());
    for list in LISTS {
        export.insert(list.name.into(), list.read(connection, id).await?.into());
    }
    Ok(format!("{:#}\n", Value::from(export)))
}

impl ExportList {
    async fn read(&self, connection: &impl ConnectionTrait, id: i64) -> Result<Vec<Value>, DbErr> {
        let selected = self.columns.iter().map(|(name, kind)| match kind {
            Number => format!("CAST({name} AS bigint) AS {name}"),
            _ => (*name).to_owned(),
        });
        let query =
            format!("SELECT {} FROM {}", selected.collect::<Vec<_>>().join(", "), self.rows);
        let rows = connection.query_all_raw(sql(connection, &query, [id.into()])).await?;
        let object = |row| {
            let cells = self.columns.iter();
            cells.map(|&(name, kind)| Ok((name, cell(row, name, kind)?))).collect()
        };
        rows.iter().map(object).collect()
    }
}

fn cell(row: &QueryResult, name: &str, kind: CellType) -> Result<Value, DbErr> {
    let number = || row.try_get_by::<Option<i64>, _>(name);
    Ok(match kind {
        Text => json!(row.try_get_by::<Option<String>, _>(name)?),
        Number => json!(number()?),
        Flag => json!(row.try_get_by::<bool, _>(name)?),
        Amount => json!(number()?.map(|amount| from_thousandths(amount).to_string())),
        Time => {
            let time = row.try_get_by::<Option<Moment>, _>(name)?;
            json!(time.map(|time| Utc::from(Timestamp::from(time)).rfc3339()))
        }
    })
}

/// The tables that are not named here follow `accounts` by their foreign keys.
pub async fn erase(database: &Database, account: &account::Model) -> Result<(), DbErr> {
    let transaction = database.write_alone(SUBMISSIONS_LOCK).await?;
    deals::forget_member(&transaction, account.id).await?;
    link_checks::forget_member(&transaction, account.id).await?;
    account::Entity::delete_by_id(account.id).exec(&transaction).await?;
    link::void_all(&transaction, &account.email).await?;
    transaction.commit().await
}
