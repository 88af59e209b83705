//! Which of a shop's addresses a catalogue may ask for. Baskets, accounts and searches are never
//! among them, and neither is another sorting or filtering of a list.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use url::Url;

use super::market::market_folder;
use crate::vocabulary::{Vocabulary, Words, head};

#[derive(Clone, Copy, PartialEq)]
enum FolderWord {
    /// It is about the visitor, or does something.
    Private,
    /// The same as the first folder. Further down it may be basketball or wickerwork.
    PrivateAtTheTop,
    /// It has no products.
    Editorial,
    /// Anywhere in a folder's name, it sorts or filters a list.
    Refines,
}

static WORDS: LazyLock<Vocabulary<FolderWord>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (
            FolderWord::Private,
            "cart, carts, my cart, view cart, shopping cart, shoppingcart, add to cart, addtocart, add to basket, my basket, shopping basket, shopping bag, checkout, \
            account, accounts, my account, myaccount, customer, customers, profile, login, log in, logon, logout, log out, signin, sign in, signup, sign up, register, auth, authentication, password, lost password, \
            wishlist, wish list, favorites, favourites, compare, product compare, order, orders, order history, my orders, search, searches, search results, advanced search, catalogsearch, wp admin, wp login, admin, cdn cgi, \
            carrello, cassa, accedi, accesso, registrati, registrazione, il mio account, mio account, area riservata, ordini, cerca, ricerca, preferiti, lista desideri, confronta, \
            carrito, mi cesta, finalizar compra, cuenta, mi cuenta, iniciar sesion, iniciar sesión, inicio sesion, acceso, registro, pedido, pedidos, buscar, busqueda, búsqueda, buscador, favoritos, \
            mon panier, commande, commandes, compte, mon compte, connexion, inscription, identification, recherche, rechercher, favoris, comparateur, \
            warenkorb, kasse, konto, mein konto, anmelden, suche, merkzettel, carrinho, pesquisa, busca, winkelwagen, zoeken",
        ),
        (FolderWord::PrivateAtTheTop, "basket, bag, cesta, panier, carro, user, users, find"),
        (
            FolderWord::Editorial,
            "blog, blogs, news, magazine, journal, press, events, event, calendar, about, about us, contact, contacts, contact us, help, faq, faqs, support, customer service, terms, terms and conditions, \
            privacy, privacy policy, cookies, cookie policy, policies, legal, imprint, shipping, delivery, returns, jobs, careers, stores, store locator, newsletter, reviews, feed, rss, author, wp content, wp json, \
            chi siamo, contatti, contattaci, aiuto, assistenza, spedizioni, resi, condizioni, termini e condizioni, negozi, punti vendita, lavora con noi, eventi, calendario, notizie, \
            quienes somos, sobre nosotros, contacto, ayuda, envios, devoluciones, aviso legal, condiciones, privacidad, tiendas, empleo, eventos, noticias, \
            qui sommes nous, a propos, nous contacter, contactez nous, aide, livraison, retours, cgv, mentions legales, magasins, recrutement, evenements, agenda, actualites, \
            impressum, datenschutz, agb, kontakt, versand",
        ),
        (
            FolderWord::Refines,
            "sort, sortby, sorting, orderby, order by, filter by, filterby, shopby, facet, facets, price asc, price desc, ordina, ordinamento, ordenar, trier",
        ),
    ])
});

/// Those that say which list a page is, on platforms without readable addresses.
#[rustfmt::skip]
const SECTION_PARAMETERS: [&str; 26] = [
    "id", "c", "cid", "cat", "catid", "cat_id", "category", "categoryid", "category_id", "id_category",
    "idcategory", "categoria", "idcategoria", "categorie", "product_cat", "cpath", "path", "cgid",
    "collection", "department", "dept", "route", "controller", "main_page", "post_type", "id_lang",
];
/// Those whose value names the kind of page, as a folder does elsewhere.
const ROUTE_PARAMETERS: [&str; 4] = ["route", "controller", "main_page", "action"];
const FILES: [&str; 12] =
    ["pdf", "jpg", "jpeg", "png", "gif", "webp", "svg", "zip", "xml", "json", "css", "js"];

/// What the folders of `url` and its route are named, as far as we know the names.
fn folder_words(url: &Url) -> Vec<FolderWord> {
    let routes = url.query_pairs().filter(|(name, _)| ROUTE_PARAMETERS.contains(&&**name));
    let path = percent_decode_str(head(url.path(), 400)).decode_utf8_lossy();
    let path = routes.fold(path.into_owned(), |path, (_, route)| path + "/" + head(&route, 80));
    let folders = path.split('/').filter(|it| !it.is_empty());
    let folders = folders.skip(market_folder(url).is_some().into());
    let folders = folders.skip_while(|it| matches!(*it, "shop" | "store" | "index.php"));
    let meaning = |(depth, folder): (usize, &str)| {
        let words = Words::of(folder.split('.').next().unwrap_or(folder));
        let whole = WORDS.get(&Vec::from_iter(words.iter()).join(" "));
        let within = WORDS.find(&words).map(|it| it.meaning).find(|it| *it == FolderWord::Refines);
        match whole.or(within)? {
            FolderWord::PrivateAtTheTop => (depth == 0).then_some(FolderWord::Private),
            FolderWord::Editorial if depth > 1 => None,
            word => Some(word),
        }
    };
    folders.enumerate().filter_map(meaning).collect()
}

fn is_file(url: &Url) -> bool {
    url.path().rsplit_once('.').is_some_and(|(_, it)| FILES.contains(&&*it.to_ascii_lowercase()))
}

/// Whether `url` is that of a basket, an account or a search.
pub fn is_private(url: &Url) -> bool {
    folder_words(url).contains(&FolderWord::Private)
}

/// Whether `url` may be that of a product's page.
pub fn may_be_product(url: &Url) -> bool {
    let acts = |name: &str| {
        let words = Words::of(name);
        matches!(name, "q" | "s" | "query" | "add" | "dir" | "filter")
            || WORDS.find(&words).any(|it| it.meaning != FolderWord::Editorial)
    };
    let is_excluded = |word: &FolderWord| *word != FolderWord::Refines;
    !is_file(url)
        && !folder_words(url).iter().any(is_excluded)
        && !url.query_pairs().any(|(name, _)| acts(&name))
}

/// Whether `url` may be the first page of a list in its plain order.
pub fn may_be_section(url: &Url) -> bool {
    let names_a_list = |name: &str| SECTION_PARAMETERS.contains(&&*name.to_ascii_lowercase());
    let folders = Vec::from_iter(url.path().split('/').filter(|it| !it.is_empty()));
    // Shopify's tags, and the filters that other platforms write as folders.
    let is_filtered = matches!(folders[..], [.., "collections", _, _] | [.., "filter" | "f", _, _])
        || folders.iter().any(|folder| folder.contains(['=', ':', ';']));
    !is_file(url)
        && !is_filtered
        && page_number(url).is_none()
        && folder_words(url).is_empty()
        && url.query_pairs().all(|(name, _)| names_a_list(&name))
}

/// The number in `?page=2`, `/page/2` or `page-2.html`.
pub fn page_number(url: &Url) -> Option<u32> {
    const NAMES: [&str; 9] = [
        "page",
        "p",
        "pg",
        "paged",
        "pagina",
        "seite",
        "pagenumber",
        "currentpage",
        "product-page",
    ];
    let is_page = |name: &str| NAMES.iter().any(|it| it.eq_ignore_ascii_case(name));
    let in_query = url.query_pairs().find(|(name, _)| is_page(name));
    in_query.and_then(|(_, number)| number.parse().ok()).or_else(|| {
        let path = url.path().trim_end_matches(".html").trim_end_matches('/');
        let mut parts = path.rsplit(['/', '-', '_']);
        let (number, name) = (parts.next()?, parts.next()?);
        number.parse().ok().filter(|_| name.len() > 1 && is_page(name))
    })
}

/// Whether `url` is `section` or lies in a folder below it.
pub fn is_within(url: &Url, section: &Url) -> bool {
    let folder = section.path().trim_end_matches(".html").trim_end_matches('/');
    let rest = url.path().strip_prefix(folder);
    let has_parameters = || section.query_pairs().all(|own| url.query_pairs().any(|it| it == own));
    rest.is_some_and(|it| matches!(it, "" | ".html") || it.starts_with('/')) && has_parameters()
}
