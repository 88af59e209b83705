//! The dashboard's import of the do-not-fetch list.

use backend::blocklist;

use super::*;

#[tokio::test]
async fn www_names_are_widened_or_named_and_an_export_stays_as_it_is() {
    let file = "www.a.example\nhttps://WWW.b.example/sale\nb.example\nwww.co.uk\neu.c.example";
    let export = "domain,listed_at,listed_by\nwww.a.example,2027-01-01T00:00:00Z,owner";
    let www = |changed, asked, widened, rows: &[u32]| {
        let (narrow, rows) = (rows.len() as u64, rows.to_vec());
        ActionResult::ImportedWww { changed, asked, widened, narrow, rows }
    };
    for (file, tick, result, listed) in [
        (file, "on", www(4, 5, 2, &[]), "a.example b.example eu.c.example www.co.uk"),
        (
            file,
            "",
            www(5, 5, 0, &[1]),
            "b.example eu.c.example www.a.example www.b.example www.co.uk",
        ),
        (export, "on", www(1, 1, 0, &[2]), "www.a.example"),
    ] {
        let world = World::new().await;
        let fields = [(FormField::Pasted, file), (FormField::WholeDomain, tick)];
        let request = submit(StaffAction::ImportBlocklist, &fields);
        assert_eq!(world.moderator().await.perform(&request).await, Ok(result));
        let entries = blocklist::entries(&world.database).await.unwrap();
        assert_eq!(Vec::from_iter(entries.into_iter().map(|entry| entry.domain)).join(" "), listed);
    }
}
