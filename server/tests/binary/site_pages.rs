//! What an operator sets for the imprint, the terms and the privacy notice.

use super::Site;

#[tokio::test]
async fn check_names_what_is_not_filled_in() {
    let site = Site::new().await;
    let legal = async |flags: &str| {
        let report = site.run(format!("check {flags}").trim()).await;
        report.lines().last().unwrap().replace("DEALSFORME_", "")
    };
    assert_eq!(
        legal("").await,
        "MISSING legal     not filled in: OPERATOR_NAME, OPERATOR_EMAIL, OPERATOR_ADDRESS, \
         OPERATOR_REGISTER, OPERATOR_VAT, PRIVACY_AUTHORITY"
    );
    let named = "--operator-name Ana --operator-email ana@deals.example";
    let all = "--operator-address Roma --operator-register none --operator-vat IT1 --privacy-authority Garante";
    assert!(legal(&format!("{named} {all}")).await.starts_with("ok "));

    std::fs::create_dir(site.path("pages")).unwrap();
    std::fs::write(site.path("pages/imprint.it.md"), "Ana, Roma").unwrap();
    let rest = legal(&format!("{named} --pages-dir pages")).await;
    assert!(rest.ends_with("not filled in: OPERATOR_ADDRESS, PRIVACY_AUTHORITY"), "{rest}");
}

#[tokio::test]
async fn a_page_that_cannot_be_used_stops_the_start_and_is_named() {
    let site = Site::new().await;
    assert!(site.error("serve --pages-dir pages").await.contains("cannot read pages"));
    std::fs::create_dir(site.path("pages")).unwrap();
    for (name, content, cause) in [
        ("term.md", &b"Words"[..], "expected imprint.md"),
        ("terms.de.md", b"Worte", "expected imprint.md"),
        ("terms.md", b"Caf\xe9", "save it as UTF-8"),
        ("terms.md", b"\xef\xbb\xbf \n", "it is empty"),
        ("terms.md", &[b'a'; 200_001], "more than 200000 bytes"),
    ] {
        let file = site.path("pages").join(name);
        std::fs::write(&file, content).unwrap();
        let error = site.error("serve --pages-dir pages").await;
        assert!(error.contains(name) && error.contains(cause), "{error}");
        std::fs::remove_file(file).unwrap();
    }
}
