//! What is known about a page as a whole, and settles how its parts are read.

use jiff::{Timestamp, tz::TimeZone};
use model::{country::Country, money::Currency, time::Utc};
use url::Url;

use crate::{
    Page, address,
    category::CategoryClues,
    html::{Tag, Tree},
    locale::{Locale, country_ending, propose_shop},
    price::{Figure, Price, Sign, currency_of_place},
};

pub struct Setting<'a> {
    pub url: &'a Url,
    /// The source's.
    language: Option<&'a str>,
    pub now: Option<Utc>,
    /// Of dates that name none.
    pub zone: TimeZone,
    base: Url,
    /// The one that the source's language and domain suggest.
    pub country: Option<Country>,
    /// The currency that the page declares in its data.
    pub currency: Option<Currency>,
    /// The operator's, or else that of the source's language, its domain or the page's scripts.
    fallback: Option<Currency>,
    /// What an ambiguous sign may mean here, the likeliest first.
    likely: Vec<Currency>,
    /// By the source's language. A page's own `lang` is too often its template's to decide this.
    decimal_mark: Option<char>,
}

impl<'a> Setting<'a> {
    /// `chosen` is the currency that the operator has set.
    pub fn new(
        page: &Page<'a>,
        now: Option<Timestamp>,
        zone: TimeZone,
        chosen: Option<Currency>,
    ) -> Self {
        let locale = page.language.map(Locale::parse);
        let by_host = country_ending(page.url).and_then(currency_of_place);
        let by_region = locale.as_ref().and_then(|it| currency_of_place(it.region.as_deref()?));
        let by_language = locale.as_ref().and_then(Locale::currency);
        let proposed = propose_shop(page.url, page.language);
        Self {
            url: page.url,
            language: page.language,
            now: now.map(Utc::from),
            zone,
            base: page.url.clone(),
            country: proposed.country,
            currency: None,
            fallback: chosen.or(proposed.currency),
            likely: [chosen, by_region, by_host, by_language].into_iter().flatten().collect(),
            decimal_mark: locale.as_ref().map(Locale::decimal_mark),
        }
    }

    pub fn follow_base(&mut self, tree: &Tree) {
        let reference = tree.tagged(Tag::Base).find_map(|it| it.attr("href"));
        if let Some(base) = reference.and_then(|it| self.link(it)) {
            self.base = base;
        }
    }

    /// The currency of an amount that has no sign.
    pub fn assumed_currency(&self) -> Option<Currency> {
        self.currency.or(self.fallback)
    }

    pub fn category_clues(&self) -> CategoryClues<'a> {
        CategoryClues { source_language: self.language, url: Some(self.url), ..Default::default() }
    }

    pub fn declare(&mut self, currency: Currency) {
        if self.currency.is_none() {
            self.currency = Some(currency);
            self.likely.insert(0, currency);
        }
    }

    /// The currency that the page's scripts name, which is weaker than all that is known so far.
    pub fn take_hint(&mut self, currency: Option<Currency>) {
        self.likely.extend(currency);
        self.fallback = self.fallback.or(currency);
    }

    pub fn suggest_language(&mut self, tag: &str) {
        self.likely.extend(Locale::parse(tag).currency());
    }

    pub fn likely(&self) -> &[Currency] {
        &self.likely
    }

    /// By its code or its sign.
    pub fn currency_named(&self, text: &str) -> Option<Currency> {
        text.parse().ok().or_else(|| Sign::starting(text)?.0.currency(&self.likely))
    }

    pub fn link(&self, reference: &str) -> Option<Url> {
        address::resolve(&self.base, reference)
    }

    /// Where a link to a product leads, without a detour through a counter of clicks.
    pub fn destination(&self, reference: &str) -> Option<Url> {
        address::past_tracker(self.link(reference)?, self.url)
    }

    /// Whether the figure is written as money, given where the page is from.
    pub fn is_money(&self, figure: &Figure) -> bool {
        let is_local = |sign: Sign| self.likely.iter().any(|it| sign.may_mean(*it));
        figure.is_dashed || figure.sign.is_some_and(|sign| !sign.is_doubtful || is_local(sign))
    }

    /// `stated` is the currency that the data around the figure gives.
    pub fn price(&self, figure: &Figure, stated: Option<Currency>) -> Price {
        let currency = match figure.sign {
            Some(sign) => {
                stated.filter(|it| sign.may_mean(*it)).or_else(|| sign.currency(&self.likely))
            }
            None => stated.or(self.currency),
        };
        let is_decimal = figure.numeral.lone_separator.is_some_and(|mark| match currency {
            // Tunisia writes its millimes after a comma, the Gulf its fils after a point.
            Some(it) if it.decimals() == 3 => {
                it.code() == "TND" || Some(mark) == self.decimal_mark || mark == '.'
            }
            Some(it) if it.decimals() == 0 => false,
            // A sign on the side where that language does not put it betrays another convention.
            _ => {
                Some(mark) == self.decimal_mark
                    && (figure.sign.is_none() || figure.sign_leads == (mark == '.'))
            }
        });
        Price { amount: figure.numeral.amount(is_decimal), currency }
    }
}
