//! Watches of products that need not be deals, at one shop or at several.

use contract::{
    field_error::FieldError,
    problem::Problem,
    watch::{WatchRequest, WatchSubject, WatchedShops},
};
use model::language::Language;
use service::{ProductApi, WatchApi};

use super::{
    alerts::{ANA, Member, request},
    cards::*,
    products::{GTIN, size},
    variants::item,
    *,
};

impl Member {
    /// For the product, or the size, that `text` finds first.
    async fn wanting(&self, text: &str, target: &str) -> WatchRequest {
        let product = self.world.look_up(text).await.products.remove(0);
        request(WatchSubject::Product { id: product.id, variant: Some(product.variant_id) }, target)
    }

    async fn watch_kettle(&self, price: &str, target: &str) {
        self.mailed(&[(0, price, "")]).await;
        self.watches.save(ANA, &self.wanting("kettle", target).await).await.unwrap();
    }

    async fn subjects(&self) -> Vec<String> {
        self.mail().await.into_iter().map(|mail| mail.subject).collect()
    }
}

#[tokio::test]
async fn a_watch_mails_each_time_that_the_price_comes_back_under_its_target() {
    let ana = Member::new().await;
    ana.watch_kettle("120", "100").await;
    let steps = ["95", "95", "150", "95", "96", "101", "100"].map(|price| (1, price, ""));
    assert_eq!(ana.mailed(&steps).await, ["95", "95", "100"]);
}

#[tokio::test]
async fn a_rise_that_no_look_at_the_watch_saw_still_counts() {
    let ana = Member::new().await;
    ana.watch_kettle("120", "100").await;
    assert_eq!(ana.mailed(&[(1, "95", "")]).await, ["95"]);
    ana.world
        .read_after(HOUR, page(&[card("/p/kettle", "Kettle", "150", ""), other()], None))
        .await;
    assert_eq!(ana.mailed(&[(0, "95", ""), (1, "95", ""), (1, "95", "")]).await, ["95"]);
}

#[tokio::test]
async fn a_price_that_a_digest_has_mailed_is_still_mailed_by_a_watch() {
    let ana = Member::new().await;
    ana.save("q=kettle").await;
    assert_eq!(ana.mailed(&[(0, "95", "200"), (0, "150", "200")]).await, ["95"]);
    ana.watches.save(ANA, &ana.wanting("kettle", "100").await).await.unwrap();
    assert_eq!(ana.mailed(&[(0, "95", "200")]).await, ["95"]);
}

#[tokio::test]
async fn the_mail_of_a_price_that_is_no_sale_leads_to_a_page_with_that_price() {
    let ana = Member::new().await;
    ana.mailed(&[(0, "195", "250"), (1, "200", "")]).await;
    ana.watches.save(ANA, &request(WatchSubject::Deal(1), "190")).await.unwrap();
    ana.world.read_after(DAY, page(&[card("/p/kettle", "Kettle", "185", ""), other()], None)).await;
    let [mail] = &ana.mail().await[..] else { panic!("not one mail") };
    let id = ana.world.look_up("kettle").await.products[0].id;
    assert!(
        mail.text.contains(&format!("https://deals.example/en/products/{id}-kettle")),
        "{}",
        mail.text
    );
    let product = ana.world.visitors().product(id, None).await.unwrap().unwrap().product;
    assert_eq!((product.price, product.deal), (Some(185.into()), None));
    let watched = ana.watches.of(ANA).await.unwrap().remove(0);
    assert_eq!((watched.product.unwrap().price, watched.watch.is_met), (Some(185.into()), true));
}

#[tokio::test]
async fn a_watch_of_a_country_follows_the_cheapest_of_its_shops() {
    let ana = Member::new().await;
    let world = &ana.world;
    world.read_after(DAY, feed(&[item("a", "Phone", "400", "", GTIN)])).await;
    let shops = WatchedShops::Of("IT".parse().unwrap());
    ana.watches
        .save(ANA, &WatchRequest { shops, ..ana.wanting("phone", "350").await })
        .await
        .unwrap();
    world.open_feed("abroad.example", "Téléphone", ("300", ""), GTIN).await;
    world.open_feed("alike.example", "Phone", ("200", ""), "").await;
    assert_eq!(ana.subjects().await, [""; 0]);
    world.open_feed("near.example", "Telefono", ("340", ""), GTIN).await;
    world.clock.advance(HOUR);
    assert_eq!(ana.subjects().await, ["Now €340.00: Telefono"]);

    // Its own shop goes up and down while the other stays the cheapest.
    for price in ["500", "345"] {
        world.read_after(DAY, feed(&[item("a", "Phone", price, "", GTIN)])).await;
        assert_eq!(ana.subjects().await, [""; 0]);
    }
    let watched = ana.watches.of(ANA).await.unwrap().remove(0);
    let prices = [watched.product, watched.elsewhere].map(|offer| offer.unwrap().price.unwrap());
    assert_eq!(prices, [345, 340].map(Into::into));
}

#[tokio::test]
async fn a_watch_of_one_size_is_not_mailed_for_another() {
    for (is_for_one_variant, mails) in [(true, [0, 1]), (false, [1, 0])] {
        let ana = Member::new().await;
        let read = async |small, large| {
            ana.world.read_after(DAY, feed(&[size(38, small, ""), size(39, large, GTIN)])).await;
            ana.mail().await.len()
        };
        read("80", "80").await;
        let wanted =
            WatchRequest { is_for_one_variant, ..ana.wanting("4006381333931", "70").await };
        ana.watches.save(ANA, &wanted).await.unwrap();
        assert_eq!([read("60", "80").await, read("60", "65").await], mails);
    }
}

#[tokio::test]
async fn a_target_of_nothing_or_in_dollars_is_explained_and_a_hidden_product_cannot_be_watched() {
    let ana = Member::new().await;
    ana.mailed(&[(0, "500", "")]).await;
    let wanted = ana.wanting("kettle", "").await;
    for (typed, field_error) in [
        ("0", FieldError::ZeroTarget),
        ("0,00 €", FieldError::ZeroTarget),
        ("$400", FieldError::TargetInOtherCurrency),
    ] {
        let wanted =
            WatchRequest { max_price: typed.into(), language: Language::It, ..wanted.clone() };
        assert_eq!(
            ana.watches.save(ANA, &wanted).await,
            Err(Problem::in_field("max_price", field_error))
        );
    }
    ana.watches.save(ANA, &wanted).await.unwrap();
    ana.world.list("shop.example").await;
    assert_eq!(ana.watches.save(ANA, &wanted).await, Err(Problem::ProductGone));
    assert_eq!(ana.watches.of(ANA).await.unwrap()[0].product, None);
}
