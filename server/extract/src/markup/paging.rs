//! Finds the link to a listing's next page.

use std::sync::LazyLock;

use url::Url;

use super::{Cues, Markup};
use crate::{
    address,
    html::{Node, Tag, plain},
    vocabulary::{Vocabulary, VocabularyMatch, Words, has_part, head},
};

/// Whether the phrase speaks of pages by itself, or only inside a pager.
static NEXT: LazyLock<Vocabulary<bool>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (
            true,
            "next page, pagina successiva, pagina seguente, página siguiente, siguiente página, page suivante, nächste seite, volgende pagina, próxima página, página seguinte, następna strona, další stránka, nästa sida, следующая страница, 次のページ, 下一页, 下一頁",
        ),
        (
            false,
            "next, load more, show more, successiva, successivo, succ, avanti, prossima, siguiente, suivant, suivante, weiter, nächste, vor, volgende, próximo, próxima, seguinte, następna, następny, dalej, další, nästa, næste, neste, seuraava, următoarea, sonraki, далее, вперед, вперёд, следующая, 次へ, 다음",
        ),
    ])
});

const PAGE_PARAMETERS: [&str; 12] = [
    "page",
    "p",
    "pg",
    "paged",
    "pagina",
    "seite",
    "strona",
    "pagenumber",
    "pageno",
    "currentpage",
    "product-page",
    "pagen_1",
];

impl<'t> Markup<'t> {
    pub fn next_page(&self) -> Option<Url> {
        let wanted = page_number(self.setting.url.as_str()).unwrap_or(1).saturating_add(1);
        let links = self.tree.tagged(Tag::Link).chain(self.tree.tagged(Tag::A));
        let mut declared = links.filter(|link| link.lists("rel", "next"));
        let leads_on = |href| {
            self.setting
                .link(href)
                .filter(|url| address::identity(url) != address::identity(self.setting.url))
        };
        if let Some(url) = declared.find_map(|link| leads_on(link.attr("href")?)) {
            return Some(url);
        }
        let links = self.tree.tagged(Tag::A).filter(|link| link.span().len() <= 40);
        // Links share the elements around them, so each is looked at once.
        let mut pagers: Vec<Option<bool>> = vec![None; self.tree.len()];
        let rated = links.filter_map(|link| {
            let href = link.attr("href")?;
            let mut around = link.lineage().take(5);
            let is_in_pager =
                around.any(|it| *pagers[it.id].get_or_insert_with(|| self.is_pager(it)));
            let rank = self.rank_as_next(link, href, wanted, is_in_pager)?;
            Some((rank, leads_on(href)?))
        });
        rated.take(50).min_by_key(|(rank, _)| *rank).map(|(_, url)| url)
    }

    fn is_pager(&self, node: Node<'t>) -> bool {
        let name = node.attr("class").or_else(|| node.attr("aria-label"));
        name.is_some_and(|it| has_part(head(it, 200), "ag"))
            && (self.cues.of(node).contains(Cues::PAGER) || node.tag() == Tag::Nav)
    }

    fn rank_as_next(
        &self,
        link: Node<'t>,
        href: &str,
        wanted: u32,
        is_in_pager: bool,
    ) -> Option<u8> {
        let number = page_number(href);
        let is_paged = number.is_some()
            || href.match_indices('=').any(|(at, _)| {
                ["start", "ffset", "cursor", "after", "from"]
                    .iter()
                    .any(|it| href[..at].ends_with(it))
            });
        if !is_paged && !is_in_pager && !href.bytes().any(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let text = plain(link.text(), 40);
        let labels = [
            Some(text.as_str()),
            link.attr("aria-label"),
            link.attr("title"),
            link.first_child().and_then(|it| it.attr("alt")),
        ];
        let said = labels.into_iter().flatten().find_map(|label| {
            let words = Words::of(head(label, 60));
            let is_label = |it: &VocabularyMatch<bool>| {
                it.words_before + it.words_after <= if it.meaning { 4 } else { 2 }
            };
            NEXT.find(&words).find(is_label).map(|it| it.meaning)
        });
        if !is_paged && !is_in_pager && said != Some(true) {
            return None;
        }
        let cues = link
            .lineage()
            .take(2)
            .chain(link.first_child())
            .fold(Cues::empty(), |cues, node| cues | self.cues.of(node));
        if cues.contains(Cues::DISABLED) || self.surroundings(link).contains(Cues::PROSE) {
            None
        } else if said.is_some() || cues.contains(Cues::NEXT) {
            Some(1)
        } else if matches!(text.as_str(), ">" | "›" | "→" | "❯") {
            Some(2)
        } else if (text.parse() == Ok(wanted) && (number.is_some() || is_in_pager))
            || (number == Some(wanted)
                && text.strip_suffix(&wanted.to_string()).is_some_and(|it| it.ends_with(' ')))
        {
            Some(3)
        } else {
            // `»` leads to the last page as often as to the next.
            (matches!(text.as_str(), "»" | ">>" | "") && number == Some(wanted)).then_some(4)
        }
    }
}

/// The page number in `?page=2`, `/page/2` or `page-2.html`.
fn page_number(address: &str) -> Option<u32> {
    let digits =
        |text: &str| text[..text.bytes().take_while(u8::is_ascii_digit).count()].parse().ok();
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let in_query =
        pairs.find(|(name, _)| PAGE_PARAMETERS.iter().any(|it| it.eq_ignore_ascii_case(name)));
    digits(in_query.map(|(_, value)| value).or_else(|| {
        Some(
            path[path.as_bytes().windows(4).rposition(|it| it == b"page")? + 4..]
                .trim_start_matches(['/', '-', '_']),
        )
    })?)
}
