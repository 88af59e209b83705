//! The dashboard's imports.

use backend::blocklist;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use contract::{field_error::StaffFieldError, moderation::SkipReason};
use service::staff::{SourceFilter, WwwRows};

use super::*;

#[tokio::test]
async fn www_names_are_widened_or_named_and_an_export_stays_as_it_is() {
    let file = "www.a.example\nhttps://WWW.b.example/sale\nb.example\nwww.co.uk\neu.c.example";
    let export = "domain,listed_at,listed_by\nwww.a.example,2027-01-01T00:00:00Z,owner";
    let www = |changed, asked, widened, rows: &[u32]| {
        (
            changed,
            asked,
            WwwRows { widened, narrow: rows.len() as u64, first_narrow: rows.to_vec() },
        )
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
        let Ok(ActionResult::Imported(file, www)) = world.moderator().await.act(&request).await
        else {
            panic!("not imported")
        };
        assert_eq!((file.new, file.rows, www), result);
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

        let done = session.act(&submit(action, &fields[..1])).await;
        assert_eq!(done, Ok(ActionResult::Imported(before, WwwRows::default())));
        assert_eq!(preview().await.new, 0);
    }
}

#[tokio::test]
async fn every_row_is_taken_already_there_or_skipped_for_a_reason() {
    let world = World::new().await;
    let session = world.moderator().await;
    let file = "Opt-outs\nTicket,Domain\n#1001,one.example\n# by phone\nTicket,Domain\n\
                #1002,two.example\n#1003,one.example\n";
    let done =
        session.act(&submit(StaffAction::ImportBlocklist, &[(FormField::Pasted, file)])).await;
    let Ok(ActionResult::Imported(file, _)) = done else { panic!("{done:?}") };
    let skipped = Vec::from_iter(file.skipped.iter().map(|rows| (rows.reason, &rows.first[..])));
    let reasons =
        [(SkipReason::Title, &[1][..]), (SkipReason::Comment, &[4]), (SkipReason::Header, &[5])];
    assert_eq!((file.new, file.rows, skipped), (2, 3, reasons.into()));
    let entries = blocklist::entries(&world.database).await.unwrap();
    assert_eq!(Vec::from_iter(entries.iter().map(|it| &it.domain)), ["one.example", "two.example"]);
}

#[tokio::test]
async fn a_name_is_stored_as_it_was_written_or_not_at_all() {
    let world = World::new().await;
    let session = world.moderator().await;
    let import = async |file: &[u8]| {
        let file = BASE64_URL_SAFE_NO_PAD.encode(file);
        session.act(&submit(StaffAction::ImportSources, &[(FormField::File, &file)])).await
    };
    let broken = import(b"\xef\xbb\xbfurl;shop name\r\nbroken.example;Caff\xe8\r\n").await;
    let (cell, field_error) = ("Caff\u{fffd}".to_owned(), StaffFieldError::Undecodable.into());
    assert_eq!(broken, Err(ActionError::Row { number: 2, cell, field_error }.into()));

    for (number, name) in ["Caffè Perù", "Señor Muñoz", "Crème brûlée"].into_iter().enumerate()
    {
        // These letters have the same numbers in Windows-1252 as in Unicode.
        let file = format!("url;shop name\r\ns{number}.example;{name}\r\n");
        let as_excel_saves = Vec::from_iter(file.chars().map(|letter| letter as u8));
        assert_eq!(imported(import(&as_excel_saves).await), (1, 1));
        let found = session.sources(SourceFilter::All, &search(&format!("s{number}."))).await;
        let source = session.source(found.unwrap().rows[0].id).await.unwrap().unwrap();
        assert_eq!(source.form.shop_name, name);
    }
}
