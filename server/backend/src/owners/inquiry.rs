//! Taking an inquiry: what its address names, and its way to staff.

use std::net::IpAddr;

use contract::{
    field_error::{FieldError, InquiryFieldError},
    inquiry::Inquiry,
    opt_out::{IntakeResult, NoteTrust, Proof, Purpose, RequestState, Scope},
    problem::Problem,
};
use gate::Address;
use jiff::Timestamp;
use model::{
    domain::{Domain, DomainError},
    language::Language,
};
use sea_orm::{
    ActiveValue::Set, DatabaseTransaction, IntoActiveModel, QueryOrder, entity::prelude::*,
};
use service::fault::OrFault;
use url::Url;

use super::{OptOut, OwnerMail, confirm::is_open, link, queue, request};
use crate::{
    catalogue::claimed::{self, ClaimedProduct},
    crawl::sources::proposal,
    deals::{self, price_reviews, row::Column as DealColumn},
    platform::{database::parsed, host_path, mail::outbox},
};

/// Stands for the domain of a notice that is about no shop's deal.
const NO_SHOP: &str = "no-shop.invalid";

struct Target {
    url: Url,
    domain: Domain,
    subject: Option<Subject>,
}

enum Subject {
    Deal(Box<deals::row::Model>),
    /// It has no deal at present.
    Product(ClaimedProduct),
}

impl OptOut {
    pub(super) async fn receive_inquiry(
        &self,
        inquiry: Inquiry,
        from: IpAddr,
    ) -> Result<IntakeResult, Problem> {
        let Inquiry { purpose, email, language, .. } = &inquiry;
        let Target { url, mut domain, subject } = self.target(&inquiry).await?;
        let mut proved = false;
        if *purpose != Purpose::Notice {
            let forecast = self.foresee(&domain, email.as_ref(), Scope::Whole).await;
            // This form has the domain in its address.
            let forecast = forecast.map_err(|it| it.field_error("domain").map_or(it, in_url))?;
            proved = forecast.proof == Some(Proof::Proves);
            domain = forecast.widened.unwrap_or(domain);
        }
        let mut row = self.new_row(*purpose, &domain, email.as_ref(), *language, from)?;
        let pool = self.database.pool();
        match subject {
            Some(Subject::Deal(deal)) => {
                let digest = price_reviews::corrections_digest(pool, &deal, row.created_at).await;
                (row.deal_id, row.price_digest) = (Some(deal.id), Some(digest.or_fault()?));
            }
            Some(Subject::Product(product)) if *purpose == Purpose::Correct => {
                let digest = claimed::strikes_digest(pool, product.id, row.created_at).await;
                (row.product_id, row.price_digest) = (Some(product.id), Some(digest.or_fault()?));
            }
            _ => {}
        }
        (row.proved, row.url, row.sender_name) = (proved, Some(url.into()), inquiry.name);
        self.store(row, inquiry.note, inquiry.page_key.as_deref()).await
    }

    async fn target(&self, inquiry: &Inquiry) -> Result<Target, Problem> {
        if inquiry.purpose == Purpose::Join {
            let address = Address::typed(&inquiry.url).map_err(in_url)?;
            let domain = address.domain().ok_or(in_url(DomainError::IpAddress))?.clone();
            return Ok(Target { url: address.url().clone(), domain, subject: None });
        }
        let own_page = own_page(&self.settings.public_url, &inquiry.url);
        let subject = match (&own_page, Address::typed(&inquiry.url)) {
            (Some(page), _) => self.shown_on(page).await.or_fault()?,
            (None, Ok(address)) => self.leading_to(address.url()).await.or_fault()?,
            (None, Err(cause)) => return Err(in_url(cause)),
        };
        let (path, shop, address) = match (&subject, own_page) {
            (Some(Subject::Deal(it)), _) => (format!("deals/{}", it.id), &it.shop, &it.url),
            (Some(Subject::Product(it)), _) => (format!("products/{}", it.id), &it.seller, &it.url),
            _ if inquiry.purpose == Purpose::Correct => {
                return Err(in_url(InquiryFieldError::NoDealHere));
            }
            (None, Some(url)) => {
                return Ok(Target { url, domain: parsed(NO_SHOP).or_fault()?, subject });
            }
            (None, None) => return Err(in_url(InquiryFieldError::NotOurPage)),
        };
        let mut url = self.settings.public_url.clone();
        url.set_path(&format!("/{}/{path}", inquiry.language));
        Ok(Target { url, domain: shop_host(shop, address).or_fault()?, subject })
    }

    /// What one of our pages shows.
    async fn shown_on(&self, page: &Url) -> Result<Option<Subject>, DbErr> {
        let path = Vec::from_iter(page.path().trim_matches('/').split('/'));
        let [language, section, name, ..] = path[..] else { return Ok(None) };
        let id = contract::slug::id_in(name);
        match (section, id.filter(|_| language.parse::<Language>().is_ok())) {
            ("deals", Some(id)) => self.latest_deal(deals::row::led_to_by(&[id])).await,
            ("products", Some(id)) => self.product_or_its_deal(id).await,
            _ => Ok(None),
        }
    }

    /// What we show that leads to this address of a shop.
    async fn leading_to(&self, url: &Url) -> Result<Option<Subject>, DbErr> {
        use sea_orm::ExprTrait;
        let host = DealColumn::HostPath.eq(host_path::of(url.host_str().unwrap_or_default()));
        match claimed::at_address(self.database.pool(), url).await? {
            Some(product) => self.product_or_its_deal(product).await,
            None => self.latest_deal(host.and(DealColumn::Url.eq(url.as_str()))).await,
        }
    }

    async fn product_or_its_deal(&self, id: i64) -> Result<Option<Subject>, DbErr> {
        use sea_orm::ExprTrait;
        let Some(product) = claimed::product(self.database.pool(), id).await? else {
            return Ok(None);
        };
        let present = DealColumn::ProductId.eq(product.id).and(DealColumn::OnSale.eq(true));
        Ok(self.latest_deal(present).await?.or(Some(Subject::Product(product))))
    }

    /// Among those that have a page.
    async fn latest_deal(&self, which: Expr) -> Result<Option<Subject>, DbErr> {
        let pool = self.database.pool();
        let all = deals::row::Entity::find().filter(which).order_by_desc(DealColumn::Id);
        let ids = Vec::from_iter(all.all(pool).await?.iter().take(100).map(|deal| deal.id));
        let deal = deals::with_a_page(&ids).order_by_desc(DealColumn::Id).one(pool).await?;
        Ok(deal.map(|deal| Subject::Deal(deal.into())))
    }

    /// Hands the inquiry to staff if the link is valid and unused; otherwise changes nothing.
    pub(super) async fn use_inquiry_link(
        &self,
        token: &str,
        purpose: Purpose,
    ) -> Result<(), DbErr> {
        let opened = link::open(self.database.pool(), token, purpose).await?;
        let Some((link, _)) = opened.filter(|_| purpose.is_inquiry()) else { return Ok(()) };
        let now = self.clock.now();
        let transaction = self.database.write().await?;
        let request = request::lock(&transaction, link.request_id).await?;
        let Some(request) = request.filter(|request| is_open(request) && !link.has_expired(now))
        else {
            return Ok(());
        };
        let mut change = request.clone().into_active_model();
        change.state = Set(RequestState::WaitingForPerson);
        change.note_trust = Set(request.note_trust.map(|_| NoteTrust::Confirmed));
        change.link_failure = Set(None);
        self.hand_to_staff(&transaction, &change.update(&transaction).await?, now).await?;
        transaction.commit().await?;
        self.database.wake_worker();
        Ok(())
    }

    /// All that follows when an inquiry enters the queue.
    pub(super) async fn hand_to_staff(
        &self,
        transaction: &DatabaseTransaction,
        request: &request::Model,
        now: Timestamp,
    ) -> Result<(), DbErr> {
        match (request.purpose, &request.url, request.deal_id) {
            (Purpose::Join, Some(url), _) => {
                let source =
                    proposal::add(transaction, &self.settings.suffixes, &parsed(url)?, now).await?;
                let source_id = Set(Some(source));
                request::ActiveModel { source_id, ..request.clone().into() }
                    .update(transaction)
                    .await?;
            }
            // Only a shop's own word is repeated in public.
            (Purpose::Correct, _, Some(deal)) if request.proved => {
                price_reviews::open(transaction, deal, request.id, now).await?;
            }
            _ => {}
        }
        if let Some(email) = request.mailbox()?.filter(|_| request.needs_no_evidence()) {
            let receipt = OwnerMail::InquiryReceived { request: request.id };
            outbox::queue(transaction, &email, request.language, &receipt, now).await?;
        }
        queue::notify_staff(transaction, request.id, &self.settings.operator, now).await
    }
}

fn in_url(field_error: impl Into<FieldError>) -> Problem {
    Problem::in_field("url", field_error)
}

/// `typed` as an address on our site, with or without its scheme and host.
fn own_page(site: &Url, typed: &str) -> Option<Url> {
    let path = typed.starts_with('/').then(|| site.join(typed));
    let readings = [typed.parse(), format!("{}://{typed}", site.scheme()).parse()];
    let is_ours = |page: &Url| {
        matches!(page.scheme(), "http" | "https")
            && (page.host(), page.port()) == (site.host(), site.port())
    };
    path.into_iter().chain(readings).flatten().find(is_ours)
}

/// The host of `address`, unless that is a network's.
fn shop_host(shop: &str, address: &str) -> Result<Domain, DbErr> {
    let shop: Domain = parsed(shop)?;
    let host = address.parse::<Domain>().ok().filter(|host| shop.covers(host));
    Ok(host.unwrap_or(shop))
}
