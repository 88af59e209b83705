use contract::{field_error::FieldError, policy::kept};
use sea_orm::Statement;
use serde_json::{Value, json};

use super::*;

impl MemberSite {
    /// A member with something in every table. Returns them, and their published deal.
    async fn busy_member(&self, name: &str) -> (i64, i64) {
        let member = self.add(name, Role::Moderator).await;
        self.shop.serve(&format!("shop.example/{name}"), Reply::html("A lamp"));
        let (deal, _) = self.send(member, &format!("shop.example/{name}")).await;
        self.send(member, &format!("shop.example/{name}-gone")).await;
        self.begin_session(member).await;
        self.execute(&format!(
            "INSERT INTO votes (deal_id, account_id, value) VALUES ({deal}, {member}, 1);
             INSERT INTO reports (deal_id, account_id, reason, note, created_at)
                 VALUES ({deal}, {member}, 'other', 'by {name}', 0);
             INSERT INTO saved_searches (account_id, query, language, created_at)
                 VALUES ({member}, 'q={name}', 'en', 0);
             INSERT INTO mailed_deals VALUES ({member}, {deal}, 34900, 0);
             INSERT INTO products (id, shop_id, seller, url, title, first_seen_at, last_seen_at)
                 VALUES ({deal}, 1, 'shop.example', 'http://shop.example/p', 'Lamp', 0, 0);
             INSERT INTO watches (account_id, product_id, variant_id, shops, max_price, language, created_at, mails)
                 VALUES ({member}, {deal}, 1, 'IT', 30000, 'en', 0, true);"
        ))
        .await;
        (member, deal)
    }

    async fn export(&self, member: i64) -> Value {
        serde_json::from_str(&self.members.export(member).await.unwrap()).unwrap()
    }

    /// Each column that names an account, with whether any row has this one in it.
    async fn traces(&self, member: i64) -> Vec<(String, bool)> {
        let mut traces = Vec::new();
        for (table, columns) in kept::ALL.iter().copied().flatten().flat_map(|kept| kept.columns) {
            let names_account = |c: &&str| ["account_id", "submitted_by"].contains(c);
            for column in columns.split_whitespace().filter(names_account) {
                let pool = self.database.pool();
                let query = format!("SELECT 1 FROM {table} WHERE {column} = {member}");
                let query = Statement::from_string(pool.get_database_backend(), query);
                let found = pool.query_one_raw(query).await.unwrap().is_some();
                traces.push((format!("{table}.{column}"), found));
            }
        }
        traces
    }
}

#[tokio::test]
async fn the_export_holds_all_that_is_theirs_and_nothing_secret_or_foreign() {
    let site = MemberSite::new().await;
    let (ana, deal) = site.busy_member("ana").await;
    site.busy_member("zeno").await;
    let export = site.export(ana).await;
    for (place, value) in [
        ("/account/email", json!("ana@mail.example")),
        ("/account/created_at", json!("2027-01-04T10:00:00Z")),
        ("/deals/0/price", json!("34.9")),
        ("/deals/1/hold", json!("link_unconfirmed")),
        ("/link_checks/1/status", json!(404)),
        ("/votes", json!([{ "deal_id": deal, "title": "Lamp", "value": 1 }])),
        ("/reports/0/note", json!("by ana")),
        ("/saved_searches/0/query", json!("q=ana")),
        ("/mailed_deals/0/price", json!("34.9")),
        ("/watches/0/mails", json!(true)),
        ("/watches/0/product_id", json!(deal)),
        ("/watches/0/shops", json!("IT")),
        ("/watches/0/max_price", json!("30")),
    ] {
        assert_eq!(export.pointer(place), Some(&value), "{place}");
    }
    assert_eq!(export["logins"].as_array().unwrap().len(), 1);
    assert!(["zeno", "argon2", "hash"].iter().all(|word| !export.to_string().contains(word)));
}

#[tokio::test]
async fn deleting_an_account_leaves_nothing_that_names_it() {
    let site = MemberSite::new().await;
    let (zeno, his_deal) = site.busy_member("zeno").await;
    let (ana, her_deal) = site.busy_member("ana").await;
    let link = site.token("ana", LinkPurpose::Reset).await;
    let his_export = site.export(zeno).await;

    let wrong = Problem::in_field("password", FieldError::WrongPassword);
    assert_eq!(site.members.delete(ana, "a guess").await, Err(wrong));
    let traces = site.traces(ana).await;
    assert!(traces.len() >= 7 && traces.iter().all(|(_, found)| *found), "{traces:?}");

    site.members.delete(ana, PASSWORD).await.unwrap();
    let traces = site.traces(ana).await;
    assert!(traces.iter().all(|(_, found)| !found), "{traces:?}");
    assert_eq!(site.log_in("ana", PASSWORD).await, Err(Problem::WrongLogin));
    assert_eq!(site.members.invitation(&link).await, Err(Problem::SpentLink));
    assert_eq!(site.published().await, [her_deal, his_deal]);
    let unpublished =
        site.submissions.link_status(zeno, "http://shop.example/ana-gone").await.unwrap();
    assert_eq!(unpublished.duplicate, None);
    assert_eq!(site.export(zeno).await, his_export);
}
