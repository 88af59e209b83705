//! Finding a shop's products: its menus, its sitemaps, and feed files of any size.

use std::io::Write;

use extract::FeedStream;
use flate2::{Compression, write::GzEncoder};
use model::feed_file::{FeedError, FeedErrorKind};
use url::Url;

use crate::fixture::page;

fn url(path: &str) -> Url {
    Url::parse("https://shop.example").and_then(|shop| shop.join(path)).expect("an address")
}

fn sections(at: &str, body: &str) -> Vec<String> {
    let outline = extract::outline(&page(body).at(url(at).as_str()).page(), "IT".parse().ok());
    outline.sections.iter().map(|it| it.url[url::Position::BeforePath..].to_owned()).collect()
}

fn links(paths: &[&str]) -> String {
    paths.iter().map(|path| format!("<a href='{path}'>Link</a>")).collect()
}

#[test]
fn a_menu_leads_to_plain_lists_only() {
    let lists = [
        "/donna/scarpe.html",
        "/12-lampade",
        "/sport/basket",
        "/tv",
        "/home",
        "/collections/chairs",
        "/index.php?route=product/category&path=20_27",
        "/filtri-acqua",
    ];
    let others = [
        "/basket",
        "/shop/cart",
        "/checkout/cart/add/product/7",
        "/index.php?route=account/login",
        "/?add-to-cart=7",
        "/mon-compte",
        "/catalogsearch/result/?q=lamp",
        "/donna?orderby=price",
        "/donna?colore=rosso",
        "/donna/page/2/",
        "/donna/shopby/red",
        "/collections/chairs/red",
        "/products/lamp",
        "/blog/spring",
        "/catalogue.pdf",
        "/fr/femme",
        "https://fr.shop.example/femme",
    ];
    assert_eq!(sections("/", &(links(&lists) + &links(&others))), lists);
}

#[test]
fn a_filter_panel_gives_only_its_categories() {
    let body = "<div class=sidebar-filters><ul class=filter-category><li><a href=/shoes/boots>Boots</a></ul>
        <ul><li><a href=/shoes/red>Red</a></ul></div><a rel=nofollow href=/shoes/cheap>Cheap</a>";
    assert_eq!(sections("/shoes", body), ["/shoes/boots"]);
}

#[test]
fn a_catalogue_stays_in_one_market() {
    let body = links(&["/fr/femme", "/fr/homme", "/it/donna"]);
    assert_eq!(sections("/fr/", &body), ["/fr/femme", "/fr/homme"]);
    assert_eq!(sections("/", &body), ["/it/donna"]);
    assert_eq!(extract::home_page(&url("/en-GB/sale?page=2")), url("/en-GB/"));
}

#[test]
fn a_home_page_suggests_its_catalogue_and_a_sale_page_not_its_own_second_page() {
    let home = page("<a href=/donna>Donna</a><a href=/saldi>Saldi</a>").at("https://shop.example/");
    assert_eq!(
        home.suggestions(),
        ["catalogue https://shop.example/", "sale https://shop.example/saldi"]
    );
    let sale = page(links(&["/sale/?page=2", "/sale/page/3/", "/sale/shoes"]));
    assert_eq!(sale.suggestions(), ["sale https://shop.example/sale/shoes"]);
}

#[test]
fn a_sitemap_gives_its_products_with_their_dates_and_an_index_their_sitemaps() {
    let read = |body: &str| extract::sitemap(&page(body).page(), &url("/"), None);
    let products = read(
        "<urlset><url><loc>https://shop.example/lamp?a=1&amp;b=2</loc><lastmod>2026-06-14</lastmod>
        <image:image><image:loc>https://shop.example/lamp.png</image:loc></image:image></url>
        <url><loc><![CDATA[ https://shop.example/rug ]]></loc></url><url><loc>https://shop.example/cart</loc></url>
        <url><loc>https://other.example/desk</loc></url><url><loc>https://shop.example/sof",
    );
    let entry = |it: &extract::SitemapEntry| (it.url.clone(), it.changed_at.map(|it| it.rfc3339()));
    assert_eq!(
        Vec::from_iter(products.pages.iter().map(entry)),
        [(url("/lamp?a=1&b=2"), Some("2026-06-15T00:00:00Z".into())), (url("/rug"), None)]
    );
    let parts = ["pages", "product_cat-sitemap", "sitemap_products_1"];
    let parts =
        parts.map(|it| format!("<sitemap><loc>https://shop.example/{it}.xml</loc></sitemap>"));
    let index = read(&format!("<sitemapindex>{}</sitemapindex>", parts.concat()));
    assert_eq!(
        Vec::from_iter(index.parts.iter().map(entry)),
        [(url("/sitemap_products_1.xml"), None)]
    );
    assert_eq!(read("https://shop.example/lamp\r\nhttps://shop.example/rug\r\n").pages.len(), 2);
}

#[test]
fn a_network_s_link_is_told_from_a_shop_s() {
    for (link, is_tracked) in [
        ("https://www.network.example/pclick.php?p=1&a=2&m=3", true),
        ("https://click.network.example/link?id=1", true),
        ("https://network.example/click-123-456", true),
        ("https://network.example/c/9?u=https%3A%2F%2Fshop.example", true),
        ("https://shop.example/track-jacket?aff=7", false),
        ("https://shop.example/index.php?id_product=7", false),
    ] {
        assert_eq!(extract::is_tracking_link(&url(link)), is_tracked, "{link}");
    }
}

/// Each product's title with its number of variants, and each error with its line.
fn streamed(file: impl AsRef<[u8]>) -> (Vec<String>, Vec<(FeedErrorKind, u64)>) {
    let read = |text: &str| page(text).served_as("text/plain; charset=utf-8").try_read().ok();
    let (mut titles, mut errors) = (Vec::new(), Vec::new());
    let mut read_all = || {
        let mut stream = FeedStream::open(file.as_ref(), read)?;
        while let Some(part) = stream.next_part()? {
            let named = |it: model::offer::Offer| {
                format!("{} {}", it.title.unwrap_or_default(), it.variants.len())
            };
            titles.extend(part.offers.into_iter().map(named));
            errors.extend(part.wrong_rows);
        }
        Ok::<_, FeedError>(())
    };
    let stopped = read_all().err();
    (titles, errors.into_iter().chain(stopped).map(|error| (error.kind, error.line)).collect())
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).expect("room in memory")
}

const TABLE: &str =
    "title,description,price\nCaffè,\"two\nlines, \"\"quoted\"\"\",5 EUR\nRug 27\",,6 EUR\n";
const XML: &str = "<?xml version='1.0'?>\n<rss><channel><title>Shop</title>
    <item><title>Caffè</title><description>A <br> &amp; B</description><g:price>5 EUR</g:price></item>
    <item><title>Rug 27\"</title><g:price>6 EUR</g:price></item></channel></rss>\n";

#[test]
fn a_file_gives_the_same_however_it_was_saved() {
    let utf_16 = "\u{feff}".encode_utf16().chain(TABLE.encode_utf16()).flat_map(u16::to_le_bytes);
    for file in [
        TABLE.into(),
        XML.into(),
        gzipped(TABLE),
        gzipped(XML),
        utf_16.collect(),
        TABLE.chars().map(|character| character as u8).collect(),
        format!("\u{feff}Export\n\n{}\n,,\n", TABLE.replace('\n', "\r\n")).into(),
        TABLE.trim_end().replace('\n', "\r").into(),
        "title\tnote\tprice\nCaffè\t\"open\t5 EUR\nRug 27\"\t\t6 EUR".into(),
    ] {
        let expected = (vec!["Caffè 0".to_owned(), "Rug 27\" 0".to_owned()], vec![]);
        assert_eq!(streamed(&file), expected, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_product_s_sizes_stay_together_in_a_long_file() {
    let row = |row: usize| format!("{row},g{0},Shirt {0},/p/{0},9 EUR\n", row / 3);
    let file =
        "id,item_group_id,title,link,price\n".to_owned() + &String::from_iter((0..1_200).map(row));
    assert_eq!(
        streamed(file),
        (Vec::from_iter((0..400).map(|it| format!("Shirt {it} 3"))), vec![])
    );
}

#[test]
fn an_invalid_file_says_what_is_wrong_and_on_which_line() {
    use FeedErrorKind::*;
    let packed = gzipped(TABLE);
    for (file, error) in [
        (Vec::from(&TABLE[..TABLE.find("lines").unwrap()]), (Cut, 2)),
        (TABLE.replace(",,6 EUR\n", "").into(), (Cut, 4)),
        (packed[..packed.len() - 4].into(), (Cut, 5)),
        (XML[..XML.find("6 EUR").unwrap()].into(), (Cut, 4)),
        (XML.replace("</rss>", "").into(), (Cut, 5)),
        (TABLE.replace("6 EUR", "ask").into(), (WrongRow, 4)),
        (TABLE.replace(",,6", ",a,b,6").into(), (WrongRow, 4)),
        (XML.replace("5 EUR", "").into(), (WrongRow, 3)),
        (format!("{TABLE}\"{}", "x\n".repeat(300_000)).into(), (EndlessRow, 5)),
        ("<html><p>Log in</p></html>".into(), (NotAFeed, 1)),
        (Vec::new(), (NotAFeed, 1)),
    ] {
        assert_eq!(streamed(&file).1, [error], "{:.99}", String::from_utf8_lossy(&file));
    }
}
