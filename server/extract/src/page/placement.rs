//! Where in its shop a page stands, and what follows from that for its offers.

use model::offer::Offer;

use crate::{
    PageKind,
    category::{CategoryClues, categorize, fill_categories},
    details::LONGEST_CATEGORY,
    html::{Tag, Tree},
    markup::Markup,
    open_graph::OpenGraph,
    schema::SiteData,
    setting::Setting,
    shop::sale_section,
    title,
};

pub struct Placement<'a> {
    title: Option<String>,
    heading: Option<String>,
    breadcrumbs: Vec<String>,
    language: Option<&'a str>,
    setting: &'a Setting<'a>,
}

impl<'a> Placement<'a> {
    pub fn of(
        tree: &'a Tree,
        graph: &OpenGraph<'a>,
        markup: &Markup,
        site: &SiteData,
        setting: &'a Setting<'a>,
    ) -> Self {
        let is_stated = site.breadcrumbs.len() > 1;
        Self {
            title: tree.tagged(Tag::Title).next().and_then(|it| title::clean(it.source())),
            heading: markup.heading.and_then(|it| title::first_line(it.text())),
            breadcrumbs: if is_stated { site.breadcrumbs.clone() } else { markup.breadcrumbs() },
            language: tree.root().attr("lang").or(graph.get("locale")).filter(|it| it.len() > 1),
            setting,
        }
    }

    pub fn is_sale_page(&self) -> bool {
        sale_section::is_sale_page(self.setting.url, self.title.as_deref(), self.heading.as_deref())
    }

    pub fn fill_categories(self, offers: &mut [Offer], kind: PageKind) {
        let listing_name = self.listing_name();
        let mut sections = self.breadcrumbs;
        // A trail ends with the page's own name, which on a product's page is no section.
        sections.retain(|crumb| Some(crumb) != self.heading.as_ref());
        let mut clues =
            CategoryClues { claimed_language: self.language, ..self.setting.category_clues() };
        if kind == PageKind::Product {
            // The other offers are recommendations, from anywhere in the shop.
            let (own, others) = offers.split_at_mut(1);
            fill_categories(others, &clues);
            clues.sections = sections;
            return fill_categories(own, &clues);
        }
        sections.extend(self.heading);
        let page_title = self.title.as_deref();
        fill_categories(
            offers,
            &CategoryClues { sections, page_title, is_one_list: true, ..clues },
        );
        for offer in offers.iter_mut().filter(|offer| offer.shop_category.is_none()) {
            offer.shop_category.clone_from(&listing_name);
        }
    }

    /// A listing's heading is the shop's own category for its offers, unless it only says "Sale".
    fn listing_name(&self) -> Option<String> {
        let names_a_kind = |name| categorize(name, Some(name), self.language).is_some();
        let name = self.heading.as_deref().filter(|it| !self.is_sale_page() || names_a_kind(it))?;
        Some(name.chars().take(LONGEST_CATEGORY).collect())
    }
}
