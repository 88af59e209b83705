use contract::problem::Cap;
use futures::future::join_all;

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn of_six_subdomains_sent_at_once_to_two_servers_five_are_taken() {
    let site = OptOutSite::new().await;
    let second = OptOut { database: open(&site.test).await, ..site.owners.clone() };
    let sending = (0..6).map(|n| {
        let server = if n % 2 == 0 { site.owners.clone() } else { second.clone() };
        let request = stop(&format!("s{n}.shop.example"), &format!("a{n}@shop.example"), "");
        tokio::spawn(async move { server.take(request, [192, 0, 2, n].into()).await })
    });
    let answers = join_all(sending).await.into_iter().map(Result::unwrap);
    let refusals: Vec<_> = answers.filter_map(Result::err).collect();
    assert_eq!(refusals, [Problem::Capped(Cap::Domain)]);
    assert_eq!(site.mail().await.len(), 5);
}

#[tokio::test]
async fn an_address_is_capped_in_any_letter_case_for_a_day() {
    let site = OptOutSite::new().await;
    for email in ["ana@shop.example", "Ana@shop.example", "ANA@SHOP.example"] {
        site.ask("shop.example", email, "").await;
    }
    let again = || site.take(stop("shop.example", "aNa@shop.example", ""));
    site.clock.advance(DAY - SECOND);
    assert_eq!(again().await, Err(Problem::Capped(Cap::Email)));
    site.clock.advance(SECOND);
    assert!(again().await.is_ok());
}

#[tokio::test]
async fn an_ipv6_subscriber_is_capped_as_one() {
    let site = OptOutSite::new().await;
    let from = async |n: u32, address: String| {
        let request = stop(&format!("shop{n}.example"), &format!("ana@shop{n}.example"), "");
        site.owners.take(request, address.parse().unwrap()).await
    };
    for n in 0..10 {
        from(n, format!("2001:db8:0:1:{n}::1")).await.unwrap();
    }
    assert_eq!(from(10, "2001:db8:0:1:ffff::1".into()).await, Err(Problem::Capped(Cap::Ip)));
    assert!(from(10, "2001:db8:0:2::1".into()).await.is_ok());
}

#[tokio::test]
async fn a_strangers_webmail_cannot_lock_the_owner_out() {
    let site = OptOutSite::new().await;
    for n in 0..5 {
        site.ask("shop.example", &format!("stranger{n}@gmail.com"), "").await;
    }
    let sixth = site.take(stop("shop.example", "stranger@gmail.com", "")).await;
    assert_eq!(sixth, Err(Problem::Capped(Cap::Domain)));
    let owner = site.take(stop("shop.example", "ana@shop.example", "")).await;
    assert!(matches!(owner, Ok(IntakeResult::LinkMailed { .. })));
}
