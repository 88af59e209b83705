//! What a source's form would make of the page that was read by hand, and what that page suggests.

use contract::problem::Problem;
use model::{
    crawl::{CataloguePlan, PlannedSection, SourceKind},
    offer::Offer,
    suggestion::SuggestionKind,
};
use sea_orm::{TryIntoModel, entity::prelude::*};
use service::{
    fault::OrFault,
    staff::{
        ActionResult, PlanPreview, PreviewRobots, SourceForm, SourcePreview, SourceTrial,
        SuggestedSource,
    },
};

use super::{Moderation, previews::CachedPage, sources::draft};
use crate::{
    audit::Staff,
    catalogue::{self, is_on_sale},
    crawl::{
        reads::doubts,
        sources::{self, Calendar, Source, SourceDraft, SourceError, row},
    },
    deals::{self, PreviewPlace},
};

const NEXT_READS: usize = 5;
const CARDS_SHOWN: usize = 12;

impl Moderation {
    pub(super) async fn try_source(
        &self,
        id: i64,
        form: SourceForm,
    ) -> Result<SourceTrial, Problem> {
        let (draft, now) = (draft(form), self.now());
        let (columns, _) = draft.checked(self.suffixes(), now)?;
        let calendar = Calendar::new(&draft.schedule, &draft.time_zone).or_fault()?;
        let next_reads = calendar.reads_after(now).take(NEXT_READS).map(Into::into).collect();
        let Some(held) = self.0.previews.find(columns.url.as_ref(), now) else {
            return Ok(SourceTrial { next_reads, preview: None });
        };
        let (source, version) = self.as_if_saved(id, columns).await?;
        let preview = self.preview(&source, version, &held).await.or_fault()?;
        Ok(SourceTrial { next_reads, preview: Some(preview) })
    }

    /// With the version of the source as it is saved.
    async fn as_if_saved(
        &self,
        id: i64,
        typed: row::ActiveModel,
    ) -> Result<(Source, String), SourceError> {
        let pool = self.database().pool();
        let saved = row::Entity::find_by_id(id).one(pool).await?.ok_or(SourceError::Unknown(id))?;
        let shops = catalogue::shop_profiles(pool, std::slice::from_ref(&saved.domain)).await?;
        let (version, mut tried) = (saved.snapshot().version(), row::ActiveModel::from(saved));
        (tried.language, tried.selectors) = (typed.language, typed.selectors);
        (tried.country, tried.currency, tried.category) =
            (typed.country, typed.currency, typed.category);
        (tried.schedule, tried.time_zone, tried.seller) =
            (typed.schedule, typed.time_zone, typed.seller);
        let source = Source::try_from(tried.try_into_model()?)?;
        let shop = shops.into_values().next().unwrap_or_default();
        Ok((Source { defaults: source.defaults_in(&shop), ..source }, version))
    }

    async fn preview(
        &self,
        source: &Source,
        version: String,
        held: &CachedPage,
    ) -> Result<SourcePreview, DbErr> {
        let (outcome, reading) = match held.preview.page.clone() {
            Some(page) => self.0.crawler.read_again(source, page).await,
            None => (held.preview.outcome, None),
        };
        let (reading, summary) = reading.unzip();
        let summary = summary.unwrap_or_default();
        let (offers, next_page) =
            reading.map(|reading| (reading.offers, reading.next_page)).unwrap_or_default();
        let is_deal =
            |offer: &Offer| is_on_sale(offer) && offer.title.is_some() && offer.price.is_some();
        let Source { id: source_id, url: page, domain: shop, defaults, .. } = source;
        let place = PreviewPlace { source_id: *source_id, page, shop, defaults: *defaults };
        let first: Vec<&Offer> = offers.iter().filter(|it| is_deal(it)).take(CARDS_SHOWN).collect();
        let deals = deals::preview(self.database(), &first, &place, self.now()).await?;
        let judged = offers.into_iter().map(|offer| (is_deal(&offer), offer));
        let offers = judged.map(|(is_deal, offer)| (offer, is_deal)).collect();
        Ok(SourcePreview {
            outcome,
            status: held.preview.status,
            robots: held.preview.robots.as_ref().map(|verdict| PreviewRobots {
                allowed: verdict.allowed,
                group: verdict.group,
                crawl_delay: verdict.crawl_delay,
            }),
            offers,
            deals,
            next_page: next_page.map(Into::into),
            stated_total: summary.stated_total,
            doubts: doubts::of_pages(&summary),
            left_for: held.preview.left_for.clone(),
            suggestions: self.suggested(source, held).await?,
            plan: held.preview.plan.as_ref().map(|plan| self.plan_preview(source, plan)),
            version,
        })
    }

    fn plan_preview(&self, source: &Source, plan: &CataloguePlan) -> PlanPreview {
        let with_exclusion = |section: &PlannedSection| {
            let mut excluded = source.excluded_sections.iter();
            let above = excluded.find(|excluded| extract::is_within(&section.url, excluded));
            (section.clone(), above.map(ToString::to_string))
        };
        let sections = plan.sections.iter().map(with_exclusion).collect();
        PlanPreview { method: plan.method, sections, size: source.plan_size(plan, self.now()) }
    }

    async fn suggested(
        &self,
        source: &Source,
        held: &CachedPage,
    ) -> Result<Vec<SuggestedSource>, DbErr> {
        // A catalogue has all that its home page could suggest.
        let others = || {
            let all =
                held.preview.suggestions.iter().filter(|_| source.kind != SourceKind::Catalogue);
            all.filter(|it| it.url != source.url || it.why == SuggestionKind::Catalogue)
        };
        let addresses: Vec<&str> = others().map(|it| it.url.as_str()).collect();
        let known = row::Entity::find().filter(row::Column::Url.is_in(addresses));
        let known = known.all(self.database().pool()).await?;
        let suggested = |it: &extract::Suggestion| SuggestedSource {
            url: it.url.to_string(),
            why: it.why,
            known_as: known
                .iter()
                .find(|row| row.url == it.url.as_str() && row.id != source.id)
                .map(|row| row.id),
        };
        Ok(others().map(suggested).collect())
    }

    /// Adds `url` unapproved, with the settings of the source whose page suggested it. Selectors
    /// are left behind, since they describe that page.
    pub(super) async fn add_suggestion(
        &self,
        staff: &Staff,
        (suggested_by, url): (i64, String),
    ) -> Result<ActionResult, SourceError> {
        let settings = sources::get(self.database(), suggested_by).await?.into();
        let draft = SourceDraft { url, kind: None, selectors: Default::default(), ..settings };
        match sources::add(self.database(), staff, self.suffixes(), &draft, self.now()).await {
            Err(SourceError::Duplicate(_)) => Ok(ActionResult::Unchanged),
            added => added.map(ActionResult::SourceAdded),
        }
    }
}
