#[test]
fn json_ld_and_the_next_page_are_read() {
    let body = r#"<link rel=next href="?page=2"><script type="application/ld+json">
        {"@type": "Product", "name": "Lamp", "offers": {"price": 12.50, "priceCurrency": "EUR"}}</script>"#;
    let page = extract::Page {
        body: body.as_bytes(),
        url: &"https://shop.example/sale".parse().unwrap(),
        content_type: None,
        language: None,
        selectors: &Default::default(),
        today: None,
    };
    let reading = extract::read(&page).unwrap();
    assert_eq!(reading.offers[0].price, "12.5".parse().ok());
    assert_eq!(reading.next_page.unwrap().as_str(), "https://shop.example/sale?page=2");
}
