use contract::{language::Language, translator::Translator};
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use rust_decimal::Decimal;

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
