//! The little markup that messages may use: `**bold**`, `` `code` `` and `[a link](#anchor)`.

/// A stretch of a message that looks the same throughout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub is_bold: bool,
    pub is_code: bool,
    /// The id of an element on the same page.
    pub anchor: Option<String>,
}

pub fn spans(message: &str) -> Vec<Span> {
    let (mut spans, mut span, mut rest) = (Vec::new(), Span::default(), message);
    while let Some(first) = rest.chars().next() {
        let next = |is_bold, is_code| Span { is_bold, is_code, ..Span::default() };
        let (Span { is_bold, is_code, .. }, after) = (&span, &rest[first.len_utf8()..]);
        let (is_bold, is_code) = (*is_bold, *is_code);
        rest = match (first, (first == '[').then(|| link(after)).flatten()) {
            ('`', _) => {
                spans.push(std::mem::replace(&mut span, next(is_bold, !is_code)));
                after
            }
            ('*', _) if !is_code && after.starts_with('*') => {
                spans.push(std::mem::replace(&mut span, next(!is_bold, is_code)));
                &after[1..]
            }
            ('[', Some((text, anchor, after))) if !is_code => {
                spans.push(std::mem::replace(&mut span, next(is_bold, is_code)));
                spans.push(Span { text: text.into(), anchor: Some(anchor.into()), ..span.clone() });
                after
            }
            ('\\', _) if after.starts_with(MARKS) => {
                span.text.push_str(&after[..1]);
                &after[1..]
            }
            _ => {
                span.text.push(first);
                after
            }
        };
    }
    spans.push(span);
    spans.retain(|span| !span.text.is_empty());
    spans
}

const MARKS: [char; 4] = ['*', '`', '[', '\\'];

/// What follows a `[`: the link's text, its anchor, and the rest.
fn link(after: &str) -> Option<(&str, &str, &str)> {
    let (text, rest) = after.split_once(']')?;
    let (anchor, rest) = rest.strip_prefix("(#")?.split_once(')')?;
    Some((text, anchor, rest))
}

/// Somebody else's text, such that it stays text inside a message.
pub fn escape(text: &str) -> String {
    let escaped = |letter| MARKS.contains(&letter).then_some('\\').into_iter().chain([letter]);
    text.chars().flat_map(escaped).collect()
}

/// Without its markup.
pub fn plain(message: &str) -> String {
    spans(message).into_iter().map(|span| span.text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_become_spans() {
        let spans = spans("**Use `a**b`**, or [the form](#stop) [sic] 2*3");
        let spans: Vec<_> = spans
            .iter()
            .map(|it| (&*it.text, it.is_bold, it.is_code, it.anchor.as_deref()))
            .collect();
        let expected = [
            ("Use ", true, false, None),
            ("a**b", true, true, None),
            (", or ", false, false, None),
            ("the form", false, false, Some("stop")),
            (" [sic] 2*3", false, false, None),
        ];
        assert_eq!(spans, expected);
    }

    #[test]
    fn escaped_text_stays_text() {
        for text in ["a**b`c@shop.example", "*", "\\", "[x](#stop)", "é\\*"] {
            let bold = Span { text: text.into(), is_bold: true, ..Span::default() };
            assert_eq!(spans(&format!("**{}**", escape(text))), [bold]);
        }
    }
}
