use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use model::{language::Language, money::Currency, typed_price::parse};
use rust_decimal::Decimal;
use translation::Translator;

#[test]
fn numbers_are_written_as_icu_writes_them() {
    for language in Language::ALL {
        let locale: Locale = language.code().parse().unwrap();
        let icu = DecimalFormatter::try_new(locale.into(), Default::default()).unwrap();
        for length in 0..=20 {
            let digits = 12_345_067_890_123_456_700_i128 / 10_i128.pow(length);
            for (sign, scale) in [(1, 0), (1, 1), (1, 2), (1, 3), (-1, 0), (-1, 2)] {
                let number = Decimal::from_i128_with_scale(sign * digits, scale);
                let expected = icu.format(&number.to_string().parse().unwrap()).to_string();
                assert_eq!(Translator(language).number(number), expected, "{language}");
            }
        }
    }
}

#[test]
fn every_price_that_the_site_prints_can_be_typed_back() {
    for language in Language::ALL {
        for code in ["EUR", "GBP", "USD", "JPY", "CHF", "KWD"] {
            let currency: Currency = code.parse().unwrap();
            for units in (0..11).flat_map(|power| [1, 13, 999].map(|n| n * 7_i64.pow(power))) {
                let amount = Decimal::new(units, currency.decimals());
                let printed = Translator(language).price(amount, Some(currency));
                assert_eq!(parse(&printed, language, currency), Ok(amount), "{printed}");
            }
        }
    }
}
