//! Words as search compares them. Only letters and digits get through, so nothing that a shop or a
//! visitor wrote can act as an operator.

use std::{collections::HashSet, sync::OnceLock};

use unicode_normalization::UnicodeNormalization;

use crate::offer::ProductDetails;

/// Among the words of a deal that is for something else, as a case is for a phone. No text has it.
pub const ACCESSORY_MARK: &str = "§accessory";
/// Characters of a word that count. PostgreSQL refuses very long ones.
const LONGEST: usize = 100;

static ACCESSORIES: WordSet = WordSet::new(
    "case cases cover covers protector protectors charger chargers cable \
    cables adapter adapters strap straps holder mount sleeve skin tempered replacement refill \
    compatible custodia custodie pellicola caricatore caricabatterie cavo adattatore cinturino \
    supporto ricambio temperato compatibile funda fundas carcasa cargador adaptador correa soporte \
    recambio repuesto templado coque coques etui housse chargeur adaptateur support trempe",
);
/// What follows one of these comes with the product.
const WITH: [&str; 5] = ["with", "con", "avec", "incl", "including"];

/// Words with a space between each two.
pub(crate) struct WordSet(&'static str, OnceLock<HashSet<&'static str>>);

impl WordSet {
    pub const fn new(words: &'static str) -> Self {
        Self(words, OnceLock::new())
    }

    pub fn contains(&self, word: &str) -> bool {
        self.1.get_or_init(|| self.0.split(' ').collect()).contains(word)
    }
}

/// Text between spaces: `WH-1000XM5` has the parts `wh` and `1000xm5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    parts: Vec<String>,
    /// The part that only grammar put there, as in `men's` and `l'été`.
    affix: Option<usize>,
}

impl Word {
    /// `wh1000xm5`
    pub fn joined(&self) -> String {
        cut(self.parts.concat())
    }

    /// Its runs of letters and of digits: `wh`, `1000`, `xm`, `5`.
    pub fn pieces(&self) -> Vec<&str> {
        let parts = self.parts.iter().enumerate().filter(|(index, _)| Some(*index) != self.affix);
        parts.flat_map(|(_, part)| runs(part)).collect()
    }

    /// Every way of writing it, or some of it, as one word.
    pub fn spellings(&self) -> Vec<String> {
        let mut all = vec![self.joined()];
        if matches!(self.parts.as_slice(), [part] if runs(part).count() == 1) {
            return all;
        }
        all.extend(self.parts.iter().cloned());
        all.extend(self.parts.windows(2).map(|pair| pair.concat()));
        all.extend(self.pieces().into_iter().map(str::to_owned));
        distinct(all)
    }
}

fn cut(mut word: String) -> String {
    if word.len() > LONGEST {
        word = word.chars().take(LONGEST).collect();
    }
    word
}

fn runs(mut part: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_number = part.chars().next()?.is_ascii_digit();
        let end = part.find(|c: char| c.is_ascii_digit() != is_number).unwrap_or(part.len());
        let (run, rest) = part.split_at(end);
        part = rest;
        Some(run)
    })
}

fn distinct(mut words: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::with_capacity(words.len());
    let are_new: Vec<bool> = words.iter().map(|word| seen.insert(word)).collect();
    let mut are_new = are_new.into_iter();
    words.retain(|_| are_new.next() == Some(true));
    words
}

/// In lower case, and without accents or ligatures.
pub(crate) fn folded(text: &str) -> String {
    let text = text.to_lowercase();
    if text.is_ascii() {
        return text;
    }
    let plain = text.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).map(|c| match c {
        '’' | 'ʼ' | '´' => '\'',
        '\u{2010}' | '\u{2011}' => '-',
        'ς' => 'σ',
        c => c,
    });
    plain.nfc().collect::<String>().replace('œ', "oe").replace('æ', "ae").replace('ß', "ss")
}

pub fn words(text: &str) -> Vec<Word> {
    let text = folded(text);
    let is_joiner = |c| matches!(c, '-' | '\'' | '.');
    let mut words = Vec::new();
    for written in text.split(|c: char| !c.is_alphanumeric() && !is_joiner(c)) {
        // Joined, `1.5` would be found as 15.
        let is_decimal = written.as_bytes().windows(3).any(|three| {
            three[0].is_ascii_digit() && three[1] == b'.' && three[2].is_ascii_digit()
        });
        for written in written.split(|c| is_decimal && c == '.') {
            let parts = written.split(is_joiner).filter(|part| !part.is_empty());
            let parts: Vec<String> = parts.map(|part| cut(part.to_owned())).collect();
            let affix = affix(written, parts.len());
            words.extend((!parts.is_empty()).then_some(Word { parts, affix }));
        }
    }
    words
}

fn affix(written: &str, parts: usize) -> Option<usize> {
    const ELIDED: [&str; 9] = ["l", "d", "un", "qu", "all", "dall", "dell", "nell", "sull"];
    let (before, after) = written.split_once('\'').filter(|_| parts > 1)?;
    if after == "s" { Some(parts - 1) } else { ELIDED.contains(&before).then_some(0) }
}

pub fn is_accessory_word(word: &str) -> bool {
    ACCESSORIES.contains(word)
}

/// What a deal is found by, with a space around each word.
pub fn deal_words(title: &str, shop: &str, product: &ProductDetails) -> String {
    let title = words(title);
    let own = title.iter().map(Word::joined).take_while(|word| !WITH.contains(&word.as_str()));
    let section = product.shop_category.iter().flat_map(|path| path.rsplit('>').next());
    let section = section.flat_map(words).take(1).map(|word| word.joined());
    let mark = own.chain(section).any(|word| is_accessory_word(&word)).then_some(ACCESSORY_MARK);

    let name = shop.split('.').next();
    let named =
        [product.brand.as_deref(), product.mpn.as_deref(), product.shop_category.as_deref()];
    let named = named.into_iter().chain([name]).flatten().flat_map(words);
    // Their pieces mean nothing.
    let codes = [product.gtin.as_deref(), product.sku.as_deref(), Some(shop)];
    let codes = codes.into_iter().flatten().flat_map(words).map(|code| code.joined());
    let all = title.into_iter().chain(named).flat_map(|word| word.spellings()).chain(codes);
    format!(" {} ", distinct(all.chain(mark.map(str::to_owned)).collect()).join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_stored_in_each_way_that_people_write_its_words() {
        for (title, stored) in [
            ("WH-1000XM5", "wh1000xm5 wh 1000xm5 1000 xm 5"),
            ("Men’s T-shirt", "mens men s tshirt t shirt"),
            ("Cœur d'été 1.5m", "coeur dete d ete 1 5m 5 m"),
        ] {
            let words = deal_words(title, "shop.example", &ProductDetails::default());
            assert_eq!(words, format!(" {stored} shop shopexample "));
        }
    }

    #[test]
    fn a_case_is_an_accessory_unless_it_comes_with_the_product() {
        let is_marked =
            |title| deal_words(title, "", &ProductDetails::default()).contains(ACCESSORY_MARK);
        assert!(is_marked("Phone 15 silicone case") && is_marked("Étui pour Phone 15"));
        assert!(!is_marked("Earbuds with charging case") && !is_marked("Phone 15"));
        for (section, is_marked) in [("Phones > Cases", true), ("Phones and cases", false)] {
            let product =
                ProductDetails { shop_category: Some(section.into()), ..Default::default() };
            assert_eq!(deal_words("Hybrid 15", "", &product).contains(ACCESSORY_MARK), is_marked);
        }
    }
}
