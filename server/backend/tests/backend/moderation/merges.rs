//! Staff make one product of two, and two of one.

use contract::field_error::StaffFieldError;
use service::DealApi;

use super::{products::DAY, *};

/// The deal that stays, and the audit log's entry.
async fn merged(session: &dyn StaffApi, deals: [i64; 2]) -> (i64, i64) {
    match session.act(&press(StaffAction::MergeDeals, &deals, &[])).await {
        Ok(ActionResult::Merged { deal, entry }) => (deal, entry),
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn merged_deals_stay_one_with_their_votes_until_an_address_is_split_off() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("lamp", "10", "20"), ("light", "12", "20")]).await;
    let [lamp, light] = world.deals().await.try_into().unwrap();
    let (ana, bo) =
        (world.account("ana", Role::Member).await, world.account("bo", Role::Member).await);
    let (a, b) = (lamp.id, light.id);
    world
        .run(&format!(
            "INSERT INTO votes (deal_id, account_id, value) VALUES ({a}, {ana}, 1), ({b}, {ana}, 1), ({b}, {bo}, 1);
        INSERT INTO reports (deal_id, account_id, reason, created_at)
            SELECT deal_id, account_id, 'spam', 0 FROM votes"
        ))
        .await;
    let merge = async |other: &str| {
        session.act(&press(StaffAction::PreviewMerge, &[b], &[(FormField::OtherDeal, other)])).await
    };
    let invalid = |field_error: StaffFieldError| Err(Problem::in_field("other_deal", field_error));

    for unknown in
        ["999".to_owned(), format!("https://shop.example/it/deals/{a}"), format!("/deals/{a}")]
    {
        assert_eq!(merge(&unknown).await, invalid(StaffFieldError::UnknownDeal), "{unknown}");
    }
    assert_eq!(
        merge(&format!("deals.example/en/deals/{a}")).await,
        Ok(ActionResult::Mergeable([b, a]))
    );
    assert_eq!(
        merge(&format!(" https://deals.example/it/deals/{a}?x ")).await,
        Ok(ActionResult::Mergeable([b, a]))
    );
    assert_eq!(world.published().await, ["lamp", "light"], "a preview changes nothing");
    assert_eq!(merged(&*session, [b, a]).await.0, a);
    assert_eq!(merge(&a.to_string()).await, invalid(StaffFieldError::SameDeal));
    world.read(&[("lamp", "10", "21"), ("light", "12", "21")]).await;
    assert_eq!(world.published().await, ["lamp"]);
    let detail = deals::detail(&world, b).await;
    assert_eq!((detail.deal.id, detail.tally.score), (a, 2));
    assert_eq!(
        session.deals(service::staff::DealFilter::Reported, &search("")).await.unwrap().rows[0]
            .reports
            .total,
        3
    );
    let visitors = backend::deals::Deals {
        database: world.database.clone(),
        clock: world.clock.clone(),
        suffixes: Default::default(),
    };
    assert_eq!(visitors.vote(bo, b, contract::deal::Vote::Neither).await.unwrap().score, 1);

    let addresses = session.product(a).await.unwrap().unwrap().addresses;
    let split = press(StaffAction::SplitDeal, &[format!("{a}:{}", addresses[1].key)], &[]);
    decided(session.act(&split).await);
    assert_eq!(session.act(&split).await, OVERTAKEN);
    world.read(&[("lamp", "10", "22"), ("light", "11", "22")]).await;
    assert_eq!(Vec::from_iter(world.deals().await.iter().map(|deal| deal.id)), [a, b]);
    assert_eq!(world.charted(a).await, ["10.00"]);
    assert_eq!(world.charted(b).await.last().unwrap(), "11.00");
}

#[tokio::test]
async fn what_staff_split_off_is_not_merged_again_by_its_code() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("lamp", "10", "20")]).await;
    let read = async |was| {
        let page = listing(&[("lamp", "10", was), ("lamp-xl", "15", was)], None);
        world
            .read_again(Reply::html(
                page.replace(r#""name""#, r#""inProductGroupWithID":"g1","name""#),
            ))
            .await;
    };
    read("20").await;
    let [deal] = world.deals().await.try_into().unwrap();
    let addresses = session.product(deal.id).await.unwrap().unwrap().addresses;
    let split = press(StaffAction::SplitDeal, &[format!("{}:{}", deal.id, addresses[1].key)], &[]);
    submitted::undo(&*session, &decided(session.act(&split).await)).await;
    assert_eq!(Vec::from_iter(world.deals().await.iter().map(|it| it.id)), [deal.id]);
    decided(session.act(&split).await);
    assert_eq!(world.published().await, ["lamp", "lamp-xl"]);
    read("25").await;
    assert_eq!(world.published().await, ["lamp", "lamp-xl"]);
}

#[tokio::test]
async fn a_merge_holds_neither_s_prices_against_the_other_and_is_undone_whole() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("lamp", "100", ""), ("light", "100", "")]).await;
    for (days, prices) in [(13, ["100", "100"]), (2, ["65", "100"]), (1, ["65", "60"])] {
        world.clock.advance(days * DAY);
        world.read(&[("lamp", prices[0], ""), ("light", prices[1], "")]).await;
    }
    let before = world.deals().await;
    let (a, b, ana) = (before[0].id, before[1].id, world.account("ana", Role::Member).await);
    world
        .run(&format!(
            "INSERT INTO votes (deal_id, account_id, value) VALUES ({b}, {ana}, 1);
             INSERT INTO reports (deal_id, account_id, reason, created_at) VALUES ({b}, {ana}, 'spam', 0)"
        ))
        .await;
    let effect = session.merge_effect([a, b]).await.unwrap().unwrap();
    assert_eq!((world.deals().await, effect.score), (before.clone(), 1));
    let (_, entry) = merged(&*session, [a, b]).await;
    let [deal] = world.deals().await.try_into().unwrap();
    assert_eq!((deal.price, deal.real_discount_percent), (60.into(), Some(40.into())));
    assert_eq!(deal, effect.after);

    world.read(&[("lamp", "64", ""), ("light", "59", "")]).await;
    decided(session.act(&press(StaffAction::UndoDecision, &[entry], &[])).await);
    assert_eq!(session.act(&press(StaffAction::UndoDecision, &[entry], &[])).await, OVERTAKEN);
    world.read(&[("lamp", "63", ""), ("light", "58", "")]).await;
    let after =
        world.deals().await.into_iter().map(|it| (it.id, it.product_id, it.real_discount_percent));
    let expected =
        [(a, before[0].product_id, Some(37.into())), (b, before[1].product_id, Some(42.into()))];
    assert_eq!(Vec::from_iter(after), expected);
    assert_eq!(world.charted(b).await, ["100.00", "60.00", "59.00", "58.00"]);
    let scores =
        [deals::detail(&world, a).await.tally.score, deals::detail(&world, b).await.tally.score];
    let reported = session.deals(DealFilter::Reported, &search("")).await.unwrap().rows;
    assert_eq!((scores, reported.len(), reported[0].deal.id), ([0, 1], 1, b));
}

#[tokio::test]
async fn a_merge_keeps_the_corrections_of_both() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("sofa", "1300", "1490"), ("couch", "290", "1490")]).await;
    let ids = Vec::from_iter(world.deals().await.iter().map(|deal| deal.id));
    for (id, title, price) in [(ids[0], "Oak sofa", "1300"), (ids[1], "couch", "1290")] {
        let edit = [
            (FormField::Title, title),
            (FormField::Price, price),
            (FormField::PreviousPrice, "1490"),
            (FormField::Currency, "EUR"),
        ];
        decided(session.act(&press(StaffAction::EditDeal, &[id], &edit)).await);
    }
    merged(&*session, [ids[0], ids[1]]).await;
    world.read(&[("sofa", "1300", "1500"), ("couch", "290", "1490")]).await;
    let [deal] = world.deals().await.try_into().unwrap();
    assert_eq!((deal.title.as_str(), deal.price), ("Oak sofa", 1290.into()));
}

#[tokio::test]
async fn a_published_deal_stays_when_a_refused_duplicate_is_merged_into_it() {
    for refused in [0, 1] {
        let world = World::new().await;
        let session = world.moderator().await;
        world.crawled(&*session, &[("lamp", "10", "20"), ("light", "10", "20")]).await;
        let ids = <[_; 2]>::try_from(world.deals().await).unwrap().map(|deal| deal.id);
        let refusal =
            press(StaffAction::RefuseDeal, &[ids[refused]], &[(FormField::Reason, "Twice")]);
        decided(session.act(&refusal).await);
        let (kept, entry) = merged(&*session, ids).await;
        assert_eq!(kept, ids[1 - refused]);
        world.read(&[("lamp", "9", "20"), ("light", "9", "20")]).await;
        assert_eq!(Vec::from_iter(world.deals().await.iter().map(|deal| deal.id)), [kept]);
        assert_eq!(deals::detail(&world, ids[refused]).await.deal.id, kept);

        decided(session.act(&press(StaffAction::UndoDecision, &[entry], &[])).await);
        assert_eq!(Vec::from_iter(world.deals().await.iter().map(|deal| deal.id)), [kept]);
        let seeded = session.deals(DealFilter::Refused, &search("")).await.unwrap().rows;
        assert_eq!(Vec::from_iter(seeded.iter().map(|it| it.deal.id)), [ids[refused]]);
    }
}
