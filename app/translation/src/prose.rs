//! The little markup that messages may use: `**bold**`, `` `code` `` and `[a link](#anchor)`.

/// A stretch of a message that looks the same throughout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextRun {
    pub text: String,
    pub is_bold: bool,
    pub is_code: bool,
    /// The id of an element on the same page.
    pub anchor: Option<String>,
}

pub fn runs(message: &str) -> Vec<TextRun> {
    let (mut runs, mut run, mut rest) = (Vec::new(), TextRun::default(), message);
    while let Some(first) = rest.chars().next() {
        let next = |is_bold, is_code| TextRun { is_bold, is_code, ..TextRun::default() };
        let (TextRun { is_bold, is_code, .. }, after) = (&run, &rest[first.len_utf8()..]);
        let (is_bold, is_code) = (*is_bold, *is_code);
        rest = match (first, (first == '[').then(|| link(after)).flatten()) {
            ('`', _) => {
                runs.push(std::mem::replace(&mut run, next(is_bold, !is_code)));
                after
            }
            ('*', _) if !is_code && after.starts_with('*') => {
                runs.push(std::mem::replace(&mut run, next(!is_bold, is_code)));
                &after[1..]
            }
            ('[', Some((text, anchor, after))) if !is_code => {
                runs.push(std::mem::replace(&mut run, next(is_bold, is_code)));
                runs.push(TextRun {
                    text: text.into(),
                    anchor: Some(anchor.into()),
                    ..run.clone()
                });
                after
            }
            ('\\', _) if after.starts_with(MARKS) => {
                run.text.push_str(&after[..1]);
                &after[1..]
            }
            _ => {
                run.text.push(first);
                after
            }
        };
    }
    runs.push(run);
    runs.retain(|run| !run.text.is_empty());
    runs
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
    runs(message).into_iter().map(|run| run.text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_become_runs() {
        let runs = runs("**Use `a**b`**, or [the form](#stop) [sic] 2*3");
        let runs: Vec<_> = runs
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
        assert_eq!(runs, expected);
    }

    #[test]
    fn escaped_text_stays_text() {
        for text in ["a**b`c@shop.example", "*", "\\", "[x](#stop)", "é\\*"] {
            let bold = TextRun { text: text.into(), is_bold: true, ..TextRun::default() };
            assert_eq!(runs(&format!("**{}**", escape(text))), [bold]);
        }
    }
}
