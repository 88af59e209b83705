//! What is known about a page as a whole, and settles how its parts are read.

use jiff::civil::Date;
use url::Url;

use crate::{Page, address};

pub struct Setting {
    base: Url,
    pub today: Option<Date>,
}

impl Setting {
    pub fn new(page: &Page) -> Self {
        Self { base: page.url.clone(), today: page.today }
    }

    pub fn link(&self, reference: &str) -> Option<Url> {
        address::resolve(&self.base, reference)
    }
}
