//! Tells a page that withholds its content from one that has no offers.

use super::letters;
use crate::{
    PageKind,
    html::{Tag, Tree},
    vocabulary::head,
};

/// A page with more text than this has content of its own.
const LONGEST_WALL: usize = 2500;

/// What refusals and challenges say, in lower case.
const WALL_WORDS: [&str; 30] = [
    "just a moment",
    "attention required",
    "access denied",
    "access to this page has been denied",
    "robot check",
    "not a robot",
    "are you a robot",
    "are you a human",
    "you are human",
    "you are a human",
    "robot or human",
    "not a bot",
    "checking your browser",
    "pardon our interruption",
    "unusual traffic",
    "you have been blocked",
    "request unsuccessful",
    "request blocked",
    "request rejected",
    "requested url was rejected",
    "403 forbidden",
    "security check",
    "security checkpoint",
    "human verification",
    "enter the characters you see",
    "press & hold",
    "non sei un robot",
    "no eres un robot",
    "pas un robot",
    "kein roboter",
];

/// What the vendors' challenge pages load. Their sensors, which ordinary pages load too, are not here.
const WALL_CODE: [&str; 9] = [
    "_cf_chl_opt",
    "cf-browser-verification",
    "captcha-delivery.com",
    "px-captcha",
    "_Incapsula_Resource?CWUDNSAI",
    "validateCaptcha",
    "gokuProps",
    "sec-if-cpt-container",
    "sucuri_cloudproxy_js",
];

/// For a page on which no offer was found.
pub fn obstacle(tree: &Tree, source: &str) -> Option<PageKind> {
    let text = tree.text();
    if text.len() <= LONGEST_WALL {
        let title = tree.tagged(Tag::Title).next().map_or("", |it| it.source());
        let said = format!("{} {text}", head(title, 300)).to_lowercase();
        if WALL_WORDS.iter().any(|words| said.contains(words))
            || WALL_CODE.iter().any(|code| source.contains(code))
        {
            return Some(PageKind::BotWall);
        }
    }
    let runs_scripts = tree
        .tagged(Tag::Script)
        .any(|node| node.attr("type").is_none_or(|it| !it.contains("json")));
    let has_empty_mount = tree.elements().any(|node| {
        let is_mount = matches!(
            node.attr("id"),
            Some(
                "root"
                    | "app"
                    | "__next"
                    | "__nuxt"
                    | "___gatsby"
                    | "react-root"
                    | "q-app"
                    | "svelte"
            )
        ) || node.name() == "app-root";
        is_mount && node.span().len() < 40
    });
    let mut notices = tree.tagged(Tag::Noscript).take(8);
    let asks_for_scripts =
        text.len() < 400 && notices.any(|node| node.text().to_lowercase().contains("javascript"));
    let is_blank = text.len() < 200 && letters(text) < 12;
    (runs_scripts
        && (is_blank || asks_for_scripts || (has_empty_mount && text.len() <= LONGEST_WALL)))
        .then_some(PageKind::ScriptShell)
}
