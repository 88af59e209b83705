//! One spelling for every way to write an address or a rule (RFC 9309, 2.2.2).

use std::fmt::Write;

/// Stands for the end of the address, in a rule and in the address alike. The library would compile
/// a regular expression for each rule that has `$`, and fail the whole file on a long one.
const END: char = '|';

/// `target` is a path and a query.
pub fn address(target: &str) -> String {
    format!("{}{END}", even(target.as_bytes(), &mut false))
}

/// A rule's pattern, evened out. An escaped `/` or `?` after a wildcard may be meant for the path or
/// for the query, which spell it differently, and gives a pattern for each.
pub fn patterns(rule: &[u8]) -> Vec<String> {
    let open = rule.strip_suffix(b"$");
    let parts: Vec<&[u8]> = open.unwrap_or(rule).split(|&byte| byte == b'*').collect();
    let evened = |parts: &[&[u8]]| {
        let mut in_query = false;
        let parts: Vec<String> = parts.iter().map(|part| even(part, &mut in_query)).collect();
        parts.join("*").chars().chain(open.map(|_| END)).collect::<String>()
    };
    let differs = |part: &&[u8]| even(part, &mut false) != even(part, &mut true);
    let in_query = parts.iter().skip(1).position(differs).map(|before| {
        let (path, query) = parts.split_at(before + 1);
        [path, &[b"?"], query].concat()
    });
    let in_query = in_query.filter(|_| !rule.contains(&b'?'));
    [Some(parts), in_query].iter().flatten().map(|parts| evened(parts)).collect()
}

/// A literal `*`, `$` or [`END`] comes out escaped. The RFC escapes reserved characters on both
/// sides; unescaping them matches the same addresses, and leaves rules the length that ranks them.
fn even(mut text: &[u8], in_query: &mut bool) -> String {
    let mut evened = String::with_capacity(text.len());
    while let [first, rest @ ..] = text {
        let escaped = if *first == b'%' { hex_byte(rest) } else { None };
        let byte = escaped.unwrap_or(*first);
        let is_plain = match byte {
            // Where a delimiter delimits, its escape means something else.
            b'&' | b'=' | b'+' => escaped.is_none(),
            b'/' | b'?' => escaped.is_none() || *in_query,
            _ => byte.is_ascii_alphanumeric() || b"-._~:@!,;".contains(&byte),
        };
        if is_plain {
            evened.push(byte.into());
        } else {
            let _ = write!(evened, "%{byte:02X}");
        }
        *in_query |= *first == b'?';
        text = if escaped.is_some() { &rest[2..] } else { rest };
    }
    evened
}

fn hex_byte(text: &[u8]) -> Option<u8> {
    let digit = |at: usize| char::from(*text.get(at)?).to_digit(16);
    u8::try_from(digit(0)? * 16 + digit(1)?).ok()
}
