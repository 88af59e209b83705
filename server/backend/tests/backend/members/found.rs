//! How a member's deal reaches others: by its address, and by their saved searches.

use backend::{
    deals::Deals,
    members::saved_searches::{RunSearch, SavedSearches},
    platform::jobs::Worker,
};
use contract::search::Search;
use service::{DealApi, SavedSearchApi};

use super::*;

fn search(query: &str) -> Search {
    Search::parse(query, Language::En).unwrap().0
}

#[tokio::test]
async fn a_member_s_deal_is_found_by_its_pasted_address() {
    let site = MemberSite::new().await;
    let (lamp, _) = site.send(site.add("ana", Role::Admin).await, LAMP).await;
    let (database, clock) = (site.database.clone(), site.clock.clone());
    let visitors = Deals { database, clock, suffixes: Suffixes::default() };
    for (address, ids) in
        [("www.shop.example/lamp?from=app", vec![lamp]), ("shop.example/a", vec![])]
    {
        let page =
            visitors.browse(&search(&format!("q=see+https://{address}")), None).await.unwrap();
        assert_eq!(Vec::from_iter(page.deals.iter().map(|found| found.deal.id)), ids);
    }
}

#[tokio::test]
async fn a_deal_that_its_member_lowers_into_a_saved_search_s_range_is_mailed_once() {
    let site = MemberSite::new().await;
    let (ana, bo) = (site.add("ana", Role::Admin).await, site.add("bo", Role::Member).await);
    let (lamp, _) = site.send(ana, LAMP).await;
    site.clock.advance(DAY);
    let (database, clock) = (site.database.clone(), site.clock.clone());
    let searches = Arc::new(SavedSearches { database, clock, suffixes: Suffixes::default() });
    searches.save(bo, &search("q=lamp&max_price=30"), Language::En).await.unwrap();
    let worker = Worker::new(&site.database, site.clock.clone()).with::<RunSearch>(searches);
    let digests = async || {
        site.clock.advance(DAY);
        while worker.run_next().await.unwrap() {}
        let mails = site.mail().await.into_iter().filter(|mail| mail.to == "bo@mail.example");
        Vec::from_iter(mails.map(|mail| mail.text))
    };
    assert_eq!(digests().await, [""; 0]);

    let lower = SubmissionForm { price: "29".into(), ..proposal(LAMP) };
    let change = site.submissions.edit(ana, lamp, &lower).await.unwrap();
    site.settled(ana, change).await;
    let [digest] = &digests().await[..] else { panic!("not one mail") };
    assert!(digest.contains("€29.00") && digest.contains(&format!("/deals/{lamp}")), "{digest}");
    assert_eq!(digests().await, [""; 0]);
}
