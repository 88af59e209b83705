use backend::{
    audit::{self, Staff},
    blocklist,
};
use jiff::Timestamp;
use testkit::TestDatabase;

use crate::{domain, open};

const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);

#[tokio::test]
async fn an_entry_covers_its_subdomains_and_nothing_else() {
    let test = TestDatabase::new().await;
    let database = open(&test).await;
    let staff = Staff::at_command_line();
    blocklist::add(&database, &staff, &[domain("quiet.example")], NOW).await.unwrap();

    for (name, listed) in
        [("quiet.example", true), ("EU.Quiet.example.", true), ("notquiet.example", false)]
    {
        let entry = blocklist::covering(database.pool(), &domain(name)).await.unwrap();
        assert_eq!(entry.is_some(), listed, "{name}");
    }
}

#[tokio::test]
async fn a_removal_leaves_its_reason_in_the_audit_log() {
    let test = TestDatabase::new().await;
    let database = open(&test).await;
    let staff = Staff::at_command_line();
    let quiet = [domain("quiet.example")];
    assert_eq!(blocklist::add(&database, &staff, &quiet, NOW).await.unwrap(), 1);
    assert_eq!(blocklist::add(&database, &staff, &quiet, NOW).await.unwrap(), 0);

    assert!(blocklist::remove(&database, &staff, &quiet[0], "owner asked", NOW).await.unwrap());
    assert!(!blocklist::remove(&database, &staff, &quiet[0], "again", NOW).await.unwrap());

    let log = audit::entries(&database).await.unwrap();
    let log: Vec<_> = log.iter().map(|e| (e.action.as_str(), e.reason.as_deref())).collect();
    assert_eq!(log, [("blocklist.add", None), ("blocklist.remove", Some("owner asked"))]);
}
