use service::staff::{DealFilter, Subject};
use translation::{Localize, Translator};

use super::{versions::seeded, *};

#[tokio::test]
async fn an_entry_is_found_by_its_subject_s_name_and_has_old_and_new_values() {
    let world = World::new().await;
    let (ada, vic) =
        (world.session("ada", Role::Admin).await, world.account("vic", Role::Member).await);
    world.crawled(&*ada, &[("kettle", "10", "20")]).await;
    let kettle = seeded(&*ada, DealFilter::Published).await[0].deal.id;
    let edit = [
        (FormField::Title, "kettle"),
        (FormField::Price, "12.5"),
        (FormField::PreviousPrice, "20"),
        (FormField::Currency, "EUR"),
    ];
    let names = [(FormField::Pasted, "a.example\nb.example\nc.example\nlast.example")];
    for request in [
        press(StaffAction::EditDeal, &[kettle], &edit),
        press(StaffAction::Ban, &[vic], &[(FormField::Reason, "Spam")]),
        submit(StaffAction::ImportBlocklist, &names),
        submit(StaffAction::ImportSources, &names),
    ] {
        ada.act(&request).await.unwrap();
    }
    let found = async |text| {
        let entries = ada.audit_log(&search(text)).await.unwrap().rows.into_iter();
        Vec::from_iter(entries.map(|entry| {
            let changes = entry.changes.iter().map(|it| it.localize(Translator(Language::En)));
            (entry.about, Vec::from_iter(changes).join("; "))
        }))
    };
    assert_eq!(found("KETTLE").await, [(Some(Subject::Deal(kettle)), "Price: 10 → 12.5".into())]);
    let ban = "Banned: no → yes; Ground: The terms in general; What led to it: Our own initiative";
    assert_eq!(found("vic@").await[0], (Some(Subject::Account(vic)), ban.into()));
    assert_eq!(found("last.example").await, vec![(None, "Added: 4".to_owned()); 2]);

    world.run(&format!("DELETE FROM accounts WHERE id = {vic}")).await;
    assert_eq!(found("vic@").await, []);
}
