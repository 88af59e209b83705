//! Documents from which a missing product proves nothing: those that are cut, and "not found" pages.

use crate::fixture::{card, linked_data, listing, page, product};

#[test]
fn a_document_that_stops_among_its_offers_is_cut() {
    let item = "<item><g:price>5 EUR</g:price></item>";
    let shopify = r#"{"handle":"a","variants":[{"price":"5.00"}]}"#;
    let woo = r#"{"permalink":"/a","prices":{"price":"500"}}"#;
    for (start, rest) in [
        ("<html><body><main>", listing(&["€5", "€6"]) + "</main>"),
        ("<html><body><p>An embedded page</body></html><main>", listing(&["€5", "€6"]) + "</main>"),
        ("<rss>", format!("<channel>{item}{item}</channel></rss>")),
        ("{\"products\":", format!("[{shopify},{shopify}]}}")),
        ("[{", format!("{},{woo}]", &woo[1..])),
        ("title,price,link\n\"", "Lamp,\noak\",5,".to_owned()),
    ] {
        assert!(!page(format!("{start}{rest}")).read().is_cut, "{rest}");
        for length in 0..rest.len() {
            let body = [start.as_bytes(), &rest.as_bytes()[..length]].concat();
            assert!(
                page(body).read().is_cut,
                "{start}{}",
                &rest[..rest.floor_char_boundary(length)]
            );
        }
    }
}

#[test]
fn a_page_that_stops_in_a_tag_is_cut() {
    assert!(page(listing(&["€5", "€6"]) + "<div class=car").read().is_cut);
}

#[test]
fn omitted_end_tags_are_no_cut() {
    for body in [
        "<!doctype html><html><head><title>Sale</title><body><ul><li>a<li>b</ul><p>one<p>two",
        "<table><caption>Sale<colgroup><col><tr><td>a<td>b</table><select><optgroup><option>a</select>",
        "<body><div><div>forgotten</div></body></html><script>a()</script><!-- 0.2 s -->",
        "<body><font size=2><p>forgotten</p>",
    ] {
        assert!(!page(body).read().is_cut, "{body}");
    }
}

fn recommending(head: &str) -> String {
    let cards: String = (0..3).map(|number| card(number, "<s>€9</s> €5")).collect();
    format!("{head}<ul>{cards}</ul>")
}

#[test]
fn a_not_found_page_is_known_in_many_languages() {
    for notice in [
        "Page not found",
        "404 Not Found",
        "Oops! We couldn’t find the page you were looking for.",
        "Pagina non trovata",
        "Errore 404",
        "Lo sentimos, la página que buscas no existe",
        "Cette page n'existe pas",
        "Page introuvable",
        "Die Seite wurde leider nicht gefunden",
        "Pagina niet gevonden",
        "Página não encontrada",
        "Nie znaleziono strony",
        "Sidan hittades inte",
        "Страница не найдена",
    ] {
        for head in [
            format!("<title>{notice} | Shop</title><h1>Shop</h1>"),
            format!("<title>Shop</title><h1>{notice}</h1>"),
            format!("<title>Shop</title><h1>Oops!</h1><p>{notice}</p>"),
        ] {
            assert!(page(recommending(&head)).read().is_not_found, "{head}");
        }
    }
    assert!(page("<title>404</title>").read().is_not_found);
    assert!(page(recommending("<body class='a error404'><h1>Lost?</h1>")).read().is_not_found);
}

#[test]
fn a_name_with_such_words_is_no_notice() {
    let named = |name: &str| product("<p class=price>€15</p>").replace("Oak desk lamp", name);
    let data = linked_data(r#"{"@type":"Product","name":"Error 404","offers":{"price":5}}"#);
    for body in [
        recommending("<title>404 | Peugeot parts</title><h1>404</h1>"),
        recommending("<title>Not Found</title><h1>Not Found</h1>"),
        recommending("<title>Page Not Found T-shirts</title><h1>Page Not Found T-shirts</h1>"),
        recommending("<title>Mugs: Error 404 | Shop</title><h1>Mugs: Error 404</h1>"),
        recommending("<title>Sale</title><h1 hidden>Page not found</h1><h1>Sale</h1>"),
        recommending("<title>Error 404</title><h1>Error 404</h1>").replace("Item", "Error 404 mug"),
        recommending("<title>Sale</title><h1>Sale</h1>").replace("Item 0", "Page not found"),
        named("Page not found"),
        named("Poster - Pagina non trovata"),
        format!("<title>Error 404</title>{data}"),
    ] {
        let reading = page(body.as_str()).read();
        assert!(!reading.is_not_found && !reading.offers.is_empty(), "{body}");
    }
    assert!(!page("<title>Sale</title><h1>No products found</h1>").read().is_not_found);
}
