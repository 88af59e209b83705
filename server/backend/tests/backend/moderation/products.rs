//! Staff put right what the catalogue has got wrong, and later reads leave it so.

use contract::deal::Deal;
use model::{price_history::PriceValidity, selectors::SelectorField};

use super::*;

pub const DAY: Duration = Duration::from_hours(24);
pub const DONE: Result<ActionResult, Problem> = Ok(ActionResult::Done);

impl World {
    pub async fn deals(&self) -> Vec<Deal> {
        let page = backend::deals::published(&self.database, None, 100, self.clock.now()).await;
        let mut deals = page.unwrap().deals;
        deals.sort_by_key(|deal| deal.id);
        deals
    }

    pub async fn read(&self, products: &[(&str, &str, &str)]) {
        self.read_again(Reply::html(listing(products, None))).await;
    }

    pub async fn charted(&self, deal: i64) -> Vec<String> {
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
    decided(session.act(&edit).await);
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

    decided(act(StaffAction::StrikePrice, 1).await);
    assert_eq!(act(StaffAction::StrikePrice, 1).await, OVERTAKEN);
    assert_eq!(world.deals().await[0].lowest_prior_price, None);
    assert_eq!(world.charted(deal.id).await, ["300.00"]);

    decided(act(StaffAction::StrikePrice, 0).await);
    world.read(&[("sofa", "300", "650")]).await;
    assert_eq!(world.deals().await, []);
    decided(act(StaffAction::RestorePrice, 0).await);
    assert_eq!(world.published().await, ["sofa"]);
    assert_eq!(world.actions().await[2..], ["price.strike", "price.strike", "price.restore"]);
}

#[tokio::test]
async fn prices_that_a_fixed_selector_changes_are_offered_for_striking() {
    for (answer, status, lowest) in [
        (StaffAction::StrikeDoubted, PriceValidity::Struck, None),
        (StaffAction::KeepDoubted, PriceValidity::Counted, "4.99".parse().ok()),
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
            session.product(sofa().await.id).await.unwrap().unwrap().prices[1].validity,
            status
        );
    }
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

#[tokio::test]
async fn going_back_from_a_wrong_selector_leaves_only_its_prices_to_strike() {
    let world = World::new().await;
    let session = world.moderator().await;
    let page = r#"<ul><li class="product"><a href="/sofa">Sofa</a> <s>€600</s> <b>€300</b> <i>€49</i></li>
        <li class="product"><a href="/rug">Rug</a> <s>€60</s> <b>€30</b> <i>€30</i></li></ul>"#;
    let source = add_source(&*session).await;
    session.act(&press(StaffAction::ApproveSource, &[source], &[])).await.unwrap();
    for price in ["b", "i", "b"] {
        let SourceForm { url, schedule, .. } = form();
        let fields = [
            (SelectorField::Item.into(), "li"),
            (SelectorField::Price.into(), price),
            (SelectorField::PreviousPrice.into(), "s"),
            (FormField::Url, &*url),
            (FormField::Schedule, &*schedule),
        ];
        session.act(&press(StaffAction::EditSource, &[source], &fields)).await.unwrap();
        world.clock.advance(DAY);
        world.read_again(Reply::html(page)).await;
    }
    assert_eq!(session.act(&press(StaffAction::StrikeDoubted, &[source], &[])).await, DONE);
    let sofa = world.deals().await.into_iter().find(|deal| deal.title == "Sofa").unwrap();
    let prices = session.product(sofa.id).await.unwrap().unwrap().prices;
    let struck =
        prices.iter().map(|it| (it.span.price.to_string(), it.validity == PriceValidity::Struck));
    let expected = [("300.00", false), ("49.00", true), ("300.00", false)];
    assert_eq!(Vec::from_iter(struck), expected.map(|(price, is)| (price.to_owned(), is)));
}

#[tokio::test]
async fn a_huge_unannounced_fall_waits_and_counts_in_the_history_only_once_it_is_approved() {
    for (price, is_charted_unapproved) in [("288", true), ("99", false)] {
        let world = World::new().await;
        let session = world.moderator().await;
        world.crawled(&*session, &[("sofa", "2106", "")]).await;
        for (days, price) in [(13, "2106"), (2, price)] {
            world.clock.advance(days * DAY);
            world.read(&[("sofa", price, "")]).await;
        }
        assert_eq!(world.deals().await, []);
        let waiting =
            session.deals(service::staff::DealFilter::Waiting, &search("")).await.unwrap();
        let id = waiting.rows[0].deal.id;
        let approval = decided(session.act(&press(StaffAction::ApproveDeal, &[id], &[])).await);
        assert_eq!(world.deals().await[0].lowest_prior_price, Some(2106.into()));
        assert_eq!(world.charted(id).await.len(), 2);

        decided(session.act(&press(StaffAction::UndoDecision, &approval.entries, &[])).await);
        world.read(&[("sofa", "2106", "")]).await;
        world.read(&[("sofa", "1500", "2106")]).await;
        let later = world.deals().await.remove(0);
        assert_eq!(later.verdict.is_refuted(), is_charted_unapproved, "{price}");
    }
}

#[tokio::test]
async fn staff_part_two_shops_offers_for_good_and_can_take_that_back() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("lamp", "10", "20")]).await;
    let read = async |was| {
        let page = listing(&[("lamp", "10", was), ("rug", "8", "")], None);
        world
            .read_again(Reply::html(page.replace(r#""/p/rug"#, r#""http://other.example/p/rug"#)))
            .await;
        world.run("UPDATE variants SET gtin = '4006381333931'").await;
        session.product(world.deals().await[0].id).await.unwrap().unwrap()
    };
    let product = read("20").await;
    let target = [format!("{}:{}", product.deal.id, product.other_shops[0].product_id)];
    let slip = decided(session.act(&press(StaffAction::PartProducts, &target, &[])).await);
    submitted::undo(&*session, &slip).await;
    assert_eq!(read("20").await.other_shops.len(), 1);
    decided(session.act(&press(StaffAction::PartProducts, &target, &[])).await);
    let product = read("25").await;
    assert_eq!((product.other_shops.len(), product.parted.len()), (0, 1));
    decided(session.act(&press(StaffAction::CompareProducts, &target, &[])).await);
    assert_eq!(read("25").await.other_shops.len(), 1);
}
