//! Wording the pages that an operator can replace. It runs on the server only.

use contract::{
    operator::{Imprint, SitePage, SitePages},
    policy::{self, Figures},
    submission::SUBMISSIONS_PER_DAY,
};
use model::language::Language;
use translation::{Translator, prose};

use crate::layout::sections::{Block, Link, Section};

pub fn of(pages: &SitePages, page: SitePage, language: Language) -> Vec<Section> {
    let untitled =
        |blocks| Section { anchor: page.code().to_owned(), title: String::new(), blocks };
    if let Some(own) = pages.own_text(page, language) {
        let language = own.language.map(|it| it.code().to_owned());
        return vec![untitled(vec![Block::Html(own.html.clone(), language)])];
    }
    let (translator, figures) = (Translator(language), figures(pages, language));
    let text = |id| Block::Text(figures.say(id));
    let (lead, outline) = match page {
        SitePage::Imprint => (vec![imprint(pages, translator), text("imprint-contact")], &[][..]),
        SitePage::Notice => (vec![text("notice-lead"), text("notice-how")], &[][..]),
        SitePage::Terms => (vec![text("terms-lead")], policy::terms::SECTIONS),
        SitePage::Privacy => (vec![text("privacy-lead")], policy::privacy::SECTIONS),
    };
    let section = |section: &policy::Section| Section {
        anchor: section.anchor.to_owned(),
        title: figures.say(&format!("{}-title", section.anchor)),
        blocks: section.blocks.iter().filter_map(|it| block(it, &figures, language)).collect(),
    };
    [untitled(lead)].into_iter().chain(outline.iter().map(section)).collect()
}

fn figures(pages: &SitePages, language: Language) -> Figures {
    let (translator, Imprint { address, authority, .. }) = (Translator(language), &pages.imprint);
    let name = [Some(&pages.operator.name), address.as_ref()].into_iter().flatten();
    let name = Vec::from_iter(name.flat_map(|it| it.lines())).join(", ");
    let authority = match authority {
        Some(name) => translator.with("privacy-authority", [("name", prose::escape(name).into())]),
        None => String::new(),
    };
    Figures::new(translator, pages.caps, &pages.operator).with([
        ("controller", prose::escape(&name)),
        ("authority", authority),
        ("deals-per-day", translator.number(SUBMISSIONS_PER_DAY)),
        ("terms-date", translator.date(policy::terms::UPDATED)),
    ])
}

fn imprint(pages: &SitePages, translator: Translator) -> Block {
    let Imprint { address, phone, register, vat, .. } = pages.imprint.clone();
    let facts = [
        ("imprint-name", Some(pages.operator.name.clone())),
        ("imprint-address", address),
        ("imprint-email", Some(pages.operator.contact.clone())),
        ("imprint-phone", phone),
        ("imprint-register", register),
        ("imprint-vat", vat),
    ];
    let stated = |(label, value): (_, Option<_>)| Some((translator.get(label), value?));
    Block::Facts(facts.into_iter().filter_map(stated).collect())
}

/// `None` for those that only the legal page has.
fn block(block: &policy::Block, figures: &Figures, language: Language) -> Option<Block> {
    let link = |(path, label): &(&str, &str)| Link {
        label: figures.say(label),
        href: format!("/{language}{path}"),
    };
    Some(match block {
        policy::Block::Text(id) => Block::Text(figures.say(id)),
        policy::Block::Points(ids) => Block::Points(ids.iter().map(|id| figures.say(id)).collect()),
        policy::Block::Kept(list) => {
            Block::Points(list.iter().map(|kept| figures.say(kept.message)).collect())
        }
        policy::Block::Links(pages) => Block::Links(pages.iter().map(link).collect()),
        _ => return None,
    })
}
