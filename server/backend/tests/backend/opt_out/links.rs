use backend::{audit::Staff, owners::OwnerTools};
use contract::field_error::FieldError;
use model::{clock::Clock, domain::DomainError};
use service::OwnerToolsApi;

use super::*;
use crate::domain;

#[tokio::test]
async fn only_confirming_blocklists_and_a_second_time_is_harmless() {
    let site = OptOutSite::new().await;
    let token = site.token("").await;
    let page = site.owners.confirmation(&token).await.unwrap();
    assert_eq!(page.status, RequestStatus::WaitingForConfirmation { mail_delayed: false });
    assert_eq!(site.blocklisted().await, [""; 0]);

    let confirmations = tokio::join!(
        site.owners.confirm(&token, ConfirmForm::default()),
        site.owners.confirm(&token, ConfirmForm::default())
    );
    assert!(matches!(confirmations.0.as_ref().unwrap().status, RequestStatus::Blocklisted(_)));
    assert_eq!(confirmations.0, confirmations.1);
    site.clock.advance(2 * DAY);
    assert_eq!(site.owners.confirm(&token, ConfirmForm::default()).await, confirmations.0);
    assert_eq!(site.blocklisted().await, ["shop.example"]);
    let receipts: Vec<_> = site.mail().await.into_iter().map(|mail| mail.subject).collect();
    assert_eq!(receipts, ["shop.example is on our do-not-fetch list"]);
}

#[tokio::test]
async fn expiry_is_judged_when_the_owner_confirms() {
    let site = OptOutSite::new().await;
    let reference = site.ask("shop.example", "ana@shop.example", "").await;
    let token = site.mail().await[0].token();
    site.clock.advance(DAY - SECOND);
    let page = site.owners.confirmation(&token).await.unwrap();
    assert!(matches!(page.status, RequestStatus::WaitingForConfirmation { .. }));

    site.clock.advance(SECOND);
    assert_eq!(
        site.owners.confirm(&token, ConfirmForm::default()).await,
        Err(Problem::ExpiredLink)
    );
    assert_eq!(site.status(&reference).await, RequestStatus::Expired);
    assert_eq!(site.blocklisted().await, [""; 0]);
}

#[tokio::test]
async fn a_new_request_leaves_an_earlier_link_valid() {
    let site = OptOutSite::new().await;
    let (first, second) = (site.token("").await, site.token("").await);
    assert_ne!(first, second);
    site.owners.confirm(&first, ConfirmForm::default()).await.unwrap();
    assert_eq!(site.blocklisted().await, ["shop.example"]);
}

#[tokio::test]
async fn a_used_link_cannot_undo_a_removal_by_staff() {
    let site = OptOutSite::new().await;
    let token = site.token("").await;
    site.owners.confirm(&token, ConfirmForm::default()).await.unwrap();
    let (staff, shop) = (Staff::at_command_line(), domain("shop.example"));
    blocklist::remove(&site.owners.database, &staff, &shop, "asked", site.clock.now())
        .await
        .unwrap();

    assert_eq!(
        site.owners.confirm(&token, ConfirmForm::default()).await.unwrap().status,
        RequestStatus::Lifted
    );
    assert_eq!(site.blocklisted().await, [""; 0]);
}

#[tokio::test]
async fn a_public_suffix_is_refused_and_a_made_up_reference_opens_nothing() {
    let site = OptOutSite::new().await;
    let refusal = site.take(stop("myshopify.com", "x@myshopify.com", "")).await;
    assert_eq!(refusal, Err(Problem::in_field("domain", DomainError::PublicSuffix)));

    let first = site.ask("a.example", "ana@a.example", "").await;
    site.ask("b.example", "ana@b.example", "").await;
    let guessed = first.replacen('1', "2", 1);
    assert_eq!(site.owners.status(&guessed).await, Err(Problem::UnknownLink));
}

#[tokio::test]
async fn a_link_to_the_record_needs_the_same_proof_expires_and_lists_nothing() {
    let site = OptOutSite::new().await;
    let window = OwnerTools::new(site.owners.database.clone(), site.clock.clone());
    let ask = |email| {
        site.take(OptOutRequest { purpose: Purpose::Record, ..stop("shop.example", email, "") })
    };
    assert_eq!(
        ask("x@eu.shop.example").await,
        Err(Problem::in_field("email", FieldError::ProvesNothing))
    );
    ask("ana@shop.example").await.unwrap();
    let token = site.mail().await[0].token();

    assert_eq!(window.record(&token, None).await.unwrap().domain, domain("shop.example"));
    assert_eq!(
        site.owners.confirm(&token, ConfirmForm::default()).await,
        Err(Problem::UnknownLink)
    );
    assert_eq!(window.record(&site.token("").await, None).await, Err(Problem::UnknownLink));
    assert_eq!(site.blocklisted().await, [""; 0]);

    ask("ana@shop.example").await.unwrap();
    ask("ana@shop.example").await.unwrap();
    assert!(matches!(ask("ana@shop.example").await, Err(Problem::Capped(_))));
    site.clock.advance(DAY);
    assert_eq!(window.record(&token, None).await, Err(Problem::ExpiredLink));
}
