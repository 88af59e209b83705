//! The address of a submitted deal.

use contract::{
    crawl::{AddressError, LinkState, LinkVerdict},
    domain::Domain,
    flaw::Flaw,
    limits::LIMITS,
    product_address::is_front_page,
    submission::check_url,
    suffixes::Suffixes,
};
use gate::Address;
use sea_orm::{ConnectionTrait, DbErr};
use url::Url;

use crate::{
    catalogue::{address_key, is_product_address},
    crawl::link_checks::capped_as,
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
    pub fn typed(typed: &str) -> Result<Self, Flaw> {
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

    /// `None` for a shop's front page, where any number of unrelated links end.
    pub fn final_product(&self, state: &LinkState) -> Option<String> {
        self.destination(state).filter(|end| !is_front_page(&end.url)).map(|end| end.product())
    }

    /// Where it led, if that is the address of a product of a shop that we read.
    pub async fn known_destination(
        &self,
        connection: &impl ConnectionTrait,
        state: Option<&LinkState>,
        suffixes: &Suffixes,
    ) -> Result<Option<Self>, DbErr> {
        let end = state.and_then(|state| self.destination(state));
        let Some(end) = end.filter(|end| end.product() != self.product()) else { return Ok(None) };
        let shop = capped_as(&end.address, suffixes);
        Ok(is_product_address(connection, &shop, &end.url).await?.then_some(end))
    }
}
