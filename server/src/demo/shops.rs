//! The sample shops: one loopback server that answers for each of their hosts. Each states its
//! prices in another of the ways that real shops do.

use std::sync::atomic::{AtomicU32, Ordering};
use translation::Localize;

use axum::{
    Router,
    extract::{Path, Request},
    http::{HeaderMap, StatusCode, header},
    middleware::{Next, from_fn},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use model::limits::AGENT;
use rust_decimal::Decimal;
use serde_json::json;
use translation::Translator;

use super::samples::{PriceMarkup, SHOPS, SampleOffer, SampleShop};
use crate::{output::say, web::header_text};

/// The shops show the prices of so many days ago. They log requests only in the present.
pub static DAYS_AGO: AtomicU32 = AtomicU32::new(0);

enum ShopPage {
    Home,
    Products,
    Sale,
    /// By its slug.
    Product(String),
}

pub fn router() -> Router {
    Router::new()
        .route("/robots.txt", get("User-agent: *\nDisallow: /basket\n"))
        .route("/", get(async |headers: HeaderMap| page(&headers, &ShopPage::Home)))
        .route("/products", get(async |headers: HeaderMap| page(&headers, &ShopPage::Products)))
        .route("/sale", get(async |headers: HeaderMap| page(&headers, &ShopPage::Sale)))
        .route(
            "/p/{slug}",
            get(async |Path(slug), headers: HeaderMap| page(&headers, &ShopPage::Product(slug))),
        )
        .route("/pictures/{file}", get(picture))
        .layer(from_fn(log))
}

impl SampleShop {
    /// How many requests from our crawler its access log holds.
    pub fn crawler_requests(&self) -> usize {
        self.crawler_requests.load(Ordering::Relaxed)
    }

    fn asked(headers: &HeaderMap) -> Option<&'static Self> {
        let host = header_text(headers, header::HOST).split(':').next()?;
        SHOPS.iter().find(|shop| shop.host.as_str() == host)
    }

    fn card(&self, sample: &SampleOffer, (price, was): &(Decimal, Option<Decimal>)) -> Markup {
        let (slug, title, product) = (sample.slug(), sample.title(self.language), sample.product());
        let gtin = product.gtin.as_ref().filter(|_| sample.model.is_none());
        let category = product.category.localize(Translator(self.language));
        let (link, image) = (format!("/p/{slug}"), format!("/pictures/{slug}.svg"));
        let shown = |amount| Translator(self.language).price(amount, Some(self.currency));
        let micro = self.format == PriceMarkup::Microdata;
        let property = |name| micro.then_some(name);
        let mut offer = json!({ "@type": "Offer", "price": price, "priceCurrency": self.currency });
        if let Some(was) = was {
            offer["priceSpecification"] = json!({
                "@type": "UnitPriceSpecification", "priceType": "https://schema.org/StrikethroughPrice",
                "price": was, "priceCurrency": self.currency,
            });
        }
        if sample.is_refurbished {
            offer["itemCondition"] = "https://schema.org/RefurbishedCondition".into();
        }
        let data = json!({
            "@context": "https://schema.org", "@type": "Product",
            "name": title, "url": link, "image": image, "offers": offer,
            "brand": product.brand, "gtin13": gtin, "category": category,
        });
        html! {
            li.product itemscope[micro] itemtype=[property("https://schema.org/Product")] {
                a href=(link) itemprop=[property("url")] {
                    img src=(image) alt="" width="200" itemprop=[property("image")];
                    h2 itemprop=[property("name")] { (title) }
                }
                @if micro { meta itemprop="category" content=(category); }
                p itemprop=[property("offers")] itemscope[micro] itemtype=[property("https://schema.org/Offer")] {
                    @if micro {
                        meta itemprop="price" content=(price);
                        meta itemprop="priceCurrency" content=(self.currency);
                    }
                    strong { (shown(*price)) }
                    @if let Some(was) = was { " " del { (shown(*was)) } }
                }
                @if self.format == PriceMarkup::JsonLd {
                    script type="application/ld+json" { (PreEscaped(data.to_string())) }
                }
            }
        }
    }
}

fn page(headers: &HeaderMap, page: &ShopPage) -> Result<Html<String>, StatusCode> {
    let shop = SampleShop::asked(headers).ok_or(StatusCode::NOT_FOUND)?;
    let days_ago = DAYS_AGO.load(Ordering::Relaxed);
    let mut goods =
        Vec::from_iter(shop.offers.iter().filter_map(|it| Some((it, it.prices(days_ago)?))));
    goods.retain(|(offer, (_, was))| match page {
        ShopPage::Home => false,
        ShopPage::Products => true,
        ShopPage::Sale => was.is_some(),
        ShopPage::Product(slug) => offer.slug() == *slug,
    });
    if goods.is_empty() && matches!(page, ShopPage::Product(_)) {
        return Err(StatusCode::NOT_FOUND);
    }
    let page = html! {
        (DOCTYPE)
        html lang=(shop.language) {
            head {
                meta charset="utf-8";
                title { (shop.name) }
                style { "body{font-family:system-ui;margin:2rem}h2{font-size:1rem}li{display:inline-block;width:200px;margin:1rem;vertical-align:top}" }
            }
            body {
                header { nav { a href="/" { (shop.name) } " · " a href="/products" { "Shop" } " · " a href="/sale" { "Outlet" } } }
                main { ul { @for (offer, prices) in &goods { (shop.card(offer, prices)) } } }
            }
        }
    };
    Ok(Html(page.into_string()))
}

async fn picture(
    Path(file): Path<String>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, StatusCode> {
    let shop = SampleShop::asked(&headers).ok_or(StatusCode::NOT_FOUND)?;
    let offer = shop.offers.iter().find(|offer| file.strip_suffix(".svg") == Some(&offer.slug()));
    let offer = offer.ok_or(StatusCode::NOT_FOUND)?;
    let (product, drawing) = (offer.product(), &offer.product().drawing);
    let (colour, hue) = match &offer.colour {
        Some((_, colour)) => (colour, 0),
        None => (&product.colour, shop.hue),
    };
    let picture = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 150'><style>\
         svg{{filter:hue-rotate({hue}deg)}}\
         .a{{fill:{colour}}}.d{{fill:#2b3331}}.w{{fill:#fffaf0}}.l{{stroke:#2b3331}}.s{{stroke:{colour}}}\
         .l,.s{{fill:none;stroke-width:5;stroke-linecap:round;stroke-linejoin:round}}</style>\
         <path fill='{colour}' opacity='.16' d='M0 0h200v150H0z'/>{drawing}</svg>"
    );
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture))
}

/// Prints our crawler's requests as each shop's access log would show them.
async fn log(request: Request, next: Next) -> Response {
    let agent = header_text(request.headers(), header::USER_AGENT);
    let is_logged = agent.starts_with(AGENT) && DAYS_AGO.load(Ordering::Relaxed) == 0;
    if let Some(shop) = SampleShop::asked(request.headers()).filter(|_| is_logged) {
        shop.crawler_requests.fetch_add(1, Ordering::Relaxed);
        let _ = say(format!("[{}] {} {} \"{agent}\"", shop.host, request.method(), request.uri()));
    }
    next.run(request).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_that_the_shop_lacks_is_not_found() {
        let [shop, other, ..] = SHOPS.as_slice() else { panic!("too few shops") };
        let headers = HeaderMap::from_iter([(header::HOST, shop.host.as_str().parse().unwrap())]);
        let answer =
            |slug: &str| page(&headers, &ShopPage::Product(slug.into())).into_response().status();
        assert_eq!(answer(&shop.offers[0].slug()), StatusCode::OK);
        let is_lacked = |slug: &String| shop.offers.iter().all(|own| own.slug() != *slug);
        let lacked = other.offers.iter().map(SampleOffer::slug).find(is_lacked).unwrap();
        assert_eq!(answer(&lacked), StatusCode::NOT_FOUND);
    }
}
