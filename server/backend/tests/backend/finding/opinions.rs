use backend::deals::reports;
use contract::{
    deal::{Vote, VoteTally},
    field_error::FieldError,
    report::Report,
};
use futures::future::join_all;
use model::limits::REPORTS_PER_DAY;
use sea_orm::EntityTrait;

use super::*;

#[tokio::test]
async fn a_member_has_one_vote_which_leaves_with_the_account() {
    let seeded = SeededSite::new().await;
    let (lamp, _) = (seeded.publish("lamp").await, seeded.publish("chair").await);
    let vote = |member, vote| seeded.catalogue.vote(member, lamp, vote);
    let at_once = join_all([ANA, ANA, BO, ANA, BO].map(|member| vote(member, Vote::Up))).await;
    assert!(at_once.iter().all(Result::is_ok));
    assert_eq!(vote(ANA, Vote::Up).await, Ok(VoteTally { score: 2, own: Vote::Up }));
    assert_eq!(seeded.titles("sort=hot").await, ["lamp", "chair"]);
    assert_eq!(seeded.titles("").await, ["chair", "lamp"]);

    assert_eq!(vote(ANA, Vote::Neither).await, Ok(VoteTally { score: 1, own: Vote::Neither }));
    assert_eq!(vote(ANA, Vote::Down).await, Ok(VoteTally { score: 0, own: Vote::Down }));
    seeded.execute(&format!("DELETE FROM accounts WHERE id = {BO}")).await;
    let detail = seeded.catalogue.detail(lamp, Some(ANA)).await.unwrap().unwrap();
    assert_eq!(detail.tally, VoteTally { score: -1, own: Vote::Down });
}

#[tokio::test]
async fn a_deal_without_a_page_takes_no_vote_and_no_report() {
    let seeded = SeededSite::new().await;
    let lamp = seeded.publish("lamp").await;
    seeded.execute("UPDATE deals SET published_at = NULL").await;
    let report = Report::parse("spam", "").unwrap();
    for deal in [lamp, lamp + 1] {
        assert_eq!(seeded.catalogue.vote(ANA, deal, Vote::Up).await, Err(Problem::DealGone));
        assert_eq!(seeded.catalogue.report(ANA, deal, &report).await, Err(Problem::DealGone));
    }
}

#[tokio::test]
async fn a_second_report_is_kept_beside_the_first_unless_it_is_the_same() {
    let seeded = SeededSite::new().await;
    let lamp = seeded.publish("lamp").await;
    let send = async |reason, note| {
        seeded.catalogue.report(ANA, lamp, &Report::parse(reason, note)?).await
    };
    assert_eq!(send("other", " ").await, Err(Problem::in_field("note", FieldError::Missing)));
    send("spam", "").await.unwrap();
    send("spam", "").await.unwrap();
    send("wrong_price", " 12\0 €\r\nnow ").await.unwrap();
    seeded.execute("UPDATE reports SET resolved_at = 1").await;
    send("expired", "").await.unwrap();

    let mut kept = reports::Entity::find().all(seeded.database.pool()).await.unwrap();
    kept.sort_by_key(|report| report.id);
    let kept: Vec<_> =
        kept.iter().map(|report| (report.reason.code(), report.note.as_deref())).collect();
    assert_eq!(kept, [("spam", None), ("wrong_price", Some("12 €\nnow")), ("expired", None)]);
}

#[tokio::test]
async fn reports_are_capped_for_each_member_and_day() {
    let seeded = SeededSite::new().await;
    let report = Report::parse("spam", "").unwrap();
    for number in 0..REPORTS_PER_DAY {
        let deal = seeded.publish(&format!("lamp {number}")).await;
        seeded.catalogue.report(ANA, deal, &report).await.unwrap();
    }
    let chair = seeded.publish("chair").await;
    assert_eq!(seeded.catalogue.report(ANA, chair, &report).await, Err(Problem::TooManyReports));
    assert_eq!(seeded.catalogue.report(BO, chair, &report).await, Ok(()));
    seeded.clock.advance(DAY);
    assert_eq!(seeded.catalogue.report(ANA, chair, &report).await, Ok(()));
}
