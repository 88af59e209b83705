//! A shop's listing page of about 100 KB: styles, menus, filters, product cards and JSON-LD.

use std::sync::LazyLock;

use crate::products::{GeneratedProduct, brand};

pub const OFFERS: usize = 36;

pub struct GeneratedListing<'a> {
    /// Host and port.
    pub authority: &'a str,
    pub shop: usize,
    pub page: usize,
    pub is_last: bool,
    /// Each day after the first, one price in nine is another.
    pub day: u32,
    pub reduced: ReducedShare,
}

/// How many of a shop's products are reduced.
#[derive(Clone, Copy, Default)]
pub enum ReducedShare {
    /// As in a sale.
    #[default]
    ThreeInFour,
    /// As in a whole catalogue.
    OneInTen,
}

impl GeneratedListing<'_> {
    pub fn html(&self) -> String {
        let Self { authority, shop, page, .. } = *self;
        let (mut cards, mut entries) = (String::new(), Vec::new());
        for place in 0..OFFERS {
            let number = (shop * 100 + page) * 100 + place;
            let mut product = GeneratedProduct::numbered(number as u64);
            if place % 9 == 1 {
                product.price -= self.day % 4 * 100;
            }
            let slug = product.title.to_lowercase().replace(' ', "-").replace('è', "e");
            let offer = GeneratedOffer {
                path: format!("/products/{slug}-{number}"),
                image: format!("http://{authority}/cdn/files/{number}_front.jpg"),
                is_reduced: match self.reduced {
                    ReducedShare::ThreeInFour => place % 4 != 0,
                    ReducedShare::OneInTen => (page * OFFERS + place).is_multiple_of(10),
                },
                number,
                product,
            };
            cards += &offer.card();
            entries.push(offer.entry(authority, place + 1));
        }
        let next = format!(r#"rel="next" href="/sale?page={}""#, page + 1);
        let [next_link, next_button] = [format!("<link {next}>"), format!("<a {next}>Next</a>")]
            .map(|element| if self.is_last { String::new() } else { element });
        let (Frame { styles, menu, filters, footer }, entries) = (&*FRAME, entries.join(","));
        format!(
            r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<title>Sale, page {page} | Shop {shop}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta property="og:type" content="website"><meta property="og:title" content="Sale">
<link rel="canonical" href="http://{authority}/sale?page={page}">{next_link}<style>{styles}</style>
<script type="application/ld+json">{{"@context":"https://schema.org","@type":"ItemList","itemListElement":[{entries}]}}</script>
</head><body class="template-collection"><header class="site-header"><nav>{menu}</nav></header>
<main><h1>Sale</h1><aside class="facets"><form>{filters}</form></aside>
<ul class="grid product-grid">{cards}</ul><nav class="pagination">{next_button}</nav></main>
{footer}</body></html>"#
        )
    }
}

struct GeneratedOffer {
    product: GeneratedProduct,
    number: usize,
    path: String,
    image: String,
    is_reduced: bool,
}

impl GeneratedOffer {
    fn card(&self) -> String {
        let Self { product: GeneratedProduct { title, brand, .. }, number, path, image, .. } = self;
        let [price, previous] = self.prices();
        let previous = match self.is_reduced {
            true => format!(r#"<s class="price-item price-item--regular">€{previous}</s>"#),
            false => String::new(),
        };
        format!(
            r#"
<li class="grid__item"><div class="card card--product" data-product-id="{number}">
  <div class="card__media"><a href="{path}" tabindex="-1"><img src="{image}" srcset="{image}?width=360 360w, {image}?width=720 720w" sizes="(min-width: 990px) 25vw, 50vw" alt="{title}" width="720" height="720" loading="lazy"></a></div>
  <div class="card__content"><span class="card__vendor">{brand}</span>
    <h3 class="card__heading"><a class="full-unstyled-link" href="{path}">{title}</a></h3>
    <div class="price"><span class="price-item price-item--sale">€{price}</span> {previous}</div>
    <button type="button" class="button button--secondary quick-add" data-variant="{number}"><svg class="icon" aria-hidden="true"><use href="/icons.svg#cart"></use></svg>Add to cart</button>
  </div></div></li>"#
        )
    }

    fn entry(&self, authority: &str, position: usize) -> String {
        let Self { product: GeneratedProduct { title, brand, .. }, number, path, image, .. } = self;
        let [price, previous] = self.prices();
        let previous = match self.is_reduced {
            true => format!(
                r#","priceSpecification":{{"@type":"UnitPriceSpecification","priceType":"https://schema.org/StrikethroughPrice","price":"{previous}","priceCurrency":"EUR"}}"#
            ),
            false => String::new(),
        };
        format!(
            r#"{{"@type":"ListItem","position":{position},"item":{{"@type":"Product","name":"{title}","sku":"{number}","url":"http://{authority}{path}","image":"{image}","brand":{{"@type":"Brand","name":"{brand}"}},"offers":{{"@type":"Offer","price":"{price}","priceCurrency":"EUR","availability":"https://schema.org/InStock"{previous}}}}}}}"#
        )
    }

    fn prices(&self) -> [String; 2] {
        let GeneratedProduct { price, previous_price, .. } = self.product;
        [price, previous_price].map(|cents| format!("{}.{:02}", cents / 100, cents % 100))
    }
}

/// What every page has around its products.
struct Frame {
    styles: String,
    menu: String,
    filters: String,
    footer: String,
}

static FRAME: LazyLock<Frame> = LazyLock::new(|| {
    let each = |count, part: &dyn Fn(usize, String) -> String| -> String {
        (0..count).map(|n| part(n, brand(n))).collect()
    };
    let links = |count| {
        each(count, &|_, name| {
            format!(
                r#"<li class="menu__item"><a class="menu__link" href="/brands/{name}">{name}</a></li>"#
            )
        })
    };
    let words =
        each(150, &|n, name| format!(r#""theme.section.{name}":{{"id":{n},"lazy":true}},"#));
    Frame {
        styles: each(130, &|n, _| {
            format!(".section-{n}>.inner{{display:flex;gap:{}px;margin:0 auto;color:#222}}", n % 24)
        }),
        menu: format!(r#"<ul class="menu">{}</ul>"#, links(120)),
        filters: each(40, &|n, name| {
            format!(
                r#"<label class="facet"><input type="checkbox" name="brand" value="{name}"><span class="facet__label">{name}</span> <span class="facet__count">({})</span></label>"#,
                n + 3
            )
        }),
        footer: format!(
            "<footer><ul>{}</ul><p>Free delivery from €49</p></footer><script>window.theme={{{words}}}</script>",
            links(30)
        ),
    }
});
