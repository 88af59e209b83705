//! The place of members' deals among the crawled ones.

use std::collections::HashSet;

use contract::deal::Vote;
use translation::Translator;

use super::*;

const SENT: &str =
    "address_key = 'key' || id, previous_price = NULL, computed_discount = NULL, source_id = NULL";
const REAL: &str = "verdict = 'real', lowest_prior_price = 20000";

impl SeededSite {
    /// 90 real savings of nine shops, published just now.
    async fn stock_crawled(&self) {
        for shop in 0..9 {
            self.stock(&format!("s{shop}.example"), 10, REAL).await;
        }
    }

    /// Where the cards of `member.example` are on the first page.
    async fn members_places(&self) -> Vec<usize> {
        let page = self.catalogue.browse(&search("sort=best"), None).await.unwrap();
        let cards = page.deals.iter().enumerate();
        cards.filter(|(_, card)| card.deal.shop == "member.example").map(|(at, _)| at).collect()
    }
}

#[tokio::test]
async fn a_member_s_deal_is_on_the_first_page_for_a_day_unless_it_is_voted_below_zero() {
    let seeded = SeededSite::new().await;
    seeded.stock("member.example", 1, SENT).await;
    seeded.stock_crawled().await;
    assert_eq!(seeded.members_places().await, [4]);
    seeded.catalogue.vote(ANA, 1, Vote::Down).await.unwrap();
    assert_eq!(seeded.members_places().await, [0; 0]);
    seeded.catalogue.vote(BO, 1, Vote::Up).await.unwrap();
    assert_eq!(seeded.members_places().await, [4]);
    assert_eq!(seeded.catalogue.own_votes(BO, &[1, 2]).await, Ok(vec![(1, Vote::Up)]));

    seeded.clock.advance(DAY);
    assert_eq!(seeded.members_places().await, [0; 0]);
    for query in ["", "sort=new", "sort=hot", "sort=saving", "sort=price"] {
        let cards = seeded.browse(query, Language::Fr).await;
        assert!(
            cards.iter().any(|card| card.deal.id == 1),
            "it claims no saving, and {query} has it"
        );
    }
}

#[tokio::test]
async fn members_fill_one_card_in_five_and_paging_shows_each_deal_once() {
    let seeded = SeededSite::new().await;
    seeded.stock("member.example", 50, &format!("{SENT}, score = id % 9 - 2")).await;
    seeded.clock.advance(DAY);
    seeded.stock("member.example", 70, SENT).await;
    seeded.stock("claims.example", 40, "").await;
    seeded.stock_crawled().await;
    assert_eq!(seeded.members_places().await, Vec::from_iter((4..60).step_by(5)));

    let (best, mut cards, mut after) = (search("sort=best"), Vec::new(), None);
    loop {
        let page = seeded.catalogue.find(&best, after, 7).await.unwrap();
        cards.extend(page.deals.into_iter().map(|card| card.deal));
        // The new ones grow old meanwhile.
        seeded.clock.advance(DAY / 10);
        let Some(next) = page.next else { break };
        after = Some(next.to_string().parse().unwrap());
    }
    let ids = HashSet::<i64>::from_iter(cards.iter().map(|card| card.id));
    assert_eq!((cards.len(), ids.len()), (250, 250));
    let is_members = Vec::from_iter(cards.iter().map(|card| card.shop == "member.example"));
    let last_other = is_members.iter().rposition(|is| !is).unwrap();
    assert!(
        is_members[..last_other].windows(5).all(|run| run.iter().filter(|is| **is).count() <= 1)
    );
}

#[tokio::test]
async fn a_voucher_s_price_is_marked_and_found_by_a_filter() {
    let seeded = SeededSite::new().await;
    seeded.stock("plain.example", 2, SENT).await;
    seeded.stock("code.example", 1, &format!("{SENT}, voucher_code = 'TEN'")).await;
    for query in ["voucher=true", "voucher=true&sort=new", "voucher=TRUE&q=thing"] {
        let cards = seeded.browse(query, Language::En).await;
        assert_eq!(Vec::from_iter(cards.iter().map(|card| card.deal.id)), [3], "{query}");
    }
    let cards = seeded.browse("sort=new", Language::En).await;
    let lines =
        Vec::from_iter(cards.iter().map(|card| card.deal.summary(Translator(Language::En))));
    let marked = lines.iter().map(|line| line.contains("(with a voucher code)"));
    assert_eq!(Vec::from_iter(marked), [true, false, false], "{lines:?}");
}
