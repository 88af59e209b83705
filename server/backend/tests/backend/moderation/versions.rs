//! An act on something that has changed since it was on the screen, and undoing a decision.

use service::staff::{DealFilter, QueuedDeal, SourceFilter};

use super::*;

pub fn seeing(versions: &[&String], request: ActionRequest) -> ActionRequest {
    ActionRequest { versions: versions.iter().map(|it| (*it).clone()).collect(), ..request }
}

pub async fn seeded(session: &dyn StaffApi, filter: DealFilter) -> Vec<QueuedDeal> {
    session.deals(filter, &search("")).await.unwrap().rows
}

fn stale(result: Result<ActionResult, Problem>) -> String {
    match result {
        Err(Problem::ActionError(ActionError::Stale(changes))) => changes,
        other => panic!("{other:?}"),
    }
}

pub fn edit(deal: i64, title: &str, price: &str) -> ActionRequest {
    let fields =
        [(FormField::Title, title), (FormField::Price, price), (FormField::Currency, "EUR")];
    press(StaffAction::EditDeal, &[deal], &fields)
}

#[tokio::test]
async fn an_approval_never_erases_a_refusal_that_it_has_not_seen() {
    let world = World::new().await;
    let (mia, noa) = (world.moderator().await, world.session("noa", Role::Moderator).await);
    world.crawled(&*mia, &[("lamp", "1", "900"), ("rug", "1", "900")]).await;
    let seen = seeded(&*noa, DealFilter::Waiting).await;
    let (ids, versions): (Vec<_>, Vec<_>) = seen.iter().map(|it| (it.deal.id, &it.version)).unzip();
    mia.act(&press(StaffAction::RefuseDeal, &ids[..1], &[(FormField::Reason, "A scam")]))
        .await
        .unwrap();

    let approve = |ids| seeing(&versions, press(StaffAction::ApproveDeal, ids, &[]));
    let told = stale(noa.perform(&approve(&ids[..1])).await);
    assert!(told.contains("“Refused”") && told.contains("“A scam”"), "{told}");
    let in_bulk = decided(noa.perform(&approve(&ids)).await);
    assert_eq!((in_bulk.entries.len(), in_bulk.stale), (1, vec![told]));
    assert_eq!(world.published().await.len(), 1);

    stale(noa.perform(&press(StaffAction::ApproveDeal, &ids[..1], &[])).await);
    assert_eq!(world.published().await.len(), 1, "an action that names no version is refused");
}

#[tokio::test]
async fn every_action_on_a_thing_that_has_changed_is_refused_and_changes_nothing() {
    use StaffAction::*;
    let world = World::new().await;
    let (ada, vic) =
        (world.session("ada", Role::Admin).await, world.account("vic", Role::Member).await);
    let source = world.crawled(&*ada, &[("lamp", "10", "20"), ("rug", "10", "20")]).await;
    for action in [AddToBlocklist, TakeDown] {
        ada.act(&submit(action, &[(FormField::Domain, "quiet.example")])).await.unwrap();
    }
    let deals = seeded(&*ada, DealFilter::Published).await;
    let (deal, product) = (deals[0].deal.id, ada.product(deals[0].deal.id).await.unwrap().unwrap());
    let everything = search("");
    let versions = [
        deals[0].version.clone(),
        ada.sources(SourceFilter::All, &everything).await.unwrap().rows.remove(0).version,
        ada.accounts(false, &search("vic")).await.unwrap().rows.remove(0).version,
        ada.blocklist(&everything).await.unwrap().rows.remove(0).version,
        ada.takedowns(&everything).await.unwrap().rows.remove(0).version,
        ada.templates().await.unwrap().remove(0).version,
        ada.counts().await.unwrap().fetching_version,
    ];
    world
        .run(
            "UPDATE deals SET title = 'Other'; UPDATE sources SET schedule = '0 5 * * *';
             UPDATE accounts SET banned_at = 1 WHERE role = 'visitor';
             UPDATE blocklist SET blocklisted_at = 1; UPDATE takedowns SET since = 1;
             INSERT INTO reply_templates VALUES ('list', 'en', 'Thanks'); INSERT INTO pause (since) VALUES (1)",
        )
        .await;

    let (price, address) = (product.prices[0].id, &product.addresses[0].key);
    let on_a_deal = [ApproveDeal, EditDeal, RefuseDeal, ExpireDeal, RestoreDeal, DismissReports];
    let on_a_source = [
        EditSource,
        ReadSource,
        BringReadForward,
        ApproveSource,
        PauseSource,
        RetireSource,
        StrikeDoubted,
        KeepDoubted,
    ];
    let url = form().url;
    let fields = [(FormField::Reason, "Why"), (FormField::Role, "admin"), (FormField::Url, &*url)];
    let log = world.actions().await;
    let merge = press(MergeDeals, &[deal, deals[1].deal.id], &[]);
    stale(ada.perform(&seeing(&[&deals[0].version, &deals[1].version], merge)).await);
    for (actions, target) in [
        (&on_a_deal[..], deal.to_string()),
        (&[StrikePrice, RestorePrice, PartProducts, CompareProducts], format!("{deal}:{price}")),
        (&[SplitDeal], format!("{deal}:{address}")),
        (&on_a_source, source.to_string()),
        (&[SetRole, Ban, Unban], vic.to_string()),
        (&[RemoveFromBlocklist, LiftTakedown], "quiet.example".to_owned()),
        (&[EditTemplate], "list-en".to_owned()),
        (&[PauseFetching, ResumeFetching], String::new()),
    ] {
        for action in actions {
            let mut request = press(*action, &[&target], &fields);
            request.fields.extend(edit(deal, "Brass lamp", "12").fields);
            stale(ada.perform(&request).await);
            stale(ada.perform(&seeing(&Vec::from_iter(&versions), request)).await);
        }
    }
    assert_eq!(world.actions().await, log);
}

#[tokio::test]
async fn a_decision_is_undone_once_with_the_reports_that_it_answered() {
    let world = World::new().await;
    let mia = world.moderator().await;
    world.crawled(&*mia, &[("lamp", "10", "20")]).await;
    world
        .run("INSERT INTO reports (deal_id, account_id, reason, created_at) SELECT deals.id, accounts.id, 'spam', 0 FROM deals, accounts")
        .await;
    let lamp = seeded(&*mia, DealFilter::Reported).await.remove(0);
    let decide = async |action| {
        let request = press(action, &[lamp.deal.id], &[(FormField::Reason, "No")]);
        press(StaffAction::UndoDecision, &decided(mia.act(&request).await).entries, &[])
    };
    for action in [StaffAction::RefuseDeal, StaffAction::ExpireDeal, StaffAction::DismissReports] {
        let undo = decide(action).await;
        assert!(seeded(&*mia, DealFilter::Reported).await.is_empty());
        decided(mia.act(&undo).await);
        assert_eq!(seeded(&*mia, DealFilter::Reported).await[0].version, lamp.version);
        assert_eq!(mia.act(&undo).await, OVERTAKEN);
    }

    let undo = decide(StaffAction::ExpireDeal).await;
    assert_eq!(seeded(&*mia, DealFilter::Expired).await.len(), 1);
    decide(StaffAction::RestoreDeal).await;
    assert_eq!(world.published().await, ["lamp"]);
    stale(mia.act(&undo).await);
}

#[tokio::test]
async fn a_crawled_deal_with_a_long_title_or_only_a_percentage_can_be_edited() {
    let world = World::new().await;
    let mia = world.moderator().await;
    world.crawled(&*mia, &[("rug", "10", "")]).await;
    let card = |name| {
        format!(
            r#"<li class="product"><a href="/p/{name}">Brass {name}</a> <b>€10</b> <i>-30%</i></li>"#
        )
    };
    world
        .read_again(Reply::html(format!(
            "<ul>{}</ul>",
            ["lamp", "vase", "bowl"].map(card).concat()
        )))
        .await;
    let id = seeded(&*mia, DealFilter::Published).await[0].deal.id;
    decided(mia.act(&edit(id, &"x".repeat(300), "12")).await);
    let deal = seeded(&*mia, DealFilter::One(id)).await.remove(0).deal;
    assert_eq!((deal.price, deal.discount_percent), (12.into(), Some(30.into())));
    assert_eq!(mia.act(&edit(id, &"x".repeat(300), "12")).await, Ok(ActionResult::Unchanged));
    assert!(mia.act(&edit(id, &"x".repeat(301), "12")).await.is_err());
}
