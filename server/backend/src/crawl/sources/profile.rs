//! A shop's name, country and currency: what staff set, or else what its sources let us tell.

use jiff::Timestamp;
use model::{domain::Domain, money::Currency, shop::ShopProfile};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QueryOrder, entity::prelude::*};

use super::{
    Source,
    offer_updates::UpdateOffers,
    row::{ActiveModel, Column, Entity},
};
use crate::{
    catalogue::{self, OfferDefaults},
    platform::database::to_json,
};

impl Source {
    /// What its pages and its language say, without any setting.
    fn evidence(&self) -> ShopProfile {
        let by_language = extract::propose_shop(&self.url, self.language.as_deref());
        let says_more = by_language != self.by_domain();
        let stated = self.stated.clone().unwrap_or_default();
        if says_more { stated.or(by_language) } else { stated }
    }

    fn by_domain(&self) -> ShopProfile {
        extract::propose_shop(&self.url, None)
    }

    /// The currency of the country that staff set comes after one that the pages state.
    fn own_profile(&self) -> ShopProfile {
        let stated = self.stated.as_ref().and_then(|stated| stated.currency);
        let currency = stated.or(self.settings.country.and_then(extract::currency_of));
        self.settings.clone().or(ShopProfile { currency, ..ShopProfile::default() })
    }

    /// The defaults that it has in a shop with this profile.
    pub(crate) fn defaults_in(&self, shop: &ShopProfile) -> OfferDefaults {
        let ShopProfile { country, currency, .. } =
            self.own_profile().or(self.evidence()).or(shop.clone()).or(self.by_domain());
        OfferDefaults { country, currency, ..self.defaults }
    }

    /// With what a first page says of the shop, if that is news. What was said first stands, so one
    /// answer in another currency changes nothing.
    pub(crate) fn with_stated_profile(&self, said: &ShopProfile) -> Option<Self> {
        // `extract` passes a setting off as the page's word.
        let currency = said.currency.filter(|said| Some(*said) != self.set_currency());
        let said = ShopProfile { currency, ..said.clone() };
        let stated = Some(self.stated.clone().unwrap_or_default().or(said));
        (stated != self.stated).then(|| Self { stated, ..self.clone() })
    }

    /// For `extract`, which lets it settle a sign such as `$`.
    pub(crate) fn set_currency(&self) -> Option<Currency> {
        self.settings.currency.or(self.settings.country.and_then(extract::currency_of))
    }
}

/// Of its sources, oldest first: any setting, then any evidence.
fn of_shop(sources: &[Source]) -> ShopProfile {
    let accounts: [fn(&Source) -> ShopProfile; 4] =
        [|it| it.settings.clone(), Source::own_profile, Source::evidence, Source::by_domain];
    let all = accounts.into_iter().flat_map(|account| sources.iter().map(account));
    all.fold(ShopProfile::default(), ShopProfile::or)
}

/// Works out the shop's profile and each source's defaults anew. Returns the sources whose stored
/// offers no longer agree with theirs. The caller holds the lock on sources.
pub(super) async fn settle(
    transaction: &DatabaseTransaction,
    domain: &Domain,
) -> Result<Vec<UpdateOffers>, DbErr> {
    let rows = Entity::find().filter(Column::Domain.eq(domain.as_str())).order_by_asc(Column::Id);
    let sources = rows.all(transaction).await?.into_iter().map(Source::try_from);
    let sources: Vec<Source> = sources.collect::<Result<_, _>>()?;
    let shop = of_shop(&sources);
    let mut outdated = Vec::new();
    for source in &sources {
        let defaults = source.defaults_in(&shop);
        if defaults != source.defaults {
            let known = ActiveModel {
                id: Set(source.id),
                known_country: Set(defaults.country.map(Into::into)),
                known_currency: Set(defaults.currency.map(Into::into)),
                ..Default::default()
            };
            Entity::update(known).exec_without_returning(transaction).await?;
            outdated.push(UpdateOffers { source: source.id, mistaken: None, shop_move: None });
        }
    }
    catalogue::keep_profile(transaction, domain, &shop).await.map(|()| outdated)
}

/// Keeps what a source's first page says of its shop, and returns the source as it is then.
/// `has_offers` says whether any are stored from earlier reads.
pub(crate) async fn note_stated(
    transaction: &DatabaseTransaction,
    source: &Source,
    has_offers: bool,
    now: Timestamp,
) -> Result<Source, DbErr> {
    crate::platform::database::lock(transaction, super::LOCK).await?;
    let stated = source.stated.as_ref().map(to_json).transpose()?;
    let note = ActiveModel { id: Set(source.id), stated_shop: Set(stated), ..Default::default() };
    Entity::update(note).exec_without_returning(transaction).await?;
    for update in settle(transaction, &source.domain).await? {
        if has_offers || update.source != source.id {
            crate::platform::jobs::enqueue(transaction, &update, now).await?;
        }
    }
    let row = Entity::find_by_id(source.id).one(transaction).await?;
    row.ok_or(DbErr::RecordNotUpdated)?.try_into()
}
