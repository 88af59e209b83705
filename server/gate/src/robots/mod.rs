//! What a robots.txt file says to us, by RFC 9309. Nothing here fetches anything.
//!
//! `texting_robots` matches paths and ranks rules. It cannot say which group it chose and compares
//! bytes as they are spelled, so the group is chosen and the spelling is evened out here first.

mod spelling;
mod text;

use model::limits::{AGENT, FORMER_AGENT, LIMITS};
use texting_robots::Robot;
use url::{Position, Url};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// By the rules alone; see also `delay_too_long`.
    pub allowed: bool,
    /// Our name, our former name or `*`; `None` when the file has no group for us.
    pub group: Option<&'static str>,
    /// In seconds. It may be infinite.
    pub crawl_delay: Option<f64>,
    /// The delay is longer than we can wait, so the host is not read at all.
    pub delay_too_long: bool,
}

/// What the crawler would decide about `url`, given this file.
pub fn verdict(file: &[u8], url: &Url) -> Verdict {
    Rules::parse(file).verdict(url)
}

pub struct Rules {
    group: Option<&'static str>,
    crawl_delay: Option<f64>,
    /// `None` if the file is not text or the library rejects its rules. Nothing is allowed then.
    matcher: Option<Robot>,
    /// As the file spells them. They belong to no group.
    sitemaps: Vec<String>,
}

impl Rules {
    pub fn parse(file: &[u8]) -> Self {
        let is_cut = file.len() > LIMITS.body_bytes;
        let file = if is_cut { whole_lines(&file[..LIMITS.body_bytes]) } else { file };
        let file = &*text::without_utf16(file);
        let (mut sitemaps, mut lines) = (Vec::new(), Vec::from_iter(lines(file)));
        lines.retain(|line| {
            let Line::Sitemap(address) = line else { return true };
            sitemaps.push(String::from_utf8_lossy(address).into_owned());
            false
        });
        if text::is_binary(file) && !lines.iter().any(|line| matches!(line, Line::Agent(_))) {
            return Self { group: None, crawl_delay: None, matcher: None, sitemaps: Vec::new() };
        }
        let encodings = text::legacy_encodings(file);
        let has_group = |name: &&str| lines.iter().any(|line| line.names(name));
        let group = [AGENT, FORMER_AGENT, "*"].into_iter().find(has_group);

        let mut rules = String::from("user-agent: *\n");
        let (mut our_delay, mut ungrouped_delay) = (None, None);
        // `None` until the first group starts.
        let mut ours: Option<bool> = None;
        let mut in_heading = false;
        for line in &lines {
            match (line, ours) {
                (Line::Agent(_), _) => {
                    let named = group.is_some_and(|name| line.names(name));
                    ours = Some(named || (in_heading && ours == Some(true)));
                }
                (Line::Rule(kind, pattern), Some(true)) if !pattern.is_empty() => {
                    let readings = text::readings(pattern, &encodings);
                    for pattern in readings.flat_map(|reading| spelling::patterns(&reading)) {
                        rules.extend([kind, ": ", &pattern, "\n"]);
                    }
                }
                (Line::Delay(value), Some(true)) => our_delay = longer(our_delay, value),
                (Line::Delay(value), None) => ungrouped_delay = longer(ungrouped_delay, value),
                _ => {}
            }
            in_heading = matches!(line, Line::Agent(_));
        }
        let matcher = Robot::new("*", rules.as_bytes()).ok();
        Self { group, crawl_delay: our_delay.or(ungrouped_delay), matcher, sitemaps }
    }

    pub fn verdict(&self, url: &Url) -> Verdict {
        let target = &url[Position::BeforePath..Position::AfterQuery];
        let evened = spelling::address(target);
        let by_rules = self.matcher.as_ref().is_some_and(|matcher| matcher.allowed(&evened));
        Verdict {
            allowed: by_rules || target == "/robots.txt",
            group: self.group,
            crawl_delay: self.crawl_delay,
            delay_too_long: self.delay_too_long(),
        }
    }

    pub(crate) fn sitemaps(&self) -> &[String] {
        &self.sitemaps
    }

    pub(crate) fn is_understood(&self) -> bool {
        self.matcher.is_some()
    }

    pub(crate) fn crawl_delay(&self) -> Option<f64> {
        self.crawl_delay
    }

    pub(crate) fn delay_too_long(&self) -> bool {
        self.crawl_delay.is_some_and(|seconds| seconds > LIMITS.crawl_delay.as_secs_f64())
    }
}

/// The start of a file that was cut short. Half a rule could allow more than the whole one.
pub(crate) fn whole_lines(start: &[u8]) -> &[u8] {
    &start[..start.iter().rposition(|byte| b"\r\n".contains(byte)).unwrap_or(0)]
}

enum Line<'a> {
    Agent(&'a [u8]),
    /// `allow` or `disallow`, and its pattern.
    Rule(&'static str, &'a [u8]),
    Delay(&'a [u8]),
    Sitemap(&'a [u8]),
}

impl Line<'_> {
    /// `Name/1.0` and `Name (anything)` count as `Name`.
    fn names(&self, name: &str) -> bool {
        let Self::Agent(value) = self else { return false };
        let continues = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_*".contains(byte);
        value
            .split(|byte| !continues(byte))
            .next()
            .is_some_and(|token| token.eq_ignore_ascii_case(name.as_bytes()))
    }
}

fn lines(mut file: &[u8]) -> impl Iterator<Item = Line<'_>> {
    // Byte by byte, because damaged byte-order marks occur.
    for byte in "\u{feff}".bytes() {
        file = file.strip_prefix(&[byte]).unwrap_or(file);
    }
    file.split(|byte| b"\r\n\0".contains(byte)).filter_map(|line| {
        let line = line.split(|&byte| byte == b'#').next()?.trim_ascii();
        let colon = line.iter().position(|&byte| byte == b':');
        let (key, value) = line.split_at(colon.or(line.iter().position(u8::is_ascii_whitespace))?);
        let value = value[1..].trim_ascii();
        let mut key = key.to_ascii_lowercase();
        key.retain(|byte| !b" \t-_".contains(byte));
        match key.as_slice() {
            b"useragent" => Some(Line::Agent(value)),
            b"allow" => Some(Line::Rule("allow", value)),
            b"disallow" | b"dissallow" | b"dissalow" | b"disalow" | b"diasllow" | b"disallaw" => {
                Some(Line::Rule("disallow", value))
            }
            b"sitemap" => Some(Line::Sitemap(value)),
            b"crawldelay" => Some(Line::Delay(value)),
            _ => None,
        }
    })
}

/// The longer of a delay and the one that `value` spells: `4.5`, `4,5`, `10s` or `inf`.
fn longer(delay: Option<f64>, value: &[u8]) -> Option<f64> {
    let text = String::from_utf8_lossy(value).replace(',', ".");
    let without_unit = text.trim_end_matches(|c: char| !c.is_ascii_digit());
    match text.parse::<f64>().or_else(|_| without_unit.parse()) {
        Ok(seconds) if seconds.is_nan() => Some(f64::INFINITY),
        Ok(seconds) if seconds >= 0.0 => Some(seconds.abs().max(delay.unwrap_or(0.0))),
        _ => delay,
    }
}
