//! Content codings: a body is decoded, or it does not count.

use backend::crawl::request_record::for_domain;

use super::*;

const NO_SALE: &str = "User-agent: *\nDisallow: /sale\n";

fn named(reply: Reply, codings: &[&str]) -> Reply {
    codings.iter().fold(reply, |reply, coding| reply.header("content-encoding", coding))
}

/// How the read of a shop with this robots.txt ends. Each call is about a new shop.
async fn outcome_under(world: &World, robots: Reply) -> ReadOutcome {
    let host = format!("shop{}.example", world.shop.log().len());
    world.shop.serve(&format!("{host}/robots.txt"), robots);
    world.shop.serve(&format!("{host}/sale"), lamp());
    world.read(&format!("{host}/sale")).await
}

#[tokio::test]
async fn robots_txt_is_obeyed_however_its_coding_is_spelled() {
    let world = World::new().await;
    let file = || Reply::text(NO_SALE);
    let utf16: Vec<u8> =
        format!("\u{feff}{NO_SALE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (row, robots) in [
        named(file().in_gzip(), &["x-gzip"]),
        named(file().in_gzip(), &["GZIP"]),
        named(file().in_gzip(), &[]),
        named(file().in_zlib(), &["Deflate"]),
        named(file().in_gzip().in_zlib(), &["gzip , identity,deflate"]),
        named(file().in_zlib().in_gzip(), &["deflate", "gzip"]),
        named(
            Reply::text(
                [&b"\x0b\x0f\x80"[..], b"User-agent: *\nDisallow: /sale\n\n", b"\x03"].concat(),
            ),
            &["BR"],
        ),
        named(file(), &["identity"]),
        Reply::text(utf16).gzipped(),
    ]
    .into_iter()
    .enumerate()
    {
        assert_eq!(outcome_under(&world, robots).await, ReadOutcome::Disallowed, "row {row}");
    }
    let empty = named(Reply::text(""), &["gzip"]);
    assert_eq!(outcome_under(&world, empty).await, ReadOutcome::Complete);
}

#[tokio::test]
async fn a_robots_txt_that_cannot_be_decoded_closes_the_host() {
    let world = World::new().await;
    let file = || Reply::text("User-agent: *\nAllow: /");
    for (row, robots) in [
        named(file(), &["zstd"]),
        named(file(), &["gzip"]),
        named(file().in_gzip(), &["gzip, compress"]),
        named(Reply::text(*b"\x1f\x8b\x08\0\0\0\0\0\0\x03"), &["gzip"]),
        named(file().in_gzip().in_gzip().in_gzip().in_gzip(), &["gzip"; 4]),
        file().in_zlib(),
    ]
    .into_iter()
    .enumerate()
    {
        let outcome = outcome_under(&world, robots).await;
        assert_eq!(outcome, ReadOutcome::RobotsUnobtainable, "row {row}");
    }
    assert!(world.shop.asked().iter().all(|address| address.ends_with("/robots.txt")));
}

#[tokio::test]
async fn a_page_that_cannot_be_decoded_is_recorded_as_answered_and_expires_nothing() {
    let world = World::new().await;
    world.shop.serve(SALE, named(lamp().in_gzip(), &["X-Gzip"]));
    let source = world.source(SALE).await;
    world.tick().await;
    for (reply, outcome, status) in [
        (named(sale(&["chair"], None), &["zstd"]), ReadOutcome::Unreadable, Some(200)),
        (sale(&["chair"], None).gzipped().broken_off(), ReadOutcome::NetworkError, None),
    ] {
        world.shop.serve(SALE, reply);
        world.tick_after(HOUR).await;
        assert_eq!(world.outcome(source).await, outcome);
        let shop = domain("shop.example");
        let record = for_domain(&world.database, &shop, None, 1, world.now()).await.unwrap();
        assert_eq!((record[0].status, world.titles().await), (status, vec!["lamp".to_owned()]));
    }
}
