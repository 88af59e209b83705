//! Currency signs, and the currencies that each may stand for.

use std::sync::LazyLock;

use model::money::Currency;

use crate::vocabulary::{Vocabulary, head, tail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    meaning: Meaning,
    /// It is also an ordinary word or letter (`TOP 10`, `6 Ft`), so alone it proves no price.
    pub is_doubtful: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Code(Currency),
    /// ISO codes. The first is meant unless the page says otherwise; `???` means none is.
    OneOf(&'static str),
}

#[rustfmt::skip]
const SIGNS: &[(&str, &str)] = &[
    ("USD CAD AUD NZD MXN ARS CLP COP UYU SGD HKD TWD BRL DOP JMD TTD BSD BBD BZD FJD NAD XCD", "$, ＄, dollar, dollars"),
    ("??? MXN ARS CLP COP UYU PHP DOP", "pesos"),
    ("??? SEK NOK DKK ISK", "kr, kronor, kroner"),
    ("JPY CNY", "¥, ￥"), ("CNY TWD HKD", "元"), ("GBP EGP GIP", "£, ￡"), ("CAD NIO", "c$"),
    ("INR PKR LKR NPR MUR", "rs, ₨, rupees"), ("RUB BYN", "руб, рублей, рубля, рубль"),
    ("RON MDL", "lei"), ("??? SAR IRR QAR OMR YER", "﷼, ریال, ريال"), ("??? AED MAD", "dhs, درهم"),
    ("??? XOF XAF", "fcfa, cfa"), ("???", "تومان, ₣"),  ("ALL", "lekë, lek"), ("KGS", "сом"), ("TZS", "tsh"),
    ("EUR", "€, eur, euro, euros, eura, евро"), ("USD", "us$, u$s, $us, u$, usd"),
    ("CAD", "ca$, can$, cdn$, $ca"), ("AUD", "a$, au$"), ("NZD", "nz$"), ("HKD", "hk$"),
    ("SGD", "s$, sg$"), ("TWD", "nt$"), ("MXN", "mx$, mex$"), ("BRL", "r$, reais"), ("DOP", "rd$"),
    ("ARS", "ar$"), ("COP", "col$"), ("UYU", "$u"), ("MOP", "mop$"), ("CHF", "chf, sfr"),
    ("PLN", "zł, zl, pln, złotych"), ("CZK", "kč, kc, czk"), ("RUB", "₽, rub"), ("UAH", "₴, грн, гривень, гривен"),
    ("BGN", "лв, лева"), ("KZT", "₸, тг, тенге"), ("TRY", "₺"), ("INR", "₹, र, रु"), ("ILS", "₪, nis, שח"),
    ("KRW", "₩, ￦, 원"), ("JPY", "円"), ("CNY", "rmb"), ("VND", "₫, đ, vnđ, vnd, đồng"), ("THB", "฿, บาท, baht"),
    ("IDR", "rp"), ("PHP", "₱"), ("NGN", "₦"), ("GHS", "₵, gh₵"), ("AMD", "֏, դր, դրամ"), ("GEL", "₾, ლარი"),
    ("AZN", "₼"), ("KHR", "៛"), ("LAK", "₭"), ("MNT", "₮"), ("BDT", "৳"), ("CRC", "₡"),
    ("PYG", "₲"), ("HRK", "kn, kuna"), ("RSD", "дин, рсд, dinara"), ("MKD", "ден"), ("KES", "ksh"), ("UGX", "ush"),
    ("UZS", "сум, сўм"), ("MAD", "د.م"), ("DZD", "د.ج, دج"), ("IQD", "د.ع"), ("HUF", "forint"), ("AED", "د.إ"), ("SAR", "ر.س"), ("KWD", "د.ك"), ("BHD", "د.ب"),
    ("OMR", "ر.ع"), ("QAR", "ر.ق"), ("JOD", "د.ا, د.أ"), ("TND", "د.ت"), ("EGP", "ج.م, جنيه, e£"),
];

#[rustfmt::skip]
const DOUBTFUL_SIGNS: &[(&str, &str)] = &[
    ("ZAR", "r"), ("RUB BYN", "р"), ("HUF", "ft"), ("TRY", "tl"), ("MYR", "rm"), ("CHF", "fr"),
    ("PEN", "s/"), ("KWD", "kd"), ("BHD", "bd"), ("JOD", "jd"), ("TND", "dt"), ("SAR", "sr"),
    ("MAD AED", "dh"), ("RSD", "din"), ("BDT", "tk"), ("PYG", "gs"), ("BAM", "km"), ("BOB VES", "bs"), ("GTQ", "q"),  ("BGN", "lv"), ("TWD", "nt"),
    ("PHP", "php"), ("EGP", "le, l.e"), ("DZD", "da"), ("NGN", "n"), ("BYN", "br"), ("MMK", "ks"), ("GEL", "ლ"), ("AZN", "ман"),
];

/// ISO codes that are more often something else.
const DOUBTFUL_CODES: &str = "ALL AMD BAM BOB CAD COP CRC CUP GEL MAD MOP PEN PHP SOS SSP TOP TRY";

static KNOWN: LazyLock<Vocabulary<Sign>> = LazyLock::new(|| {
    let entries = |table: &'static [(&str, &str)], is_doubtful| {
        table.iter().map(move |(codes, signs)| {
            (Sign { meaning: Meaning::OneOf(codes), is_doubtful }, *signs)
        })
    };
    Vocabulary::new(&entries(SIGNS, false).chain(entries(DOUBTFUL_SIGNS, true)).collect::<Vec<_>>())
});

/// No sign is longer, in bytes.
const LONGEST: usize = 14;

impl Sign {
    /// The sign that a text starts with, and its length.
    pub fn starting(text: &str) -> Option<(Self, usize)> {
        let near = head(text, LONGEST + 1);
        let token = &near[..near.find(|c| !is_part(c)).unwrap_or(near.len())];
        let ends = token.char_indices().rev().map(|(at, c)| at + c.len_utf8());
        ends.filter(|end| splits(text, *end)).find_map(|end| Some((Self::of(&token[..end])?, end)))
    }

    /// The sign that a text ends with, and its length.
    pub fn ending(text: &str) -> Option<(Self, usize)> {
        let near = tail(text, LONGEST + 1);
        let length: usize =
            near.chars().rev().take_while(|c| is_part(*c)).map(char::len_utf8).sum();
        let first = text.len() - length;
        let starts = text[first..].char_indices().map(|(at, _)| first + at);
        starts.filter(|start| splits(text, *start)).find_map(|start| {
            Some((Self::of(text[start..].trim_end_matches('.'))?, text.len() - start))
        })
    }

    fn of(token: &str) -> Option<Self> {
        let code = token.trim_matches('$');
        if code.len() == 3
            && code.bytes().all(|byte| byte.is_ascii_uppercase())
            && (!code.starts_with('X') || matches!(code, "XOF" | "XAF" | "XPF" | "XCD"))
            && let Ok(currency) = code.parse()
        {
            let is_doubtful = code == token && DOUBTFUL_CODES.contains(code);
            return Some(Self { meaning: Meaning::Code(currency), is_doubtful });
        }
        let mut lower = [0; 2 * LONGEST + 8];
        let mut length = 0;
        for c in token.chars().flat_map(char::to_lowercase) {
            length += c.encode_utf8(lower.get_mut(length..length + 4)?).len();
        }
        KNOWN.get(str::from_utf8(&lower[..length]).ok()?)
    }

    /// Whether `code` is an ISO code that says which currency this sign means.
    pub fn is_named_by(self, code: Self) -> bool {
        matches!(code.meaning, Meaning::Code(currency) if self != code && self.may_mean(currency))
    }

    pub fn certain(self) -> Self {
        Self { is_doubtful: false, ..self }
    }

    pub fn doubtful(self) -> Self {
        Self { is_doubtful: true, ..self }
    }

    /// Whether it is written before the amount almost everywhere.
    pub fn leads(self) -> bool {
        matches!(self.meaning, Meaning::OneOf(codes) if matches!(&codes[..3], "USD" | "GBP" | "INR" | "BRL"))
    }

    pub fn may_mean(self, currency: Currency) -> bool {
        match self.meaning {
            Meaning::Code(own) => own == currency,
            Meaning::OneOf(codes) => codes.split(' ').any(|code| code == currency.code()),
        }
    }

    /// The first of the page's likely currencies that it can mean, or else its usual one.
    pub fn currency(self, likely: &[Currency]) -> Option<Currency> {
        match self.meaning {
            Meaning::Code(currency) => Some(currency),
            Meaning::OneOf(codes) => likely
                .iter()
                .copied()
                .find(|it| self.may_mean(*it))
                .or_else(|| codes[..3].parse().ok()),
        }
    }
}

pub fn is_symbol(c: char) -> bool {
    matches!(
        c,
        '$' | '£' | '¥' | '֏' | '৳' | '฿' | '៛' | '\u{20a0}'
            ..='\u{20c0}' | '﷼' | '＄' | '￡' | '￥' | '￦'
    )
}

fn is_part(c: char) -> bool {
    c.is_alphabetic() || is_symbol(c) || matches!(c, '.' | '/')
}

/// Whether a sign may start or end here: anywhere but inside a word of a script that has spaces.
fn splits(text: &str, at: usize) -> bool {
    let is_letter = |c: Option<char>| c.is_some_and(|c| c.is_alphabetic() && c < '\u{2e80}');
    !(is_letter(text[..at].chars().next_back()) && is_letter(text[at..].chars().next()))
}

#[rustfmt::skip]
const PLACES: &[(&str, &str)] = &[
    ("EUR", "at be bg cy de ee es eu fi fr gr hr ie it lt lu lv mt nl pt si sk"), ("GBP", "uk gb"),
    ("USD", "us ec"), ("CAD", "ca"), ("AUD", "au"), ("NZD", "nz"), ("MXN", "mx"), ("ARS", "ar"),
    ("CLP", "cl"), ("COP", "co"), ("UYU", "uy"), ("BRL", "br"), ("PEN", "pe"), ("PYG", "py"),
    ("DOP", "do"), ("SGD", "sg"), ("HKD", "hk"), ("TWD", "tw"), ("CNY", "cn"), ("JPY", "jp"),
    ("KRW", "kr"), ("SEK", "se"), ("NOK", "no"), ("DKK", "dk"), ("ISK", "is"), ("CHF", "ch li"),
    ("PLN", "pl"), ("CZK", "cz"), ("HUF", "hu"), ("RON", "ro"), ("MDL", "md"), ("RSD", "rs"),
    ("BAM", "ba"), ("RUB", "ru"), ("BYN", "by"), ("UAH", "ua"), ("KZT", "kz"), ("TRY", "tr"),
    ("INR", "in"), ("PKR", "pk"), ("LKR", "lk"), ("NPR", "np"), ("BDT", "bd"), ("MYR", "my"),
    ("IDR", "id"), ("PHP", "ph"), ("VND", "vn"), ("THB", "th"), ("ZAR", "za"), ("EGP", "eg"),
    ("MAD", "ma"), ("TND", "tn"), ("AED", "ae"), ("SAR", "sa"), ("QAR", "qa"), ("KWD", "kw"),
    ("BHD", "bh"), ("OMR", "om"), ("JOD", "jo"), ("IRR", "ir"), ("ILS", "il"), ("GEL", "ge"), ("BOB", "bo"), ("VES", "ve"), ("GTQ", "gt"),
    ("NGN", "ng"), ("DZD", "dz"), ("MMK", "mm"), ("AZN", "az"), ("AMD", "am"), ("CRC", "cr"),
];

/// The currency of a country, by its lower-case two-letter code.
pub fn currency_of_place(country: &str) -> Option<Currency> {
    let (code, _) = PLACES.iter().find(|(_, places)| places.split(' ').any(|it| it == country))?;
    code.parse().ok()
}
