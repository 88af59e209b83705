//! Addresses that carry a title after their id, such as `/products/7-desk-lamp`. Only the id counts.

/// Further words tell a reader nothing more.
const SLUG_BYTES: usize = 60;
/// The letters of our languages. Unicode's own tables would add to the browser's download.
const PLAIN_LETTERS: [(&str, &str); 10] = [
    ("àáâãäå", "a"),
    ("ç", "c"),
    ("èéêë", "e"),
    ("ìíîï", "i"),
    ("ñ", "n"),
    ("òóôõöø", "o"),
    ("ùúûü", "u"),
    ("œ", "oe"),
    ("æ", "ae"),
    ("ß", "ss"),
];

/// Below the language. It is plain ASCII.
pub fn named_path(section: &str, id: i64, title: &str) -> String {
    let unaccented = |title: String, (letters, plain): &(&str, &str)| {
        title.replace(|letter| letters.contains(letter), plain)
    };
    let mut title = title.to_lowercase();
    if !title.is_ascii() {
        title = PLAIN_LETTERS.iter().fold(title, unaccented);
    }
    let mut slug = String::new();
    for word in title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        if slug.len() + word.len() > SLUG_BYTES {
            break;
        }
        slug.extend(["-", word]);
    }
    format!("/{section}/{id}{slug}")
}

/// The id in the last segment of a [`named_path`], with or without its title.
pub fn id_in(segment: &str) -> Option<i64> {
    segment.split('-').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_becomes_a_short_ascii_name_after_the_id() {
        for (title, segment) in [
            ("Cœur d’Été: Caffè & crème, 1,5 l", "7-coeur-d-ete-caffe-creme-1-5-l"),
            ("\"></a>?x=../", "7-a-x"),
            ("Чайник", "7"),
            (&"lamp ".repeat(500), &format!("7{}", "-lamp".repeat(12))),
        ] {
            assert_eq!(named_path("products", 7, title), format!("/products/{segment}"));
            assert_eq!(id_in(segment), Some(7));
        }
        assert_eq!([id_in("lamp"), id_in("-7")], [None, None]);
    }
}
