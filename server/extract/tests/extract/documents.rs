//! Encodings, addresses, careless HTML, and pages that withhold their content.

use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use extract::PageKind;

use crate::fixture::{address, listing, page};

#[test]
fn encodings_are_honoured_in_a_browsers_order() {
    let title = |body: &[u8], content_type| {
        page(body).served_as(content_type).selecting("title=p").first().title.unwrap()
    };
    let russian = WINDOWS_1251.encode("<meta charset=utf-8><p>Лампа</p>").0;
    assert_eq!(title(&russian, "text/html; Charset=\"windows-1251\""), "Лампа");
    let japanese = "<!-- <meta charset=koi8-r> --><meta http-equiv=Content-Type content='text/html; charset=Shift_JIS'><p>照明</p>";
    assert_eq!(title(&SHIFT_JIS.encode(japanese).0, "text/html"), "照明");
    let wide: Vec<u8> = "\u{feff}<p>Café</p>".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(title(&wide, "text/html; charset=iso-8859-1"), "Café");
    for undeclared in ["<p>Café crème</p>".as_bytes(), &WINDOWS_1252.encode("<p>Café crème</p>").0]
    {
        assert_eq!(title(undeclared, "text/html"), "Café crème");
    }
    let feed = "<?xml version='1.0' encoding='ISO-8859-15'?><rss><item><title>\u{a4}</title><price>5</price></item></rss>";
    assert_eq!(title(&WINDOWS_1252.encode(feed).0, "text/xml"), "€");
}

#[test]
fn addresses_are_resolved_against_the_base() {
    let body =
        "<base href=//cdn.example/x/>".to_owned() + &listing(&["5 €", "6 €"]).replace("=/", "=");
    assert_eq!(address(&page(body).first().url), "https://cdn.example/x/p/0");
}

#[test]
fn only_http_addresses_survive() {
    for link in [
        "javascript:alert(1)",
        " JaVa\tScript:x",
        "data:text/html,x",
        "ftp://a.example/a.jpg",
        "https://u:p@a.example/",
    ] {
        let body = format!(
            "<li><a href='{link}'><img src='{link}'></a><b>5 €</b></li><a rel=next href='{link}'></a>"
        );
        let reading = page(body).selecting("item=li").read();
        assert_eq!(
            [&reading.offers[0].url, &reading.offers[0].image_url, &reading.next_page],
            [&None; 3],
            "{link}"
        );
    }
}

#[test]
fn omitted_and_stray_end_tags_do_not_mix_up_cards() {
    let tidy = listing(&["<p><b>5 €</b></p>", "<p><s>9 €</s> 6 €</p>", "<p>7 €</p>"]);
    for careless in [
        tidy.replace("</li>", "").replace("</p>", ""),
        tidy.replace("</h3>", "</h2></span></div>"),
        tidy.replace("<p>", "<form><div><p>").replace("</p>", "</form></div>"),
        tidy.replace(
            "</a>",
            "</a><svg><title/><path d=M0 /></svg><script>'</li><b>1 €</b>'</script>",
        ),
        tidy.to_uppercase(),
    ] {
        assert_eq!(
            page(careless.as_str()).prices(),
            ["5.00 EUR", "6.00 EUR was 9.00", "7.00 EUR"],
            "{careless}"
        );
    }
}

#[test]
fn walls_and_shells_are_told_from_pages_without_offers() {
    for (body, kind) in [
        (
            "<title>Just a moment...</title><script>window._cf_chl_opt={}</script>",
            PageKind::BotWall,
        ),
        ("<h1>Access Denied</h1>You don't have permission. Reference #18.2f", PageKind::BotWall),
        ("<script src=https://ct.captcha-delivery.com/c.js></script>", PageKind::BotWall),
        (
            "<noscript>Please enable JavaScript to run this app.</noscript><div id=root></div><script src=/a.js></script>",
            PageKind::ScriptShell,
        ),
        (
            "<h1>Sale</h1><p>No products match your selection.</p><script src=/a.js></script>",
            PageKind::Other,
        ),
        ("", PageKind::Other),
        (&(listing(&["5 €", "6 €"]) + "<p>I am not a robot</p>"), PageKind::Listing),
    ] {
        assert_eq!(page(body).read().kind, kind, "{body}");
    }
}

#[test]
fn a_joiner_stays_where_it_shapes_the_text() {
    let title = "👩\u{200d}🔬 می\u{200c}خواهم";
    let fixture = page(listing(&["€\u{200d}1\u{200c}5"; 3]).replace("Item 0", title));
    assert_eq!(fixture.first().title.as_deref(), Some(title));
    assert_eq!(fixture.prices()[0], "15.00 EUR");
}
