//! Former prices that no strike-through or visible label marks.

use crate::fixture::{listing, page};

fn prices(insides: &[&str]) -> Vec<String> {
    page(listing(insides)).prices()
}

#[test]
fn a_label_for_screen_readers_names_the_former_price() {
    for markup in [
        "<p aria-label='Prezzo originale 40 €, prezzo scontato 28 €'><i class=k1>40 €</i> <i class=k2>28 €</i></p>",
        "<i class=k2>28 €</i> <i class=k1 aria-label='Prix initial'>40 €</i>",
        "<a href=# aria-label='Desk lamp, now €28, was €40'></a><i>28 €</i>",
    ] {
        assert_eq!(prices(&[markup; 2]), ["28.00 EUR was 40.00"; 2], "{markup}");
    }
    let of_another = "<a href=# aria-label='Larger size, now €35, was €50'></a><i>28 €</i>";
    assert_eq!(prices(&[of_another; 2]), ["28.00 EUR"; 2]);
}

#[test]
fn a_bare_second_amount_is_the_former_price_only_if_the_list_shows_that() {
    let pair = "<i class=k2>28 €</i> <i class=k1>40 €</i>";
    assert_eq!(prices(&[pair; 2]), ["28.00 EUR"; 2]);
    assert_eq!(prices(&[pair, "<i class=k3>9 €</i>"]), ["28.00 EUR was 40.00", "9.00 EUR"]);
    assert_eq!(prices(&[pair, &format!("{pair} <b>-30%</b>")]), ["28.00 EUR was 40.00"; 2]);
    let styled = format!("<style>.card .k1[data-v]{{text-decoration:line-through}}</style>{pair}");
    assert_eq!(prices(&[styled.as_str(); 2]), ["28.00 EUR was 40.00"; 2]);
    for other in [
        "<i class=price>28 €</i> <i class=price-more>40 €/kg</i>",
        "<i class=k2>28 €</i> – <i class=k1>40 €</i>",
        "<i class=k2>28 €</i> <i class=k2>40 €</i>",
        "<i class=k2>28 €</i><img src=/club.png><i class=k1>40 €</i>",
    ] {
        assert_eq!(prices(&[other, "<i class=k3>9 €</i>"])[0], "28.00 EUR", "{other}");
    }
}

#[test]
fn a_price_before_tax_is_the_price_where_no_other_includes_tax() {
    let net =
        "<i class='price price--rrp'>$40</i><p><i class='price price--withoutTax'>$28</i></p>";
    assert_eq!(prices(&[net; 2]), ["28.00 USD was 40.00"; 2]);
    let both = "<i class='price price--withoutTax'>£25</i><i class=price>£30</i>";
    assert_eq!(prices(&[both; 2]), ["30.00 GBP"; 2]);
}

#[test]
fn classes_around_an_amount_do_not_overrule_its_own() {
    let boxed = "<p class='price-box--strike-beside'><i class=price--final>28 €</i></p>";
    assert_eq!(prices(&[boxed; 2]), ["28.00 EUR"; 2]);
}

#[test]
fn the_words_and_classes_of_our_languages_name_the_former_price() {
    for markup in [
        "<p>28 €</p><p>Originariamente: 40 €</p>",
        "<p>28 €</p><p>Prix avant réduction 40 €</p>",
        "<p>28 €</p><p>Normalmente 40 €</p>",
        "<p>Da 40 € a 28 €</p>",
        "<s>40,00</s> <b>28,00 €</b>",
        "<i class=price>28 €</i> <i class=prixbarre>40 €</i>",
        "<i class=price>28 €</i> <i class=price-without-reduction>40 €</i>",
        "<i class=price>40 €</i> <i class=prezzo-scontato>28 €</i>",
        "<i class=price>28 €</i> TTC <i class=regular-price>40 €</i> TTC",
        "<p>40 €</p><p>12 € de remise immédiate</p><p>28 €</p>",
    ] {
        assert_eq!(prices(&[markup; 2]), ["28.00 EUR was 40.00"; 2], "{markup}");
    }
}

#[test]
fn everyday_words_and_classes_name_the_former_price() {
    let labels =
        ["Formerly", "instead of", "Invece che", "Ultimo prezzo:", "Inicialmente:", "Précédemment"];
    let labelled = labels.map(|label| format!("<p>{label} 40 €</p>"));
    let classes = ["prezzo-originale", "prezzoPrec", "precio-viejo", "prix-raye"];
    let styled = classes.map(|class| format!("<i class={class}>40 €</i>"));
    for former in labelled.iter().chain(&styled) {
        let markup = format!("<p class=price>28 €</p>{former}");
        assert_eq!(prices(&[markup.as_str(); 2]), ["28.00 EUR was 40.00"; 2], "{markup}");
    }
}

#[test]
fn of_two_like_amounts_the_one_beside_the_struck_price_is_paid() {
    for markup in [
        "<i>Get €5 back</i> <b>28 €</b> <s>40 €</s>",
        "<i>5 € di punti</i> <s>40 €</s> <b>28 €</b>",
        "<s>40 €</s> <b>28 €</b> <i>Get €5 back</i>",
    ] {
        assert_eq!(prices(&[markup; 2]), ["28.00 EUR was 40.00"; 2], "{markup}");
    }
}

#[test]
fn the_prices_of_other_choices_are_no_former_prices() {
    let options: String = [20, 40, 60, 80].map(|it| format!("<option>{it} €</option>")).concat();
    let markup = format!("<b class=price>20 €</b><select>{options}</select><label>20 €</label>");
    assert_eq!(prices(&[markup.as_str(); 2]), ["20.00 EUR"; 2]);
}
