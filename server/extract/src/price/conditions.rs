//! Words that reserve a price for members, for holders of a card or a code, or for buyers of several.

use std::sync::LazyLock;

use crate::vocabulary::{Vocabulary, VocabularyMatch, Words, head, tail};

#[derive(Clone, Copy, PartialEq)]
enum ConditionWord {
    Members,
    /// The code itself may follow.
    Code,
    /// `non-member price`, which must not be read as the phrase inside it.
    Anybody,
    From,
    Pieces,
    Buy,
    For,
    Below,
}

static WORDS: LazyLock<Vocabulary<ConditionWord>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (
            ConditionWord::Members,
            "member price, members price, member s price, membership price, members pay, members only, members, for members, member, club price, clubcard price, with clubcard, card price, cardholder price, cardholders, card holders, with card, with your card, loyalty price, loyalty card, with membership, vip price, family price, prime price, nectar price, bulk price, trade price, wholesale price, with subscription, subscription price, subscriber price, \
            prezzo soci, prezzo socio, per i soci, soci, prezzo club, prezzo family, con carta, con la carta, carta fedeltà, con tessera, titolari carta, prezzo fedeltà, prezzo all ingrosso, \
            precio socio, precio socios, socios, precio club, precio family, precio tarjeta, con tarjeta, con la tarjeta, precio miembros, para miembros, precio mayorista, \
            prix membre, prix membres, prix adhérent, prix adhérents, adhérents, prix club, prix family, prix carte, avec la carte, avec carte, prix fidélité, carte de fidélité, carte fidélité, prix de gros, prix abonné, \
            mitgliederpreis, mitgliedspreis, für mitglieder, clubpreis, club preis, family preis, kartenpreis, mit kundenkarte, mit karte, app preis, staffelpreis, \
            ledenprijs, voor leden, met klantenkaart, preço sócio, preço clube, com cartão, cena klubowa, z kartą, dla klubowiczów, klubová cena, s kartou, medlemspris, klubbpris, klubpris, jäsenhinta, по карте, с картой",
        ),
        (
            ConditionWord::Code,
            "with code, with the code, with promo code, with discount code, using code, use code, applying coupon, usando il codice, usando el código, aplicando el cupón, en utilisant le code, with coupon, with voucher, after coupon, after voucher, coupon price, voucher price, \
            con codice, con il codice, col codice, con coupon, con il coupon, con buono, con código, con el código, con codigo, con cupón, con el cupón, \
            avec code, avec le code, avec coupon, avec le coupon, après coupon, mit code, mit dem code, mit gutschein, mit gutscheincode, met code, com cupom, z kodem",
        ),
        (
            ConditionWord::Anybody,
            "non member, non members, not a member, non soci, no socios, non membre, non membres, non adhérent, non adhérents",
        ),
        (
            ConditionWord::From,
            "from, min, minimum, da, partire da, desde, partir de, dès, ab, vanaf, od, från, fra, от",
        ),
        (
            ConditionWord::Pieces,
            "pcs, pieces, units, unid, items, or more, pezzi, pz, unità, unidades, uds, pièces, unités, achetés, stück, stk, stuks, szt, ks, шт",
        ),
        (
            ConditionWord::Buy,
            "buy, any, acquistando, se acquisti, comprando, llevando, achat de, kauf von",
        ),
        (ConditionWord::For, "for, per, por, pour, für, voor, för, za"),
        (
            ConditionWord::Below,
            "under, below, less than, up to, sotto, sotto i, meno di, fino a, menos de, hasta, moins de, jusqu à, unter, bis, onder, onder de, até, poniżej",
        ),
    ])
});

/// In words, where each run of letters or digits is one.
const LONGEST_CODE: usize = 4;

fn is_several(word: Option<&str>) -> bool {
    word.and_then(|it| it.parse::<u16>().ok()).is_some_and(|count| count > 1)
}

/// The conditions in a text: a membership, `from 10 pieces`, `10 or more`, `when you buy 3`.
fn conditions(words: &Words) -> impl Iterator<Item = VocabularyMatch<ConditionWord>> {
    let mut last: Option<VocabularyMatch<ConditionWord>> = None;
    WORDS.find(words).filter_map(move |found| {
        let word = |index: usize| words.iter().nth(index);
        let before = last.replace(found);
        match found.meaning {
            ConditionWord::Members => Some(found),
            ConditionWord::Buy if is_several(word(words.len() - found.words_after)) => {
                Some(VocabularyMatch { words_after: found.words_after - 1, ..found })
            }
            ConditionWord::Pieces if is_several(word(found.words_before.checked_sub(1)?)) => {
                let from = before.filter(|it| {
                    it.meaning == ConditionWord::From
                        && words.len() - it.words_after + 1 == found.words_before
                });
                let or_more =
                    (word(found.words_before) == Some("or")).then(|| found.words_before - 1);
                let words_before = from.map(|it| it.words_before).or(or_more)?;
                Some(VocabularyMatch { words_before, ..found })
            }
            _ => None,
        }
    })
}

/// Whether the text just before an amount puts a condition on it.
pub fn ends_in_condition(text: &str) -> bool {
    conditions(&Words::of(tail(text, 60))).any(|it| {
        // `Llevando 2, la unidad sale a`
        it.words_after <= if it.meaning == ConditionWord::Buy { 4 } else { 1 }
    }) || ends_in_code(text)
}

/// `With code SPRING20:`. Beside a percentage, the code is a further offer and not this price's condition.
pub fn ends_in_code(text: &str) -> bool {
    code_in(tail(text, 60)).is_some()
}

pub fn starts_with_code(text: &str) -> bool {
    code_in(head(text, 60)).is_some_and(|it| it.words_before <= 1)
}

fn code_in(text: &str) -> Option<VocabularyMatch<ConditionWord>> {
    let words = Words::of(text);
    let code = WORDS.find(&words).find(|it| it.meaning == ConditionWord::Code);
    code.filter(|it| it.words_after <= LONGEST_CODE && !text.contains('%'))
}

/// Whether the text just after an amount does: `for members`, `each when you buy 3`.
pub fn starts_with_condition(text: &str) -> bool {
    let words = Words::of(head(text, 60));
    starts_with_code(text)
        || conditions(&words).any(|it| {
            it.words_after <= 2
                && (it.words_before <= 1
                    || (it.meaning != ConditionWord::Members && it.words_before <= 3))
        })
}

/// Whether a text is a label such as `Member price` or `From 6 pieces`, with the shop's name at most before it.
pub fn is_condition_label(text: &str, may_name_shop: bool) -> bool {
    let words = Words::of(head(text, 60));
    conditions(&words).any(|it| {
        // `A partir de 6 unidades` starts with a word that is not part of the phrase.
        let may_precede = usize::from(may_name_shop || it.meaning == ConditionWord::Pieces);
        it.meaning != ConditionWord::Buy
            && it.words_after == 0
            && it.words_before <= may_precede
            && words.len() - it.words_before > 1
    })
}

/// Whether an amount after this text is the sum for several: `3 for`, `Buy any 2 for`.
pub fn ends_in_multibuy(text: &str) -> bool {
    let clause = tail(text, 40).rsplit([':', '!', ',', '(', '|', '—', '–', '\n', '\u{1f}']);
    let words = Words::of(clause.into_iter().find(|it| !it.trim().is_empty()).unwrap_or_default());
    let found: Vec<_> = WORDS.find(&words).collect();
    // In `Phone 15 for` the number is part of a name.
    let is_count = words.len() == 2
        || (words.len() == 3 && matches!(words.iter().next(), Some("les" | "los" | "las")))
        || found.iter().any(|it| it.meaning == ConditionWord::Buy && it.words_after == 2);
    is_count
        && is_several(words.iter().rev().nth(1))
        && found.last().is_some_and(|it| it.meaning == ConditionWord::For && it.words_after == 0)
}

/// Whether an amount after this text is a limit that goods stay below: `Gifts under`.
pub fn ends_in_ceiling(text: &str) -> bool {
    let words = Words::of(tail(text, 40));
    WORDS.find(&words).any(|it| it.meaning == ConditionWord::Below && it.words_after == 0)
}
