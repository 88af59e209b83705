//! Reads an HTML page: gathers what each format says, and makes one offer of each product.

mod hints;
mod listing;
mod own;
mod placement;

use model::{
    offer::{Offer, Origin},
    selectors::{SelectorField, Selectors},
};

use crate::{
    AmountExplanation, Layout, ListDoubt, PageKind, ReadError, Reading,
    candidate::{ProductCandidate, check_count},
    embedded,
    finish::finished,
    html::{Tag, Tree},
    json::{self, Value},
    markup::{Markup, Selected, obstacle},
    open_graph::OpenGraph,
    schema::{self, SiteData, Syntax},
    setting::Setting,
    shop::profile,
    vocabulary::head,
};

/// `explanations`, if given, gets one for each amount that the page shows.
pub fn read(
    source: &str,
    was_cut: bool,
    mut setting: Setting,
    selectors: &Selectors,
    mut layout: Layout,
    explanations: Option<&mut Vec<AmountExplanation>>,
) -> Result<Reading, ReadError> {
    let tree = Tree::parse(source, was_cut)?;
    let graph = OpenGraph::of(&tree);
    setting.follow_base(&tree);
    if let Some(currency) = graph.currency() {
        setting.declare(currency);
    }
    let (candidates, site) = structured(&tree, &setting)?;
    check_count(candidates.len())?;
    if let Some(currency) =
        candidates.iter().flat_map(|it| &it.variants).find_map(|it| it.price?.currency)
    {
        setting.declare(currency);
    }
    setting.take_hint(hints::currency(&tree));
    for language in [tree.root().attr("lang"), graph.get("locale")].into_iter().flatten() {
        setting.suggest_language(language);
    }

    let mut names = hints::names(&tree, &graph, setting.url);
    if let [only] = &candidates[..] {
        names.extend(only.title.clone().filter(|_| !only.is_in_list));
    }
    let markup = Markup::new(&tree, &setting, &names)?;
    let selected = Selected::new(&markup, selectors)?;
    let names_items = selected.has(SelectorField::Item);
    let mut cards = selected.cards(if names_items { Vec::new() } else { markup.cards()? })?;
    let subject = own::OwnProduct::new(&tree, &graph, &markup, &setting, names);
    let (own_statements, mut others) =
        if names_items { (Vec::new(), candidates) } else { subject.divide(candidates, &cards) };

    let scripted = std::cell::LazyCell::new(|| embedded::products(&tree, &setting));
    let own = if names_items { None } else { subject.offer(&own_statements, &cards, &scripted) };
    let (mut own, shown) = own.unzip();
    cards.retain(|card| !card.is_single || own.is_none() || card.is_aside);
    if own.is_none() && !names_items && cards.is_empty() && selected.matches_outside(&cards) {
        own = Some(subject.unpriced());
    }
    let is_vouched_for = |own: &&Offer| {
        own.price.is_some()
            && (!own_statements.is_empty()
                || graph.is_product()
                || !markup.buy_buttons(&cards).is_empty())
    };
    let is_not_found = markup.says_not_found(|| own.as_ref().filter(is_vouched_for), &cards);
    own.take_if(|_| is_not_found);
    let mut doubts = Vec::new();
    if let Some(own) = &mut own {
        selected.apply_to_own(own, &cards);
        cards.retain(|card| !markup.is_advertisement(card));
        // Recommendations have a layout of their own, which says nothing about the source's lists.
        markup.read_as_list(&mut cards, others.iter(), &mut Layout::default());
        layout.learn_from_product(setting.url, own);
    } else {
        if !names_items {
            markup.keep_main_list(&mut cards, &others);
        }
        doubts = markup.read_as_list(&mut cards, others.iter(), &mut layout);
        if doubts.iter().any(ListDoubt::is_about_amount) && !scripted.is_empty() {
            doubts.retain(|doubt| !doubt.is_about_amount());
            doubts.extend(markup.read_as_list(&mut cards, scripted.iter(), &mut layout));
        }
        if selected.has(SelectorField::PreviousPrice) {
            doubts.clear();
        }
        if cards.iter().all(|card| card.is_aside)
            && others.iter().all(|it| it.amounts().next().is_none())
            && !names_items
        {
            others.extend(scripted.iter().filter(|it| it.url.is_some()).cloned());
        }
    }

    if let Some(explanations) = explanations {
        let shown = shown.flatten();
        *explanations = markup.explain(&cards, own.as_ref().map(|it| (it, shown.as_ref())));
    }
    let list = cards
        .first()
        .zip(cards.last())
        .map(|(first, last)| first.node.span().start..last.node.span().end);
    let in_list = listing::offers(cards, &others, own.as_ref(), &selected, &setting);
    let kind = match (&own, in_list.is_empty()) {
        (Some(_), _) => PageKind::Product,
        (None, false) => PageKind::Listing,
        (None, true) => obstacle(&tree, source).unwrap_or(PageKind::Other),
    };
    let mut offers = finished(own.into_iter().chain(in_list), &setting);
    check_count(offers.len())?;
    let next_page = selected.next_page().filter(|_| !is_not_found);
    if kind == PageKind::Listing && !selected.has(SelectorField::Url) {
        embedded::fill_links(&mut offers, &tree, &setting);
    }
    if kind == PageKind::Listing && !selected.has(SelectorField::Image) {
        embedded::fill_pictures(&mut offers, &tree, &setting);
    }
    let is_listing = kind == PageKind::Listing && !is_not_found;
    let stated_total = is_listing.then(|| {
        let is_whole = |number: &u32| *number as usize > offers.len() || next_page.is_none();
        let shown = markup.stated_total(list.unwrap_or_default(), offers.len());
        shown.or(site.number_of_items.filter(|it| *it > 0).filter(is_whole))
    });
    let placement = placement::Placement::of(&tree, &graph, &markup, &site, &setting);
    let is_sale_page = kind != PageKind::Product && placement.is_sale_page();
    placement.fill_categories(&mut offers, kind);
    Ok(Reading {
        shop: profile::of_page(&tree, &graph, &site, &offers, &setting),
        offers,
        next_page,
        kind,
        is_cut: was_cut || tree.root().is_cut(),
        is_not_found,
        is_over_limit: false,
        stated_total: stated_total.flatten(),
        is_sale_page,
        layout,
        doubts,
    })
}

/// What JSON-LD, microdata and RDFa say, in that order.
fn structured(
    tree: &Tree,
    setting: &Setting,
) -> Result<(Vec<ProductCandidate>, SiteData), ReadError> {
    let scripts = tree.tagged(Tag::Script);
    let blocks = scripts.filter(|script| {
        script
            .attr("type")
            .is_some_and(|kind| head(kind, 40).to_ascii_lowercase().contains("ld+json"))
    });
    // Some templates escape the whole block as if it were HTML.
    let sources: Vec<_> = blocks
        .map(|block| match block.source() {
            escaped if head(escaped.trim_start(), 40).contains("&quot;") => {
                (html_escape::decode_html_entities(escaped), block)
            }
            source => (source.into(), block),
        })
        .collect();
    let values = sources.iter().flat_map(|(source, block)| {
        if block.is_cut() { json::values(source) } else { json::values_of_whole(source) }
    });
    let linked_data = Value::Array(values.collect());
    let mut candidates = schema::products(&linked_data, Origin::JsonLd, setting)?;
    for (syntax, attribute, origin) in
        [(Syntax::Microdata, "itemtype", Origin::Microdata), (Syntax::Rdfa, "typeof", Origin::Rdfa)]
    {
        if tree.has_attribute(attribute) {
            candidates.extend(schema::products(&schema::items(tree, syntax), origin, setting)?);
        }
    }
    Ok((candidates, SiteData::of(&linked_data)))
}
