//! Staff put right what the catalogue has got wrong, and later reads leave it so.

use contract::{deal::Deal, flaw::StaffFlaw, selectors::SelectorField};
use service::{DealApi, staff::PriceStanding};

use super::*;

const DAY: Duration = Duration::from_hours(24);
const DONE: Result<ActionResult, Problem> = Ok(ActionResult::Plainly);

impl World {
    async fn deals(&self) -> Vec<Deal> {
        let page = backend::deals::published(&self.database, None, 100, self.clock.now()).await;
        let mut deals = page.unwrap().deals;
        deals.sort_by_key(|deal| deal.id);
        deals
    }

    async fn read(&self, products: &[(&str, &str, &str)]) {
        self.read_again(Reply::html(listing(products, None))).await;
    }

    async fn charted(&self, deal: i64) -> Vec<String> {
        let history = deals::detail(self, deal).await.history;
        history.iter().map(|span| span.price.to_string()).collect()
    }
}

#[tokio::test]
async fn each_correction_stands_until_the_shop_s_own_value_changes() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("sofa", "1.29", "1.49")]).await;
    let id = world.deals().await[0].id;
    let edit = [
        (FormField::Title, "Oak sofa"),
        (FormField::Price, "1290"),
        (FormField::PreviousPrice, "1490"),
        (FormField::Currency, "EUR"),
    ];
    let edit = press(StaffAction::EditDeal, &[id], &edit);
    assert_eq!(session.act(&edit).await, DONE);
    assert_eq!(session.act(&edit).await, Ok(ActionResult::Unchanged));
    let shown = async || {
        let deal = world.deals().await.remove(0);
        format!("{} {} {}", deal.title, deal.price, deal.previous_price.unwrap())
    };

    world
        .read_again(Reply::html(listing(&[("sofa", "1.29", "1.49")], None).replace(".jpg", ".png")))
        .await;
    assert_eq!(shown().await, "Oak sofa 1290.00 1490.00");
    assert_eq!(world.charted(id).await, ["1290.00"]);
    world.read(&[("sofa", "1.29", "1590")]).await;
    assert_eq!(shown().await, "Oak sofa 1290.00 1590.00");
    world.read(&[("sofa", "1190", "1590")]).await;
    assert_eq!(shown().await, "Oak sofa 1190.00 1590.00");
    assert_eq!(world.charted(id).await, ["1290.00", "1190.00"]);
}

#[tokio::test]
async fn a_struck_price_counts_for_nothing_until_it_is_restored() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("sofa", "4.99", "")]).await;
    world.read(&[("sofa", "300", "600")]).await;
    let deal = world.deals().await.remove(0);
    assert_eq!(deal.lowest_prior_price, "4.99".parse().ok());
    let prices = session.product(deal.id).await.unwrap().unwrap().prices;
    let act = async |action, price: usize| {
        session.act(&press(action, &[format!("{}:{}", deal.id, prices[price].id)], &[])).await
    };

    assert_eq!(act(StaffAction::StrikePrice, 1).await, DONE);
    assert_eq!(act(StaffAction::StrikePrice, 1).await, OVERTAKEN);
    assert_eq!(world.deals().await[0].lowest_prior_price, None);
    assert_eq!(world.charted(deal.id).await, ["300.00"]);

    assert_eq!(act(StaffAction::StrikePrice, 0).await, DONE);
    world.read(&[("sofa", "300", "650")]).await;
    assert_eq!(world.deals().await, []);
    assert_eq!(act(StaffAction::RestorePrice, 0).await, DONE);
    assert_eq!(world.published().await, ["sofa"]);
    assert_eq!(world.actions().await[2..], ["price.strike", "price.strike", "price.restore"]);
}

#[tokio::test]
async fn prices_that_a_fixed_selector_changes_are_offered_for_striking() {
    for (answer, standing, lowest) in [
        (StaffAction::StrikeDoubted, PriceStanding::Struck, None),
        (StaffAction::KeepDoubted, PriceStanding::Counted, "4.99".parse().ok()),
    ] {
        let world = World::new().await;
        let session = world.moderator().await;
        let page = r#"<ul><li><a href="/sofa">Sofa</a> <s>€600</s> <b>€300</b> <i>€4.99</i></li>
            <li><a href="/rug">Rug</a> <s>€60</s> <b>€30</b> <i>€30</i></li></ul>"#;
        let source = add_source(&*session).await;
        session.act(&press(StaffAction::ApproveSource, &[source], &[])).await.unwrap();
        for price in ["i", "b"] {
            let SourceForm { url, schedule, .. } = form();
            let selectors = [
                (SelectorField::Item, "li"),
                (SelectorField::Price, price),
                (SelectorField::PreviousPrice, "s"),
            ];
            let fields = selectors.map(|(field, css)| (field.into(), css));
            let fields =
                [&fields[..], &[(FormField::Url, &*url), (FormField::Schedule, &*schedule)]]
                    .concat();
            session.act(&press(StaffAction::EditSource, &[source], &fields)).await.unwrap();
            world.clock.advance(DAY);
            world.read_again(Reply::html(page).header("etag", "1")).await;
        }
        let sofa =
            async || world.deals().await.into_iter().find(|deal| deal.title == "Sofa").unwrap();
        let doubted = async || session.source(source).await.unwrap().unwrap().doubted_prices;
        assert_eq!((doubted().await, sofa().await.lowest_prior_price), (1, None));

        assert_eq!(session.act(&press(answer, &[source], &[])).await, DONE);
        assert_eq!(session.act(&press(answer, &[source], &[])).await, OVERTAKEN);
        assert_eq!((doubted().await, sofa().await.lowest_prior_price), (0, lowest));
        assert_eq!(
            session.product(sofa().await.id).await.unwrap().unwrap().prices[1].standing,
            standing
        );
    }
}

#[tokio::test]
async fn merged_deals_stay_one_with_their_votes_until_an_address_is_split_off() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("lamp", "10", "20"), ("light", "12", "20")]).await;
    let [lamp, light] = world.deals().await.try_into().unwrap();
    let (ana, bo) =
        (world.account("ana", Role::Visitor).await, world.account("bo", Role::Visitor).await);
    let (a, b) = (lamp.id, light.id);
    world
        .run(&format!(
            "INSERT INTO votes VALUES ({a}, {ana}, 1), ({b}, {ana}, 1), ({b}, {bo}, 1);
        INSERT INTO reports (deal_id, account_id, reason, created_at)
            SELECT deal_id, account_id, 'spam', 0 FROM votes"
        ))
        .await;
    let merge = async |other: &str| {
        session.act(&press(StaffAction::MergeDeals, &[b], &[(FormField::OtherDeal, other)])).await
    };
    let flawed = |flaw: StaffFlaw| Err(Problem::in_field("other_deal", flaw));

    assert_eq!(merge("999").await, flawed(StaffFlaw::UnknownDeal));
    assert_eq!(
        merge(&format!(" https://deals.example/it/deals/{a}?x ")).await,
        Ok(ActionResult::Merged(a))
    );
    assert_eq!(merge(&a.to_string()).await, flawed(StaffFlaw::SameDeal));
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
    assert_eq!(session.act(&split).await, DONE);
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
    assert_eq!(session.act(&split).await, DONE);
    assert_eq!(world.published().await, ["lamp", "lamp-xl"]);
    read("25").await;
    assert_eq!(world.published().await, ["lamp", "lamp-xl"]);
}

#[tokio::test]
async fn a_deal_that_staff_expired_returns_only_with_another_price() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("lamp", "10", "20")]).await;
    session.act(&press(StaffAction::ExpireDeal, &[world.deals().await[0].id], &[])).await.unwrap();
    world
        .read_again(Reply::html(listing(&[("lamp", "10", "20")], None).replace(".jpg", ".png")))
        .await;
    assert_eq!(world.deals().await, []);
    world.read(&[("lamp", "9", "20")]).await;
    assert_eq!(world.published().await, ["lamp"]);
}
