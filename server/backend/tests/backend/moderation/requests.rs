use contract::{
    moderation::PAGE_ROWS,
    opt_out::{Decision, Evidence, IntakeResult, NoteTrust, OptOutRequest, Purpose, RequestStatus},
};
use service::{OptOutApi, staff::Template};

use super::*;
use crate::domain;

const SENDER: &str = "ana@gmail.com";

fn list(name: &str) -> ActionRequest {
    submit(StaffAction::AddToBlocklist, &[(FormField::Domain, name)])
}

fn import(file: &str) -> ActionRequest {
    submit(StaffAction::ImportBlocklist, &[(FormField::Pasted, file)])
}

/// Returns the status page's reference.
async fn ask(world: &World) -> String {
    let request =
        OptOutRequest::parse(Purpose::Stop, "shop.example", SENDER, "Basta", Language::It);
    match world.owners.take(request.unwrap(), "192.0.2.1".parse().unwrap()).await.unwrap() {
        IntakeResult::WaitingForPerson { reference } => reference,
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn a_waiting_request_shows_its_evidence_its_note_and_the_shops_deals() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("lamp", "10", "20"), ("rug", "10", "20")]).await;
    let status = world.owners.status(&ask(&world).await).await.unwrap();
    let RequestStatus::WaitingForPerson(record) = status.status else { panic!("{status:?}") };
    world.dns.publish(&record.name, &[&record.value]);

    let request = loop {
        let request = session.requests(false, &search("BASTA")).await.unwrap().rows.remove(0);
        if request.evidence.is_some() {
            break request;
        }
    };
    assert_eq!((request.evidence, request.proved), (Some(Evidence::Found), false));
    assert_eq!(request.note, Some(("Basta".to_owned(), NoteTrust::Unconfirmed)));
    assert_eq!(request.domain_state.shown_deals, 2);
    assert_eq!(session.counts().await.unwrap().requests.since, Some(request.sent_at));
    assert!(world.mail().await[0].text.contains("https://deals.example/en/moderation/requests"));

    session.act(&press(StaffAction::TakeDown, &[&request.domain], &[])).await.unwrap();
    assert!(world.published().await.is_empty());
    assert!(
        session.requests(false, &search("")).await.unwrap().rows[0].domain_state.takedown.is_some()
    );
    assert_eq!(session.takedowns(&search("shop")).await.unwrap().rows[0].domain, request.domain);
    session.act(&press(StaffAction::LiftTakedown, &[request.domain], &[])).await.unwrap();
    assert_eq!(world.published().await, ["lamp", "rug"]);
}

#[tokio::test]
async fn two_moderators_deciding_at_once_give_one_decision_and_one_mail() {
    let world = World::new().await;
    let (mia, max) = (world.moderator().await, world.session("max", Role::Moderator).await);
    ask(&world).await;
    let seen = mia.requests(false, &search("")).await.unwrap().rows.remove(0);
    let request = seen.id;
    let [accept, decline] = [StaffAction::AcceptRequest, StaffAction::DeclineRequest]
        .map(|action| press(action, &[request], &[(FormField::Reply, "Grazie")]))
        .map(|press| versions::seeing(&[&seen.version], press));
    let (first, second) = tokio::join!(mia.perform(&accept), max.perform(&decline));

    let listed = first.is_ok();
    let refused = if listed { second } else { first };
    assert!(matches!(refused, Err(Problem::ActionError(ActionError::Stale(_)))), "{refused:?}");
    assert_eq!(mia.blocklist(&search("")).await.unwrap().rows.len(), usize::from(listed));
    assert_eq!(world.actions().await, [if listed { "request.accept" } else { "request.decline" }]);
    assert_eq!(world.mail().await.iter().filter(|mail| mail.to == SENDER).count(), 1);
    assert_eq!(mia.counts().await.unwrap().requests.count, 0);
    assert_eq!(mia.requests(true, &search("")).await.unwrap().rows[0].id, request);
}

#[tokio::test]
async fn an_action_whose_entry_cannot_be_written_does_not_happen() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.run("ALTER TABLE audit_log RENAME TO mislaid").await;
    assert_eq!(session.act(&list("shop.example")).await, Err(Problem::Unavailable));
    assert!(session.blocklist(&search("")).await.unwrap().rows.is_empty());
}

#[tokio::test]
async fn a_template_can_be_rewritten_and_put_back() {
    let world = World::new().await;
    let session = world.moderator().await;
    let (decision, language) = (Decision::Decline, Language::Fr);
    for text in [Some("Non."), Some("Hélas."), None] {
        let reply = [(FormField::Reply, text.unwrap_or_default())];
        session.act(&press(StaffAction::EditTemplate, &["decline-fr"], &reply)).await.unwrap();
        let templates = session.templates().await.unwrap().into_iter();
        let own = templates.filter_map(|it: Template| Some((it.decision, it.language, it.text?)));
        let expected = text.map(|text| (decision, language, text.to_owned()));
        assert_eq!(Vec::from_iter(own), Vec::from_iter(expected));
    }
}

#[tokio::test]
async fn the_list_is_imported_whole_paged_searched_and_exported() {
    let world = World::new().await;
    let session = world.moderator().await;
    let file: String = (0..=PAGE_ROWS).map(|n| format!("shop{n:02}.example\n")).collect();
    let refused = session.act(&import(&format!("{file}co.uk\n"))).await;
    assert!(matches!(refused, Err(Problem::ActionError(ActionError::Row { number: 52, .. }))));
    let done = session.act(&import(&file)).await;
    assert_eq!(imported(done), (51, 51));

    let found = async |search: ListQuery| -> Vec<String> {
        let rows = session.blocklist(&search).await.unwrap().rows;
        rows.into_iter().map(|entry| entry.domain.into()).collect()
    };
    let after = session.blocklist(&search("")).await.unwrap().next;
    assert_eq!(found(ListQuery { after, ..search("") }).await, ["shop50.example"]);
    assert_eq!(found(search("P07")).await, ["shop07.example"]);
    assert_eq!(found(search("https://EU.shop07.example/sale")).await, ["shop07.example"]);
    assert!(found(search("%")).await.is_empty());
    let export = String::from_utf8(session.blocklist_csv().await.unwrap()).unwrap();
    let again = session.act(&import(&export)).await;
    assert_eq!(imported(again), (0, 51));
}

#[tokio::test]
async fn a_removal_is_found_in_the_audit_log_by_who_did_it_and_why() {
    let world = World::new().await;
    let session = world.moderator().await;
    let narrow = session.act(&list("www.shop.example")).await;
    let Ok(ActionResult::Blocklisted { state, .. }) = narrow else { panic!("{narrow:?}") };
    assert_eq!(state.parent_not_blocklisted, Some(domain("shop.example")));
    session.act(&list("shop.example")).await.unwrap();
    let remove = press(
        StaffAction::RemoveFromBlocklist,
        &["www.shop.example"],
        &[(FormField::Reason, "Asked by phone")],
    );
    let by = "shop.example".to_owned();
    assert_eq!(session.act(&remove).await, Ok(ActionResult::StillCovered { by }));
    assert_eq!(session.act(&remove).await, OVERTAKEN);

    let entries = session.audit_log(&search("PHONE mia@\0")).await.unwrap().rows;
    let entries: Vec<_> = entries.iter().map(|entry| (&*entry.action, &*entry.subject)).collect();
    assert_eq!(entries, [("blocklist.remove", "www.shop.example")]);

    session.act(&list("münchen.example")).await.unwrap();
    for (text, found) in [("Removed from", 1), ("MÜNCHEN added", 1), ("münchen removed", 0)] {
        assert_eq!(session.audit_log(&search(text)).await.unwrap().rows.len(), found, "{text}");
    }
    assert_eq!(session.blocklist(&search("münchen")).await.unwrap().rows.len(), 1);
}

#[tokio::test]
async fn the_overview_shows_stuck_mail_closed_hosts_and_requests_by_outcome() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.shop.serve("shop.example/robots.txt", Reply::status(500));
    world.crawled(&*session, &[]).await;
    ask(&world).await;
    world.catcher.refuse_with(Some("451 later"));
    world.mail().await;

    let overview = session.overview().await.unwrap();
    assert_eq!(overview.next_wake.rfc3339(), "2027-01-04T12:00:00Z");
    assert_eq!((overview.failing_sources, overview.closed_hosts.total), (1, 1));
    assert_eq!(overview.closed_hosts.first[0].host, "shop.example");
    assert_eq!(overview.stuck_mail.first[0].recipient, "mia@deals.example");
    assert_eq!(overview.sent[23].counts, [(model::crawl::ResponseClass::Error, 1)]);
    let waiting = contract::opt_out::RequestState::WaitingForPerson;
    assert_eq!(overview.received[29].counts, [(waiting, 1)]);
}
