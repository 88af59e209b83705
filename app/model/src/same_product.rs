//! Whether a shop's redirect ends at the product that was asked for, as far as the two addresses show.
//! A link check reads no page, and a captcha or an error page answers like any other.

use url::Url;

use crate::product_address::{is_locale, product_address};

/// Both are addresses of one shop. Only evidence counts: the same path, or the same article number.
pub fn is_same_product(asked: &Url, end: &Url) -> bool {
    let [asked, end] = [asked, end].map(AddressParts::of);
    // A parameter with a number in it may be all that names the product.
    let keeps_parameters = asked.numbered().all(|pair| end.parameters.contains(pair));
    let has_its_path = match (asked.path.split_last(), &end.path[..]) {
        _ if asked.path == end.path => true,
        // `/p/12` has become `/p/12-brass-lamp` or `/p/12/brass-lamp`.
        (Some((last, folder)), path) if is_number(last) && path.starts_with(folder) => {
            path.get(folder.len()).is_some_and(|segment| words(segment).next() == Some(last))
        }
        _ => false,
    };
    // The end's query does not count, since a captcha keeps the way back there.
    let is_in_path = |code: &str| end.path.iter().flat_map(|it| words(it)).any(|word| word == code);
    let is_above = asked.path.starts_with(&end.path);
    has_its_path && keeps_parameters || !is_above && asked.article_numbers().any(is_in_path)
}

/// In lower case, and without what says nothing of the product.
struct AddressParts {
    path: Vec<String>,
    parameters: Vec<String>,
}

impl AddressParts {
    fn of(url: &Url) -> Self {
        let address = product_address(url).to_lowercase();
        let (address, _route) = address.split_once('#').unwrap_or((&address, ""));
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = [".html", ".htm"].iter().find_map(|it| path.strip_suffix(it)).unwrap_or(path);
        let segments = path.split('/').skip(1).filter(|segment| !segment.is_empty());
        Self {
            path: segments.skip_while(|segment| is_locale(segment)).map(Into::into).collect(),
            parameters: query.split('&').map(Into::into).collect(),
        }
    }

    fn numbered(&self) -> impl Iterator<Item = &String> {
        self.parameters.iter().filter(|pair| pair.contains(|it: char| it.is_ascii_digit()))
    }

    /// Codes that are too long to be a size, a year or a page's number.
    fn article_numbers(&self) -> impl Iterator<Item = &str> {
        let is_code = |word: &&str| {
            let digits = word.bytes().filter(u8::is_ascii_digit).count();
            digits >= 5 || digits >= 2 && word.len() >= 8
        };
        self.path.last().into_iter().chain(self.numbered()).flat_map(|it| words(it)).filter(is_code)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '%')
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_path_or_article_number_shows_the_same_product() {
        for (asked, end, is_same) in [
            ("/p/lamp", "/p/lamp/?utm_source=x", true),
            ("/p/Lamp", "/it-it/p/lamp.html", true),
            ("/collections/sale/products/lamp", "/products/lamp?variant=7", true),
            ("/p/12", "/p/12-brass-lamp", true),
            ("/dp/B08N5WRWNW", "/Brass-Lamp/dp/B08N5WRWNW/ref=x", true),
            ("/item.php?id=48213", "/lamps/brass-lamp-48213", true),
            ("/item.php?id=7", "/item.php?id=7&lang=it", true),
            ("/item.php?id=7", "/item.php", false),
            ("/item.php?id=48213", "/item.php?id=48214", false),
            ("/p/lamp", "/captcha", false),
            ("/p/lamp", "/p/captcha", false),
            ("/p/lamp", "/404.html", false),
            ("/p/lamp-48213", "/verify?back=/p/lamp-48213", false),
            ("/p/brass-lamp", "/search/brass-lamp", false),
            ("/p/12", "/p/120-desk", false),
            ("/48213-lamps/48213", "/48213-lamps", false),
            ("/p/ssd-500gb-2027", "/c/500gb-2027", false),
        ] {
            let [from, to] =
                [asked, end].map(|it| format!("https://shop.example{it}").parse().unwrap());
            assert_eq!(is_same_product(&from, &to), is_same, "{asked} to {end}");
        }
    }
}
