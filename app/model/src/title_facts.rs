//! What a title says about the thing that is sold: its pack and its condition. A title never makes
//! two offers the same, but it can tell them apart.

use rust_decimal::Decimal;

use crate::{
    offer::Condition,
    pack::{Pack, Quantity},
    words::{WordSet, folded},
};

/// After a number, these make it a count.
static PIECES: WordSet = WordSet::new(
    "pack packs pk pcs pc pieces count ct units bottles cans rolls capsules pods tablets pairs \
    pezzi pz bottiglie lattine rotoli capsule cialde paia \
    unidades uds ud piezas botellas latas rollos capsulas pares \
    unites bouteilles canettes rouleaux dosettes paires",
);
/// These make a count of the number after them, with or without one of [`OF`].
static PACKS: WordSet =
    WordSet::new("pack multipack set box case confezione conf pacco paquete caja lote lot paquet");
const OF: [&str; 4] = ["of", "da", "di", "de"];
static REFURBISHED: WordSet = WordSet::new(
    "refurbished reconditioned renewed ricondizionato ricondizionata ricondizionati ricondizionate \
    rigenerato rigenerata reacondicionado reacondicionada reacondicionados reacondicionadas \
    reconditionne reconditionnee reconditionnes reconditionnees",
);
/// These mean it only at either end of a title: a cleaner is "used for glass".
static USED: WordSet = WordSet::new("used usato usata usado usada seminuevo seminueva");
const SECOND_HAND: [[&str; 2]; 7] = [
    ["pre", "owned"],
    ["second", "hand"],
    ["open", "box"],
    ["seconda", "mano"],
    ["segunda", "mano"],
    ["seconde", "main"],
    ["d", "occasion"],
];
/// Jeans have a used look.
const LOOKS: [&str; 5] = ["effetto", "efecto", "effet", "look", "wash"];
/// More than any pack holds, and fewer than a year or a model's number.
const MOST_UNITS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TitleFacts {
    pub pack: Pack,
    /// Never `New`.
    pub condition: Option<Condition>,
}

impl TitleFacts {
    pub fn of(title: &str) -> Self {
        // `5G` is a network, and `5 g` a weight.
        let is_network =
            |word: &&str| matches!(word.trim_matches([',', '(', ')']), "3G" | "4G" | "5G");
        let title: Vec<_> = title.split_whitespace().filter(|word| !is_network(word)).collect();
        let title = folded(&title.join(" ")).replace(['×', '*'], " x ").replace("fl oz", "floz");
        let tokens = tokens(&title);
        Self { pack: pack(&tokens), condition: condition(&tokens) }
    }
}

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    /// No space or mark is between it and the one before, as in `xm5`.
    is_attached: bool,
}

/// Runs of letters, and numbers with their decimals.
fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(start) = text.find(char::is_alphanumeric) {
        let rest = &text[start..];
        let end = match rest.starts_with(|c: char| c.is_ascii_digit()) {
            true => rest.find(|c: char| !c.is_ascii_digit() && c != '.' && c != ','),
            false => rest.find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit()),
        };
        let token = rest[..end.unwrap_or(rest.len())].trim_end_matches(['.', ',']);
        tokens.push(Token { text: token, is_attached: start == 0 && !tokens.is_empty() });
        text = &rest[token.len()..];
    }
    tokens
}

fn pack(tokens: &[Token<'_>]) -> Pack {
    let text = |at: Option<usize>| at.and_then(|at| tokens.get(at)).map_or("", |token| token.text);
    let size_at = |at: usize| Quantity::new(amount(text(Some(at)))?, text(Some(at + 1)));
    let is_number = |at: Option<usize>| text(at).starts_with(|c: char| c.is_ascii_digit());
    let is_bundle = tokens.iter().any(|token| token.text == "bundle");
    let mut pack = Pack { is_bundle, ..Pack::default() };
    for (at, token) in tokens.iter().enumerate() {
        let [before, second_before] = [1, 2].map(|back| at.checked_sub(back));
        let follows_times = text(before) == "x";
        if !is_number(Some(at)) || token.is_attached && !follows_times {
            continue;
        }
        if let Some(size) = size_at(at) {
            pack.size = pack.size.or(Some(size));
            continue;
        }
        let next = text(Some(at + 1));
        // `6 x 1.5 l` and `6 x bottles` count. `120 x 60 cm` measures, and `10x zoom` magnifies.
        let multiplies = next == "x"
            && !follows_times
            && match is_number(Some(at + 2)) {
                true => size_at(at + 2).is_some(),
                false => at == 0 || !tokens[at + 1].is_attached,
            };
        let ends_in_times = follows_times
            && !is_number(second_before)
            && (at + 1 == tokens.len() || at.checked_sub(3).and_then(size_at).is_some());
        let is_in_pack = PACKS.contains(text(before))
            || OF.contains(&text(before)) && PACKS.contains(text(second_before));
        if multiplies || ends_in_times || is_in_pack || PIECES.contains(next) {
            let count = token.text.parse().ok().filter(|count| (1..=MOST_UNITS).contains(count));
            pack.count = pack.count.or(count);
        }
    }
    pack
}

/// `1.5`, `1,5`, and `1.000` for a thousand.
fn amount(text: &str) -> Option<Decimal> {
    match text.split_once(['.', ',']) {
        Some((whole, "000")) => format!("{whole}000").parse().ok(),
        _ => text.replace(',', ".").parse().ok(),
    }
}

fn condition(tokens: &[Token<'_>]) -> Option<Condition> {
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    if words.iter().any(|word| REFURBISHED.contains(word)) {
        return Some(Condition::Refurbished);
    }
    let is_at_an_end = words.first().into_iter().chain(words.last()).any(|it| USED.contains(it));
    let is_used = is_at_an_end && !words.iter().any(|word| LOOKS.contains(word))
        || words.windows(2).any(|pair| SECOND_HAND.iter().any(|it| it == pair));
    is_used.then_some(Condition::Used)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_gives_the_count_and_the_size_of_one_unit() {
        for (title, count, size) in [
            ("Caffè macinato 500 g", None, Some((500, "g"))),
            ("Coffee 0,4kg", None, Some((400, "g"))),
            ("Farina 1.000 g", None, Some((1000, "g"))),
            ("Acqua 6 × 1,5 L", Some(6), Some((1500, "ml"))),
            ("Cola 24x33cl", Some(24), Some((330, "ml"))),
            ("Cola 330 ml x 6 lattine", Some(6), Some((330, "ml"))),
            ("6 × Rioja Reserva", Some(6), None),
            ("Rioja Reserva x6", Some(6), None),
            ("Lot de 3 chaussettes", Some(3), None),
            ("Socks, pack of 5", Some(5), None),
            ("Lager 12-pack", Some(12), None),
            ("Pañales 44 uds.", Some(44), None),
            ("Confezione da 4 pile", Some(4), None),
            ("Confezione da 250 g", None, Some((250, "g"))),
            ("Desk 120 x 60 cm", None, None),
            ("Rug 160x230", None, None),
            ("Camera with 10x zoom", None, None),
            ("Phone 15 5G 128 GB", None, None),
            ("Headphones WH-1000XM5", None, None),
            ("Monitor U27G", None, None),
        ] {
            let Pack { count: found, size: found_size, .. } = TitleFacts::of(title).pack;
            let size = size.and_then(|(amount, unit)| Quantity::new(amount.into(), unit));
            assert_eq!((found, found_size), (count, size), "{title}");
        }
    }

    #[test]
    fn a_title_can_say_that_a_thing_is_not_new() {
        for (title, condition) in [
            ("Phone 13 128 Go reconditionné", Some(Condition::Refurbished)),
            ("Portátil (Reacondicionado) 14\"", Some(Condition::Refurbished)),
            ("Used Phone 13", Some(Condition::Used)),
            ("Vélo d’occasion, taille M", Some(Condition::Used)),
            ("Cleaner used for glass", None),
            ("Jeans effetto usato", None),
        ] {
            assert_eq!(TitleFacts::of(title).condition, condition, "{title}");
        }
    }
}
