//! The site's categories, from names and from the shop's own sections.

use extract::categorize;
use model::category::Category;

use crate::fixture::{Fixture, linked_data, page};

fn code(category: Option<Category>) -> &'static str {
    category.map_or("-", Category::code)
}

fn cards(start: &str, names: &[&str]) -> Fixture {
    let card =
        |(at, name)| format!("<li><a href=/p/{at}><img src=/{at}.jpg><h3>{name}</h3></a>9 €</li>");
    page(format!("{start}<ul>{}</ul>", names.iter().enumerate().map(card).collect::<String>()))
}

fn categories(page: Fixture) -> Vec<&'static str> {
    page.offers().iter().map(|offer| code(offer.category)).collect()
}

#[test]
fn a_name_is_judged_by_its_noun_and_whom_it_serves() {
    for (language, name, expected) in [
        ("en", "Oak coffee table with laptop shelf", "home"),
        ("en", "Orthopaedic dog bed", "pets"),
        ("en", "Cat eye sunglasses", "fashion"),
        ("en", "Wine glasses, set of 6", "home"),
        ("it", "Macchina per il caffè con montalatte", "appliances"),
        ("it", "Sedie da giardino impilabili", "garden"),
        ("it", "Scarpe in pelle color caffè", "fashion"),
        ("es", "Cámaras réflex con mochila", "electronics"),
        ("es", "PAN DE MOLDE INTEGRAL", "food"),
        ("es", "Champú para perros", "pets"),
        ("es", "Sarte\u{301}n honda", "home"),
        ("fr", "Siege auto pivotant", "kids"),
        ("fr", "Lot de 2 pneus hiver", "vehicles"),
        ("de", "Gartenschlauch mit Hose", "-"),
        ("de", "Lego Feuerwehr", "kids"),
        ("en", "Aurora 2000", "-"),
    ] {
        assert_eq!(code(categorize(name, None, Some(language))), expected, "{name}");
    }
}

#[test]
fn the_shops_own_category_names_what_the_title_does_not() {
    for (name, own, expected) in [
        ("Aurora 2000", "Home & Garden > Kitchen & Dining > Kitchen Appliances", "appliances"),
        ("Il nome della lampada", "Libri > Narrativa", "media"),
        ("Frullatore Aurora", "Casa > Cucina", "appliances"),
        ("Aurora 2000", "Novità", "-"),
    ] {
        assert_eq!(code(categorize(name, Some(own), Some("it"))), expected, "{own}");
    }
}

#[test]
fn a_listing_lends_its_heading_or_breadcrumbs_to_its_offers() {
    let trail = r#"{"@type":"BreadcrumbList","itemListElement":[{"name":"Home"},{"item":{"name":"Profumi"}}]}"#;
    for start in [
        "<h1>Profumi</h1>",
        "<nav class=breadcrumb><a href=/>Home</a> / <a href=/c>Profumi</a></nav><h1>Novità</h1>",
        &linked_data(trail),
    ] {
        let listing = cards(&format!("<html lang=it>{start}"), &["Aurora", "Notte blu"]);
        assert_eq!(categories(listing), ["beauty"; 2], "{start}");
    }
}

#[test]
fn an_unknown_name_follows_its_neighbours_only_if_they_agree() {
    let alike = ["Vestido largo", "Falda corta", "Camisa de lino", "Aurora"];
    assert_eq!(categories(cards("<html lang=en>", &alike)), ["fashion"; 4]);
    let mixed = ["Vestido largo", "Sartén honda", "Taladro percutor", "Aurora"];
    assert_eq!(categories(cards("", &mixed)), ["fashion", "home", "garden", "-"]);
}

#[test]
fn a_listing_s_heading_is_the_shop_s_own_category_unless_it_only_says_sale() {
    for (heading, own) in [("Palas de pádel", Some("Palas de pádel")), ("Rebajas", None)] {
        let start = format!("<html lang=es><h1>{heading}</h1>");
        let listing = cards(&start, &["Vertex 04", "Genius 18K", "Metalbone 3"]);
        assert_eq!(listing.offers()[0].shop_category.as_deref(), own);
    }
}
