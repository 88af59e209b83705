//! Brand, codes, condition, category and variants.

use model::offer::{Condition, Offer};

use crate::fixture::{address, linked_data, listing, page, product};

/// Brand, GTIN, MPN, SKU, group, condition and category, with `-` for none.
fn details(offer: &Offer) -> String {
    let (gtin, condition) = (offer.gtin.map(String::from), offer.condition.map(Condition::code));
    let Offer { brand, mpn, sku, group_id, shop_category, .. } = offer;
    [brand, &gtin, mpn, sku, group_id, &condition.map(str::to_owned), shop_category]
        .map(|value| value.as_deref().unwrap_or("-"))
        .join("|")
}

const ALL: &str = "Lumo|4006381333931|L-9|A1|G7|refurbished|Home > Lamps";

#[test]
fn every_format_gives_the_same_details() {
    for body in [
        linked_data(
            r##"[{"@type":"Product","name":"Lamp","brand":{"@id":"#b"},"gtin14":"04006381333931","mpn":"L-9","sku":"A1",
            "inProductGroupWithID":"G7","category":"Home>Lamps","offers":{"price":5,"itemCondition":"https://schema.org/RefurbishedCondition"}},
            {"@id":"#b","@type":"Brand","name":"Lumo"}]"##,
        ),
        "<div itemscope itemtype=//schema.org/Product><h1 itemprop=name>Lamp</h1><p itemprop=brand itemscope><b itemprop=name>Lumo</b></p>
        <b itemprop=gtin13><i>4006381</i>333931</b><b itemprop=mpn>L-9</b><meta itemprop=productID content=sku:A1>
        <meta itemprop=inProductGroupWithID content=G7><b itemprop=category>Home &gt; Lamps</b><p itemprop=offers itemscope>
        <meta itemprop=price content=5><a itemprop=itemCondition href=//schema.org/RefurbishedCondition>Good</a></p></div>".to_owned(),
        "<div typeof=Product><b property=name>Lamp</b><b property=brand>Lumo</b><b property=gtin13>4006381333931</b><b property=mpn>L-9</b>
        <b property=sku>A1</b><b property=inProductGroupWithID>G7</b><b property=category>Home > Lamps</b><p property=offers typeof=Offer>
        <meta property=price content=5><link property=itemCondition href=//schema.org/RefurbishedCondition></p></div>".to_owned(),
        "price:amount=5 brand=Lumo ean=4006381333931 mfr_part_no=L-9 retailer_item_id=A1 item_group_id=G7 condition=refurbished category=Home>Lamps"
            .split(' ')
            .map(|tag| format!("<meta property='product:{}'>", tag.replace('=', "' content='")))
            .collect(),
        "<feed><entry><id>tag:1</id><g:id>A1</g:id><g:price>5 EUR</g:price><g:brand>Lumo</g:brand><g:gtin>4006381333931</g:gtin><g:mpn>L-9</g:mpn>
        <g:item_group_id>G7</g:item_group_id><g:condition>refurbished</g:condition><g:google_product_category>594</g:google_product_category>
        <g:product_type>Home &gt; Lamps</g:product_type></entry></feed>".to_owned(),
        "Product Name,search_price,brand_name,EAN,mpn,merchant_product_id,parent_product_id,condition,merchant_category\n\
        Lamp,5,Lumo,4006381333931,L-9,A1,G7,Refurbished,Home > Lamps\n".to_owned(),
        r#"<script>state = {"name":"Lamp","url":"/p/1","price":"5.00","brand":{"name":"Lumo"},"ean":4006381333931,"mpn":"L-9","sku":"A1",
        "productId":"G7","condition":"refurbished","category":"Home > Lamps"}</script>"#.to_owned(),
    ] {
        assert_eq!(details(&page(body.as_str()).first()), ALL, "{body}");
    }
}

#[test]
fn placeholders_are_no_details() {
    let offer = page(linked_data(
        r#"{"@type":"Product","name":"Lamp","brand":"N/A","gtin13":"0000000000000","mpn":"Does not apply","sku":"{{ sku }}",
        "productGroupID":0,"category":"594","offers":{"price":5,"gtin":"4006381333932","itemCondition":"x"}}"#,
    ));
    assert_eq!(details(&offer.first()), "-|-|-|-|-|-|-");
}

#[test]
fn a_code_that_different_products_share_is_dropped() {
    let feed = page(
        "title,link,price,sku,gtin\nLamp,/1,5,X,4006381333931\nDesk,/2,6,X,4006381333931\nRug,/3,7,R,\nRug,/4,7,R,\n",
    );
    let codes: Vec<_> = feed.offers().iter().map(details).collect();
    assert_eq!(codes, ["-|-|-|-|-|-|-", "-|-|-|-|-|-|-", "-|-|-|R|-|-|-", "-|-|-|R|-|-|-"]);
}

#[test]
fn a_feeds_items_of_one_group_are_one_offer() {
    let feed = page(
        "id,title,link,price,sale_price,availability,item_group_id,condition\n\
        s,Tee S,/tee?s,20,9,out of stock,T,new\nr,Rug,/rug,70,,in stock,,new\nm,Tee M,/tee?m,20,15,in stock,T,new\n\
        l,Tee L,/tee?l,12,,in stock,T,new\nu,Tee L,/used,5,,in stock,T,like new\nk,Kettle,/kettle,30,,in stock,T,new\n",
    );
    assert_eq!(feed.prices(), ["15.00 was 20.00", "70.00", "5.00", "30.00"]);
    let offers = feed.offers();
    assert_eq!(details(&offers[0]), "-|-|-|m|T|new|-");
    assert_eq!(address(&offers[0].url), "https://shop.example/tee?m");
    let ids: Vec<_> = offers[0].variants.iter().filter_map(|it| it.id.as_deref()).collect();
    assert_eq!(ids, ["s", "m", "l"]);
    assert_eq!((offers[1].variants.len(), &offers[3].group_id), (0, &None));
}

#[test]
fn shopify_gives_each_variant_with_its_codes() {
    let offer = page(
        r#"{"products":[{"id":7,"title":"Tee","handle":"tee","vendor":"Lumo","product_type":"Shirts","variants":[
        {"id":1,"sku":"S","barcode":"96385074","price":"9.00","available":false},
        {"id":2,"sku":"M","price":"15.00","compare_at_price":"20.00","available":true}]}]}"#,
    )
    .first();
    assert_eq!(details(&offer), "Lumo|-|-|M|7|-|Shirts");
    let small = &offer.variants[0];
    assert_eq!((small.gtin, small.price), ("96385074".parse().ok(), "9".parse().ok()));
    assert_eq!(address(&small.url), "https://shop.example/products/tee?variant=1");
}

#[test]
fn a_variant_does_not_take_another_variants_gtin() {
    for json in [
        r#"{"@type":"Product","name":"Tee","sku":"S","gtin":"96385074","offers":[{"sku":"S","price":9},{"sku":"M","price":8}]}"#,
        r#"{"@type":"ProductGroup","name":"Tee","hasVariant":[{"sku":"S","gtin":"96385074","offers":{"price":9}},{"sku":"M","offers":{"price":8}}]}"#,
    ] {
        let offer = page(linked_data(json)).first();
        assert_eq!((details(&offer).as_str(), offer.variants.len()), ("-|-|-|M|-|-|-", 2));
    }
}

#[test]
fn a_card_keeps_the_codes_of_data_whose_prices_it_overrules() {
    let data = linked_data(
        r#"{"@type":"ItemList","itemListElement":[{"@type":"Product","name":"Item 0","url":"/p/0","brand":"Lumo",
        "offers":[{"sku":"S","price":10,"priceValidUntil":"2026-07-01"},{"sku":"M","price":11}]}]}"#,
    );
    let offer = page(data + &listing(&["12 €", "6 €"])).first();
    assert_eq!((offer.brand.as_deref(), offer.sale), (Some("Lumo"), None));
    let variants: Vec<_> = offer.variants.iter().map(|it| (it.sku.as_deref(), it.price)).collect();
    assert_eq!(variants, [(Some("S"), None), (Some("M"), None)]);
}

#[test]
fn a_canonical_address_counts_only_if_it_can_be_the_products() {
    for (here, canonical, expected) in [
        ("/sale/p/12?s=1", "/p/lamp", "https://shop.example/p/lamp"),
        ("/oak-desk-lamp/red", "/oak-desk-lamp", "https://shop.example/oak-desk-lamp"),
        ("/item.php?id=1&s=2", "/item.php?id=1", "https://shop.example/item.php?id=1"),
        ("/item.php?id=1", "/item.php", "none"),
        ("/lighting/12", "/lighting", "none"),
        ("/p/12", "/", "none"),
        ("/p/12", "https://other.example/p/12", "none"),
    ] {
        let body =
            format!("<link rel=canonical href='{canonical}'>{}", product("<p class=price>€5</p>"));
        let offer = page(body).at(&format!("https://shop.example{here}")).first();
        assert_eq!(address(&offer.canonical_url), expected, "{here}");
    }
}

#[test]
fn an_offer_stored_without_details_is_still_understood() {
    let offer: Offer =
        serde_json::from_str(r#"{"title":"Lamp","price":"5.00","origins":{}}"#).unwrap();
    assert_eq!((offer.title.as_deref(), offer.variants.len()), (Some("Lamp"), 0));
}
