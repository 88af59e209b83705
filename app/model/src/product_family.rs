//! Telling that several of a shop's products are the colours of one.

use sha2::{Digest, Sha256};

use crate::{
    category::Category,
    offer::{Condition, ProductDetails},
    words::{Word, WordSet, words},
};

static COLOURS: WordSet = WordSet::new(
    "black white grey gray red blue green yellow orange pink purple brown beige \
    navy silver gold cream ivory khaki olive teal turquoise burgundy charcoal anthracite lilac coral \
    taupe ecru fuchsia violet maroon camel mustard graphite multicolor multicolour \
    nero nera neri nere bianco bianca bianchi bianche grigio grigia grigi grigie rosso rossa rossi \
    rosse blu azzurro azzurra azzurri azzurre celeste verde verdi giallo gialla gialli gialle \
    arancione arancio rosa viola marrone marroni argento oro panna avorio antracite lilla fucsia \
    turchese bordeaux senape oliva corallo multicolore \
    negro negra negros negras blanco blanca blancos blancas gris grises rojo roja rojos rojas azul \
    azules verdes amarillo amarilla naranja morado morada marron plata plateado dorado crudo \
    granate burdeos caqui lila turquesa mostaza \
    noir noire noirs noires blanc blanche blancs blanches grise rouge rouges bleu bleue bleus bleues \
    vert verte verts vertes jaune jaunes rose roses violette argent dore kaki creme moutarde corail",
);
/// These count only beside a colour.
static SHADES: WordSet = WordSet::new(
    "light dark pale deep royal sky heather melange matte color colour chiaro scuro \
    colore claro oscuro marino clair fonce marine ciel chine coloris couleur and e y et in en",
);
/// A longer ending is more than a colour's name.
const LONGEST_NAME: usize = 3;

fn is_in(list: &WordSet, word: &Word) -> bool {
    word.pieces().iter().all(|piece| list.contains(piece))
}

/// A number that a product's colours share. Titles that name no colour must be the same, and so
/// must their regular price.
pub fn family(
    shop: &str,
    title: &str,
    regular_price: i64,
    product: &ProductDetails,
    category: Option<Category>,
) -> i64 {
    // Green tea is no colour of black tea.
    let has_colours = !matches!(category, Some(Category::Food | Category::Media));
    // Nor is a WD Red disk one of a WD Blue. Among things with barcodes of their own, clothes aside,
    // a colour is the end of a longer name.
    let names_a_line = product.gtin.is_some()
        && category != Some(Category::Fashion)
        && !ends_in_colour(title, product.brand.as_deref());
    let name = without_colour(title).filter(|_| has_colours && !names_a_line);
    let name = name.unwrap_or_else(|| format!("{title}\n{regular_price}"));
    let condition = product.condition.unwrap_or(Condition::New).code();
    let own = Sha256::digest(format!("{shop}\n{name}\n{condition}"));
    // A shop's numbers begin alike, so writing them touches one part of their index.
    let bytes = Sha256::digest(shop).into_iter().take(2).chain(own.into_iter().take(6));
    bytes.fold(0, |number, byte| number << 8 | i64::from(byte))
}

fn ends_in_colour(title: &str, brand: Option<&str>) -> bool {
    let (title, brand) = (words(title), words(brand.unwrap_or_default()));
    let ending =
        title.iter().rev().take_while(|word| is_in(&COLOURS, word) || is_in(&SHADES, word));
    let name = &title[..title.len() - ending.count()];
    name.len() < title.len() && name.len() > 1 && (brand.is_empty() || !name.ends_with(&brand))
}

/// What the titles of a product's colours have in common. `None` if `title` names no colour.
fn without_colour(title: &str) -> Option<String> {
    let is_colour = |word: &Word| is_in(&COLOURS, word);
    // In `Hoodie - Forest Green`, all of the ending is the colour.
    let ending =
        [" - ", " – ", " | ", ", ", " ("].iter().filter_map(|mark| title.rfind(mark)).max();
    let named = ending.filter(|at| {
        let ending = words(&title[*at..]);
        ending.len() <= LONGEST_NAME
            && ending.iter().any(is_colour)
            && !title[*at..].contains(|c: char| c.is_ascii_digit())
    });
    let words = words(&title[..named.unwrap_or(title.len())]);
    let colours: Vec<bool> = words.iter().map(is_colour).collect();
    let is_coloured = |index: usize| colours.get(index) == Some(&true);
    let kept = words.iter().enumerate().filter(|&(index, word)| {
        let is_beside = is_coloured(index + 1) || index.checked_sub(1).is_some_and(is_coloured);
        !(is_coloured(index) || is_beside && is_in(&SHADES, word))
    });
    let kept: Vec<_> = kept.map(|(_, word)| word.joined()).collect();
    (!kept.is_empty() && (named.is_some() || kept.len() < words.len())).then(|| kept.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn things_with_barcodes_share_a_family_only_by_a_colour_that_ends_their_name() {
        let product = ProductDetails {
            gtin: Some("4006381333931".to_owned()),
            brand: Some("WD".to_owned()),
            ..ProductDetails::default()
        };
        for (title, is_shared) in [
            ("WD {} 4 TB", false),
            ("WD {}", false),
            ("Hard disk WD {}", false),
            ("WD My Passport 2 TB, {}", true),
        ] {
            let of =
                |colour| family("shop.example", &title.replace("{}", colour), 0, &product, None);
            assert_eq!(of("Red") == of("Blue"), is_shared, "{title}");
        }
    }

    #[test]
    fn colours_are_left_out_in_each_language_and_nothing_else_is() {
        for (title, left) in [
            ("Felpa Nera con cappuccio", Some("felpa con cappuccio")),
            ("Felpa grigio chiaro con cappuccio", Some("felpa con cappuccio")),
            ("Hoodie - Forest Green", Some("hoodie")),
            ("Sweat à capuche (bleu marine)", Some("sweat a capuche")),
            ("Mochila 28 l negro/rojo", Some("mochila 28 l")),
            ("Phone 15, 128 GB black", Some("phone 15 128 gb")),
            ("Light jacket - Kids", None),
            ("Orange", None),
        ] {
            assert_eq!(without_colour(title).as_deref(), left, "{title}");
        }
    }
}
