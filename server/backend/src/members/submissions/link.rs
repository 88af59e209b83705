//! The address of a submitted deal.

use contract::{
    crawl::{AddressError, LinkState, LinkVerdict},
    domain::Domain,
    flaw::Flaw,
    limits::LIMITS,
    product_address::product_address,
    submission::check_url,
};
use gate::Address;
use url::Url;

use crate::catalogue::address_key;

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
        let destination = self.destination(state)?;
        let front_page = destination.url.join("/").ok()?;
        let is_product = product_address(&destination.url) != product_address(&front_page);
        is_product.then(|| destination.product())
    }
}
