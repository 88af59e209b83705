//! Finding an address in what was pasted or shared, such as `Look! https://shop.example/lamp.`

/// The first one, without the punctuation of the sentence around it. It may lack its scheme.
pub fn address_in(text: &str) -> Option<&str> {
    let words = || text.split(|c: char| c.is_whitespace() || "<>\"“”«»".contains(c));
    let with_scheme = words().find_map(|word| {
        let lower = word.to_ascii_lowercase();
        Some(&word[lower.find("https://").into_iter().chain(lower.find("http://")).min()?..])
    });
    let without = || words().map(|word| word.trim_start_matches('(')).find(|it| has_host(it));
    with_scheme.or_else(without).map(without_punctuation)
}

/// `shop.example/lamp`, and not `1.5l/min`.
fn has_host(word: &str) -> bool {
    let ending = word.split_once('/').and_then(|(host, _)| host.rsplit_once('.'));
    ending.is_some_and(|(_, ending)| ending.len() > 1 && ending.chars().all(char::is_alphabetic))
}

/// A closing bracket belongs to the address if that has an opening one.
fn without_punctuation(address: &str) -> &str {
    let has_bracket = address.contains('(');
    address.trim_end_matches(|c| ".,;:!?…'’".contains(c) || c == ')' && !has_bracket)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_found_within_a_sentence() {
        for (text, address) in [
            ("Look at this! https://shop.example/p?a=1.", Some("https://shop.example/p?a=1")),
            ("Lampe «HTTP://shop.example/p», 20 €", Some("HTTP://shop.example/p")),
            ("Lamp (https://shop.example/p)", Some("https://shop.example/p")),
            ("Link:https://shop.example/lamp_(red)", Some("https://shop.example/lamp_(red)")),
            ("at www.shop.example/p!", Some("www.shop.example/p")),
            ("pump 1.5l/min USB-C/HDMI shop.example", None),
        ] {
            assert_eq!(address_in(text), address, "{text}");
        }
    }
}
