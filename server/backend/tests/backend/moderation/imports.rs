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
        assert_eq!(world.moderator().await.act(&request).await, Ok(result));
        let entries = blocklist::entries(&world.database).await.unwrap();
        assert_eq!(Vec::from_iter(entries.into_iter().map(|entry| entry.domain)).join(" "), listed);
    }
}

#[tokio::test]
async fn a_dry_run_says_what_it_understood_and_writes_nothing() {
    let world = World::new().await;
    let session = world.moderator().await;
    let file = "Sources,,\nShop name,Shop URL,Product selector,Contact\n\
                Casa,a.example/sale,.card,Ana\nCasa,a.example/sale,,\nB,b.example,,";
    let fields = [(FormField::Pasted, file), (FormField::DryRun, "on")];
    for (action, used, first) in [
        (StaffAction::ImportBlocklist, 1, "a.example"),
        (
            StaffAction::ImportSources,
            3,
            r#"https://a.example/sale · 0 4 * * * · UTC · Casa · {"item":".card"}"#,
        ),
    ] {
        let preview = async || match session.act(&submit(action, &fields)).await {
            Ok(ActionResult::Previewed(preview)) => preview,
            other => panic!("{other:?}"),
        };
        let before = preview().await;
        assert_eq!((before.rows, before.new, before.used_columns.len()), (3, 2, used));
        assert_eq!((&*before.first_rows[0], &before), (first, &preview().await));

        let counted = ActionResult::Counted { changed: 2, asked: 3 };
        let done = session.act(&submit(action, &fields[..1])).await;
        assert_eq!(done, Ok(ActionResult::Ignoring(counted.into(), before.ignored_columns)));
        assert_eq!(preview().await.new, 0);
    }
}
