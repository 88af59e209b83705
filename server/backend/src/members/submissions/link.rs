//! The address of a submitted deal.

use contract::{field_error::FieldError, submission::check_url};
use gate::Address;
use model::{
    crawl::{AddressError, Detour, LinkState, LinkVerdict},
    domain::Domain,
    limits::LIMITS,
    suffixes::Suffixes,
};
use sea_orm::{ConnectionTrait, DbErr};
use url::Url;

use crate::{
    catalogue::{address_key, product_at},
    crawl::link_checks::capped_as,
    deals::typed::DealAddress,
    platform::host_path,
};

#[derive(Clone, Debug)]
pub struct DealUrl {
    /// What is requested.
    pub address: Address,
    /// What visitors follow. It keeps its fragment, which some shops name the product in.
    pub url: Url,
    pub host: Domain,
}

impl DealUrl {
    pub fn typed(typed: &str) -> Result<Self, FieldError> {
        check_url(typed)?;
        let address = Address::typed(typed)?.on_web_port()?;
        // An IP address is no shop, and no owner could have its deals taken down.
        let host = address.domain().ok_or(AddressError::Malformed)?.clone();
        let mut url = address.url().clone();
        url.set_fragment(typed.trim().split_once('#').map(|(_, fragment)| fragment));
        if url.as_str().len() > LIMITS.address_bytes {
            return Err(AddressError::TooLong.into());
        }
        Ok(Self { address, url, host })
    }

    /// Where a finished check was led to. As in a browser, the fragment goes along.
    pub fn destination(&self, state: &LinkState) -> Option<Self> {
        let LinkState::Done { verdict, final_url, .. } = state else { return None };
        let final_url = final_url.as_ref().filter(|_| *verdict != LinkVerdict::NotChecked)?;
        let mut destination = Self::typed(final_url).ok()?;
        destination.url.set_fragment(self.url.fragment());
        Some(destination)
    }

    pub fn product(&self) -> String {
        address_key(&self.url)
    }

    /// Where it led, if that is a product that we know and there is evidence that the link means it:
    /// the link is itself an address of that product, reads like one, or is another site's.
    pub async fn known_destination(
        &self,
        connection: &impl ConnectionTrait,
        state: Option<&LinkState>,
    ) -> Result<Option<Self>, DbErr> {
        let Some(state @ LinkState::Done { detour, .. }) = state else { return Ok(None) };
        let Some(end) = self.destination(state) else { return Ok(None) };
        let Some(product) = product_at(connection, &end.product()).await? else { return Ok(None) };
        let is_meant = match product_at(connection, &self.product()).await? {
            Some(own) => own == product,
            None => matches!(detour, None | Some(Detour::OtherSite)),
        };
        Ok(is_meant.then_some(end))
    }

    pub fn deal_address(&self, suffixes: &Suffixes) -> DealAddress {
        DealAddress {
            url: self.url.to_string(),
            host_path: host_path::of(self.host.as_str()),
            shop: capped_as(&self.address, suffixes),
            key: Some(self.product()),
        }
    }
}
