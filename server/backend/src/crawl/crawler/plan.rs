//! What a catalogue would cover, worked out from a few of its pages before staff approve it.

use std::{sync::Arc, time::Duration};

use extract::{Outline, PageKind, Reading};
use gate::{Page, Reader, Stop};
use jiff::Timestamp;
use model::{
    crawl::{CatalogueMethod, CataloguePlan, PlanSize, PlannedSection},
    limits::LIMITS,
};
use url::Url;

use super::{
    CrawlerState, api_robots,
    discovery::{first_sitemaps, without_products},
};
use crate::crawl::sources::{Calendar, Source};

/// Someone is waiting, and each page takes two seconds.
const PLAN_PAGES: usize = 10;
const SECTIONS_SHOWN: usize = 200;

pub(super) struct Planner<'a, 'r> {
    pub crawler: &'a CrawlerState,
    pub source: &'a Source,
    pub reader: &'a mut Reader<'r>,
    /// How many pages it has asked for.
    pub pages: usize,
    /// A page with products, for staff to see how those are read.
    pub sample: Option<Arc<Page>>,
}

impl Planner<'_, '_> {
    pub async fn plan(&mut self, home: &Arc<Page>, on_home: Option<&Reading>) -> CataloguePlan {
        let Outline { api, sections, .. } = self.crawler.outline(self.source, home.clone()).await;
        let products_on_home = on_home.map_or(0, |reading| reading.offers.len() as u64);
        let plan_by = |method, sections| CataloguePlan { method, sections, products_on_home };
        if let Some(url) = api
            && let Some(api) = self.count(PlannedSection::new(url, String::new(), false)).await
            && api.products.is_some()
        {
            return plan_by(CatalogueMethod::Api, vec![api]);
        }
        let products = on_home.iter().flat_map(|it| &it.offers).filter_map(|it| it.url.as_ref());
        let sections = without_products(sections, products).into_iter().take(SECTIONS_SHOWN);
        let sections = sections.map(|it| PlannedSection::new(it.url, it.label, it.is_sale));
        let mut plan = plan_by(CatalogueMethod::Categories, sections.collect());
        // One sale, for cards with deals. Then by width, so a section spares those below it a request.
        let is_sale = |index: &usize| plan.sections[*index].is_sale;
        let (sales, others): (Vec<_>, Vec<_>) = (0..plan.sections.len()).partition(is_sale);
        let mut has_categories = false;
        for index in sales.into_iter().take(1).chain(others) {
            // Sections without products leave a few requests for the sitemap.
            if (has_categories || self.pages <= PLAN_PAGES / 2)
                && !has_counted_parent(&plan.sections[index], &plan)
                && let Some(counted) = self.count(plan.sections[index].clone()).await
            {
                has_categories |= counted.products.is_some() && !counted.is_sale;
                plan.sections[index] = counted;
            }
        }
        if !has_categories && let Some(sitemaps) = self.sitemaps().await {
            return plan_by(CatalogueMethod::Sitemap, sitemaps);
        }
        plan.sections.sort_by(|one, other| one.url.as_str().cmp(other.url.as_str()));
        plan
    }

    async fn get(&mut self, url: &Url) -> Option<Arc<Page>> {
        if self.pages >= PLAN_PAGES || self.source.excludes(url) {
            return None;
        }
        self.pages += 1;
        match api_robots::page(self.reader, &self.source.url, url, None).await {
            Ok(page) => Some(Arc::new(page)).filter(|page| page.is_success()),
            Err(Stop::Disallowed | Stop::LeftDomain | Stop::TooManyRedirects) => None,
            Err(_) => {
                self.pages = PLAN_PAGES;
                None
            }
        }
    }

    /// The section with what its first page says of its size.
    async fn count(&mut self, section: PlannedSection) -> Option<PlannedSection> {
        let page = self.get(&section.url).await?;
        let section = PlannedSection { is_partly_counted: false, ..section };
        let reading = self.crawler.extract(self.source, page.clone()).await?;
        let on_page = reading.offers.len() as u32;
        if on_page == 0 || reading.kind == PageKind::Product || reading.is_not_found {
            return Some(section);
        }
        let last_page = match reading.next_page {
            None => Some(1),
            Some(_) => self.crawler.outline(self.source, page.clone()).await.last_page,
        };
        let total = reading.stated_total.or(last_page.map(|pages| pages.saturating_mul(on_page)));
        self.sample.get_or_insert(page);
        Some(PlannedSection {
            products: Some(total.unwrap_or(on_page)),
            pages: total.map_or(2, |total| total.div_ceil(on_page)),
            is_partly_counted: total.is_none(),
            ..section
        })
    }

    /// `None` if they name no product.
    async fn sitemaps(&mut self) -> Option<Vec<PlannedSection>> {
        let mut waiting = first_sitemaps(self.reader.sitemaps()?, self.source);
        let (mut sections, mut first_product, mut next) = (Vec::new(), None, 0);
        while let Some(url) = waiting.get(next).cloned().filter(|_| next < SECTIONS_SHOWN) {
            next += 1;
            let section = PlannedSection::new(url, String::new(), false);
            let page =
                if self.pages + 1 < PLAN_PAGES { self.get(&section.url).await } else { None };
            let Some(page) = page else {
                sections.push(section);
                continue;
            };
            let sitemap = self.crawler.sitemap(self.source, page).await;
            waiting.extend(sitemap.parts.into_iter().map(|part| part.url));
            let products = sitemap.pages.iter().filter(|it| !self.source.excludes(&it.url));
            let count = products.clone().count() as u32;
            first_product = first_product.or(products.map(|it| it.url.clone()).next());
            if count > 0 {
                sections.push(PlannedSection {
                    products: Some(count),
                    pages: count + 1,
                    ..section
                });
            }
        }
        self.sample = self.get(&first_product?).await;
        Some(sections)
    }
}

fn has_counted_parent(section: &PlannedSection, plan: &CataloguePlan) -> bool {
    let mut counted =
        plan.sections.iter().filter(|it| it.products.is_some() && it.url != section.url);
    counted.any(|parent| extract::is_within(&section.url, &parent.url))
}

impl Source {
    /// What it would come to with the source's calendar.
    pub fn plan_size(&self, plan: &CataloguePlan, now: Timestamp) -> PlanSize {
        let kept = plan.sections.iter().filter(|section| !self.excludes(&section.url));
        let kept = Vec::from_iter(kept.filter(|section| !has_counted_parent(section, plan)));
        let categories = kept.iter().filter(|section| !section.is_sale);
        let pages: u64 = kept.iter().map(|section| u64::from(section.pages)).sum();
        let four_weeks = now + Duration::from_hours(28 * 24);
        let reads = Calendar::new(&self.schedule, &self.time_zone).map_or(1, |calendar| {
            calendar.reads_after(now).take_while(|read| *read <= four_weeks).count().max(1) as u64
        });
        let daily = |pages: u64| (pages.min(LIMITS.catalogue_pages.into()) * reads).div_ceil(28);
        let in_categories = categories.clone().filter_map(|it| it.products).map(u64::from).sum();
        PlanSize {
            products: plan.products_on_home.max(in_categories),
            is_lower_bound: categories.clone().any(|it| it.is_partly_counted),
            requests_a_day: daily(pages + 1),
            most_requests_a_day: daily(u64::MAX),
        }
    }
}
