//! Names with `www.`, and a second press of Send.

use contract::opt_out::{Scope, ScopeChoice};

use super::*;
use crate::domain;

const PASTED: &str = "https://www.shop.example/sale";

impl OptOutSite {
    async fn ask_for(&self, scope: Scope, email: &str) -> String {
        self.take(OptOutRequest { scope, ..stop(PASTED, email, "") }).await.unwrap();
        self.mail().await[0].token()
    }
}

#[tokio::test]
async fn the_whole_domain_is_offered_again_at_the_button_and_the_last_choice_counts() {
    use Scope::{Typed, Whole};
    for (in_form, at_button, blocklisted) in [
        (Whole, Some(Whole), "shop.example"),
        (Whole, None, "shop.example"),
        (Typed, Some(Whole), "shop.example"),
        (Whole, Some(Typed), "www.shop.example"),
        (Typed, None, "www.shop.example"),
    ] {
        let site = OptOutSite::new().await;
        let token = site.ask_for(in_form, "ana@shop.example").await;
        let choice =
            ScopeChoice { whole: domain("shop.example"), typed: domain("www.shop.example") };
        assert_eq!(site.owners.confirmation(&token).await.unwrap().choice, Some(choice));

        let form = ConfirmForm { scope: at_button, ..ConfirmForm::default() };
        let result = site.owners.confirm(&token, form).await.unwrap();
        assert_eq!(
            (site.blocklisted().await, result.domain),
            (vec![blocklisted.into()], domain(blocklisted))
        );
        let is_narrow = blocklisted != "shop.example";
        assert_eq!(
            result.domain_state.parent_not_blocklisted,
            is_narrow.then(|| domain("shop.example"))
        );
        let receipt = site.mail().await.remove(0).text;
        assert_eq!(receipt.contains("\nshop.example is not on the list."), is_narrow, "{receipt}");
    }
}

#[tokio::test]
async fn an_address_that_proves_only_the_narrow_name_cannot_list_the_whole_domain() {
    let site = OptOutSite::new().await;
    let token = site.ask_for(Scope::Whole, "ana@www.shop.example").await;
    assert_eq!(site.owners.confirmation(&token).await.unwrap().choice, None);
    site.owners
        .confirm(&token, ConfirmForm { scope: Some(Scope::Whole), ..ConfirmForm::default() })
        .await
        .unwrap();
    assert_eq!(site.blocklisted().await, ["www.shop.example"]);
}

#[tokio::test]
async fn an_entry_for_www_does_not_pass_for_the_whole_domain() {
    let site = OptOutSite::new().await;
    let token = site.ask_for(Scope::Typed, "ana@shop.example").await;
    site.owners.confirm(&token, ConfirmForm::default()).await.unwrap();
    let again = OptOutRequest { scope: Scope::Whole, ..stop(PASTED, "ana@shop.example", "") };
    assert!(matches!(site.take(again).await, Ok(IntakeResult::LinkMailed { .. })));
}

#[tokio::test]
async fn no_name_is_widened_to_a_suffix_that_many_owners_share() {
    let site = OptOutSite::new().await;
    for (typed, widened) in [
        ("www.co.uk", None),
        ("www.myshopify.com", None),
        ("eu.shop.example", None),
        ("m2.shop.example", None),
        ("www2.shop.example", Some("shop.example")),
        ("m.shop.example", Some("shop.example")),
        ("www.eu.shop.example", Some("eu.shop.example")),
    ] {
        let forecast = site.owners.forecast(&domain(typed), None, Scope::Whole).await.unwrap();
        assert_eq!(forecast.widened, widened.map(domain), "{typed}");
    }
}

#[tokio::test]
async fn two_presses_of_send_are_one_request() {
    let site = OptOutSite::new().await;
    let send = |note| {
        site.take(OptOutRequest {
            page_key: Some("key".into()),
            ..stop("shop.example", "ana@shop.example", note)
        })
    };
    let (first, second) = tokio::join!(send(""), send(""));
    assert_eq!(first, second);
    assert_eq!(site.mail().await.len(), 1);

    assert_ne!(send("One more thing").await, first);
    site.clock.advance(60 * SECOND);
    assert_ne!(send("").await, first);
}
