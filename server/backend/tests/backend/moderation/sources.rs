use contract::{field_error::StaffFieldError, moderation::PREVIEW_LIFETIME};
use model::{
    crawl::{ReadOutcome, SourceState},
    offer::{Field, Origin},
    selectors::SelectorField,
};
use service::staff::SourceFilter;

use super::*;

fn import(file: &str) -> ActionRequest {
    submit(StaffAction::ImportSources, &[(FormField::Pasted, file)])
}

#[tokio::test]
async fn selectors_are_tried_on_the_held_page_without_another_request() {
    let world = World::new().await;
    let session = world.moderator().await;
    let page = "<div class=a><b>Lamp</b><i>10 €</i><u>20 €</u></div>";
    world.shop.serve(SALE, Reply::html(page));
    let id = add_source(&*session).await;
    assert!(session.try_source(id, form()).await.unwrap().preview.is_none());
    session.act(&press(StaffAction::ReadSource, &[id], &[])).await.unwrap();
    while session.source(id).await.unwrap().unwrap().is_being_read_by_hand {}

    use SelectorField::{Item, PreviousPrice, Price, Title};
    let selectors = [(Item, ".a"), (Title, "b"), (Price, "i"), (PreviousPrice, "u")];
    let tried =
        SourceForm { selectors: selectors.map(|(f, css)| (f, css.into())).into(), ..form() };
    let trial = session.try_source(id, tried.clone()).await.unwrap();
    assert_eq!(trial.next_reads[1].rfc3339(), "2027-01-04T12:00:00Z");
    let preview = trial.preview.unwrap();
    let (offer, is_deal) = &preview.offers[0];
    assert_eq!((offer.previous_price, *is_deal), (Some(20.into()), true));
    assert_eq!(offer.origins[&Field::Price], Origin::Selector);
    assert!(preview.robots.unwrap().allowed);
    assert_eq!(world.shop.asked(), ["shop.example/robots.txt", SALE]);
    assert!(world.published().await.is_empty());

    let broken = SourceForm { selectors: [(Price, "[".into())].into(), ..form() };
    let problem = session.try_source(id, broken).await.unwrap_err();
    assert_eq!(problem.field_error("price_selector"), Some(StaffFieldError::Selector.into()));
    world.clock.advance(PREVIEW_LIFETIME);
    assert!(session.try_source(id, tried).await.unwrap().preview.is_none());
}

#[tokio::test]
async fn a_source_that_stops_yielding_deals_is_failing_until_it_yields_again() {
    let world = World::new().await;
    let session = world.moderator().await;
    let failing = async || session.sources(SourceFilter::Failing, &search("")).await.unwrap().rows;
    let page = |price| Reply::html(listing(&[("lamp", price, "20")], None));
    world.crawled(&*session, &[("lamp", "20", "20")]).await;
    assert!(failing().await.is_empty(), "it never had a deal");
    world.read_again(page("10").header("etag", "\"1\"")).await;
    world.read_again(Reply::status(304)).await;
    assert!(failing().await.is_empty(), "an unchanged page still has its deal");

    world.read_again(page("20")).await;
    let source = failing().await.remove(0);
    assert!(source.dried_up);
    assert_eq!(source.last_read.unwrap().outcome, Some(ReadOutcome::Complete));
    world.read_again(page("10")).await;
    assert!(failing().await.is_empty());
    let reads = session.source(source.id).await.unwrap().unwrap().reads;
    assert_eq!(reads.iter().map(|read| read.deals).collect::<Vec<_>>(), [1, 0, 1, 1, 0]);
}

#[tokio::test]
async fn saved_forms_import_the_same_sources_unapproved() {
    let world = World::new().await;
    let session = world.moderator().await;
    let files = [
        "\u{feff}Shops, 2026;;\n;;\nNote;URL;Lingua\nx, y;https://a.example/sale;IT\n;;\n;B.example/sale;\n",
        "# from the fair\r\nhttps://a.example/sale\r\n\r\nb.example/sale\r\n",
        "Schedule,Address\n\"0 6,18 * * *\",https://a.example/sale\n,https://b.example/sale\n",
        "https://a.example/sale, https://b.example/sale",
    ];
    for (file, changed) in files.into_iter().zip([2, 0, 0, 0]) {
        assert_eq!(imported(session.act(&import(file)).await), (changed, 2), "{file:?}");
    }
    let filter = SourceFilter::In(SourceState::Unapproved);
    let first = session.sources(filter, &search("A.example")).await.unwrap().rows[0].id;
    assert_eq!(session.source(first).await.unwrap().unwrap().form.language, "it");
    assert_eq!(session.counts().await.unwrap().unapproved_sources.count, 2);
    assert_eq!(world.actions().await, ["source.import"]);
}

#[tokio::test]
async fn a_bad_row_is_named_and_nothing_is_imported() {
    let world = World::new().await;
    let session = world.moderator().await;
    for (file, number, cell, field_error) in [
        (
            "url;cron\na.example;daily\n\nb.example;often\n",
            4,
            "b.example",
            StaffFieldError::Schedule,
        ),
        ("a.example\nhttps://b.example/?sizes=1,2\n", 2, "2", StaffFieldError::ExtraCells),
    ] {
        let row = ActionError::Row { number, cell: cell.into(), field_error: field_error.into() };
        assert_eq!(session.act(&import(file)).await, Err(row.into()));
    }
    assert!(session.sources(SourceFilter::All, &search("")).await.unwrap().rows.is_empty());
}
