use backend::{owners::OwnerTools, platform::audit::Staff};
use model::{clock::Clock, domain::DomainError};
use contract::flaw::Flaw;
use service::OwnerToolsApi;

use super::*;
use crate::domain;

#[tokio::test]
async fn only_the_press_lists_and_a_second_one_is_harmless() {
    let desk = Desk::new().await;
    let token = desk.token("").await;
    let page = desk.owners.confirmation(&token).await.unwrap();
    assert_eq!(page.standing, Standing::WaitingForPress { mail_delayed: false });
    assert_eq!(desk.listed().await, [""; 0]);

    let presses = tokio::join!(
        desk.owners.press(&token, Press::default()),
        desk.owners.press(&token, Press::default())
    );
    assert!(matches!(presses.0.as_ref().unwrap().standing, Standing::Listed(_)));
    assert_eq!(presses.0, presses.1);
    desk.clock.advance(2 * DAY);
    assert_eq!(desk.owners.press(&token, Press::default()).await, presses.0);
    assert_eq!(desk.listed().await, ["shop.example"]);
    let receipts: Vec<_> = desk.mail().await.into_iter().map(|mail| mail.subject).collect();
    assert_eq!(receipts, ["shop.example is on our do-not-fetch list"]);
}

#[tokio::test]
async fn expiry_is_judged_at_the_press() {
    let desk = Desk::new().await;
    let reference = desk.ask("shop.example", "ana@shop.example", "").await;
    let token = desk.mail().await[0].token();
    desk.clock.advance(DAY - SECOND);
    let page = desk.owners.confirmation(&token).await.unwrap();
    assert!(matches!(page.standing, Standing::WaitingForPress { .. }));

    desk.clock.advance(SECOND);
    assert_eq!(desk.owners.press(&token, Press::default()).await, Err(Problem::ExpiredLink));
    assert_eq!(desk.standing(&reference).await, Standing::Expired);
    assert_eq!(desk.listed().await, [""; 0]);
}

#[tokio::test]
async fn a_new_request_leaves_an_earlier_link_valid() {
    let desk = Desk::new().await;
    let (first, second) = (desk.token("").await, desk.token("").await);
    assert_ne!(first, second);
    desk.owners.press(&first, Press::default()).await.unwrap();
    assert_eq!(desk.listed().await, ["shop.example"]);
}

#[tokio::test]
async fn a_used_link_cannot_undo_a_removal_by_staff() {
    let desk = Desk::new().await;
    let token = desk.token("").await;
    desk.owners.press(&token, Press::default()).await.unwrap();
    let (staff, shop) = (Staff::at_command_line(), domain("shop.example"));
    blocklist::remove(&desk.owners.database, &staff, &shop, "asked", desk.clock.now())
        .await
        .unwrap();

    assert_eq!(
        desk.owners.press(&token, Press::default()).await.unwrap().standing,
        Standing::Lifted
    );
    assert_eq!(desk.listed().await, [""; 0]);
}

#[tokio::test]
async fn a_public_suffix_is_refused_and_a_made_up_reference_opens_nothing() {
    let desk = Desk::new().await;
    let refusal = desk.take(stop("myshopify.com", "x@myshopify.com", "")).await;
    assert_eq!(refusal, Err(Problem::in_field("domain", DomainError::PublicSuffix)));

    let first = desk.ask("a.example", "ana@a.example", "").await;
    desk.ask("b.example", "ana@b.example", "").await;
    let guessed = first.replacen('1', "2", 1);
    assert_eq!(desk.owners.status(&guessed).await, Err(Problem::UnknownLink));
}

#[tokio::test]
async fn a_link_to_the_record_needs_the_same_proof_expires_and_lists_nothing() {
    let desk = Desk::new().await;
    let window = OwnerTools::new(desk.owners.database.clone(), desk.clock.clone());
    let ask = |email| {
        desk.take(OptOutRequest { purpose: Purpose::Record, ..stop("shop.example", email, "") })
    };
    assert_eq!(
        ask("x@eu.shop.example").await,
        Err(Problem::in_field("email", Flaw::ProvesNothing))
    );
    ask("ana@shop.example").await.unwrap();
    let token = desk.mail().await[0].token();

    assert_eq!(window.record(&token, None).await.unwrap().domain, domain("shop.example"));
    assert_eq!(desk.owners.press(&token, Press::default()).await, Err(Problem::UnknownLink));
    assert_eq!(window.record(&desk.token("").await, None).await, Err(Problem::UnknownLink));
    assert_eq!(desk.listed().await, [""; 0]);

    ask("ana@shop.example").await.unwrap();
    ask("ana@shop.example").await.unwrap();
    assert!(matches!(ask("ana@shop.example").await, Err(Problem::Capped(_))));
    desk.clock.advance(DAY);
    assert_eq!(window.record(&token, None).await, Err(Problem::ExpiredLink));
}
