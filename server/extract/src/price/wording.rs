//! What the words around a figure say that it is.

use std::sync::LazyLock;

use super::{Gap, ends_in_multibuy, sign::is_symbol};
use crate::{
    html::BREAK,
    vocabulary::{Vocabulary, Words, head, tail},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PriceRole {
    Current,
    /// The price when nothing is reduced: the former one only beside a lower, current one.
    Regular,
    Former,
    /// The maker's, which the shop may never have asked.
    Recommended,
    /// The lowest price of the last 30 days, which EU law has shops print.
    RecentLow,
    BeforeTax,
    PerUnit,
    Instalment,
    Saving,
    /// Only members or buyers of several pay it.
    Conditional,
    /// Its cost, or the order that makes it free.
    Shipping,
    /// A fee, a voucher, a total, another seller's price.
    Unrelated,
    Percentage,
    Count,
}

#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Is(PriceRole),
    /// Has this role only as the last word, being common elsewhere.
    Last(PriceRole),
    Price,
    /// With a word for price, or none for returns and trials, it names the recent low.
    ThirtyDays,
    Returns,
    Shipping,
    Free,
    From,
    /// Leads from free shipping to the order that earns it.
    Threshold,
}

static LEADS: LazyLock<Vocabulary<Lead>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (
            Lead::Price,
            "price, prix, prezzo, precio, preço, preis, prijs, pris, hinta, hind, cena, kaina, cijena, harga, giá, precios, preț, pret, ár, fiyat, цена, ціна, стоимость, вартість, cenas, verð, fiyatı, ára, قیمت, قيمت, السعر, מחיר, ราคา, 價格, 最低價, τιμή, 価格, 价格, 가격",
        ),
        (
            Lead::Is(PriceRole::Current),
            "our price, your price, sale price, special price, deal price, offer price, current price, final price, new price, online price, price now, deal of the day, buy it now, buy new, \
            prezzo scontato, prezzo speciale, prezzo attuale, prezzo di vendita, prezzo finale, precio de oferta, precio especial, precio actual, precio final, precio internet, precio rebajado, precio con descuento, prezzo in offerta, prezzo ridotto, nuovo prezzo, nuevo precio, precio reducido, nouveau prix, prezzo promo, prix remisé, prix promo, prix de vente, reduced price, price is, on sale for, \
            prix soldé, prix réduit, prix spécial, prix promotionnel, prix actuel, notre prix, sonderpreis, angebotspreis, unser preis, aktueller preis, verkaufspreis, naše cena, cena promocyjna, \
            discounted price, discount price, price after discount, with deal, current bid, price with vat, preço promocional, preço atual, precio oferta, precio web, actieprijs, onze prijs, vaše cena, akční cena, cena s dph, cena z ddv, akcijska cena, pret nou, akciós ár, indirimli fiyat, satış fiyatı, новая цена, цена со скидкой, giá bán, giá khuyến mãi, 售价, 促销价, 優惠價, 税込価格, 판매가격, 판매가, 할인가, 特價, 特价, 售價, 販売価格",
        ),
        (
            Lead::Last(PriceRole::Current),
            "now, only, now only, sale, ora, adesso, solo, ahora, sólo, maintenant, seulement, jetzt, nur, nu, voor, agora, teraz, nyt, nå, nyní, acum, şimdi, сейчас, add to cart, add to bag, add to basket, al carrello, al carrito, a la cesta, au panier, den warenkorb",
        ),
        (
            Lead::Is(PriceRole::Regular),
            "regular price, normal price, standard price, reg, regular, usual price, usually, normally, di solito, normalmente, habituellement, full price, prezzo normale, prezzo regolare, prezzo base, prezzo di base, prezzo standard, prezzo pieno, precio normal, precio regular, precio habitual, precio base, pvp, p v p, \
            prix normal, prix habituel, prix régulier, prix de base, normalpreis, normaler preis, regulärer preis, normale prijs, preço normal, cena regularna, běžná cena, bežná cena, redna cena, redovna cijena, redovna cena, normaalihinta, обычная цена, ord pris, ordinarie pris, normalpris, norm, tavahind, 通常価格",
        ),
        (
            Lead::Is(PriceRole::Recommended),
            "rrp, r r p, msrp, m s r p, mrp, m r p, srp, suggested price, recommended price, suggested retail, suggested retail price, recommended retail, recommended retail price, \
            consigliato, prezzo suggerito, prezzo raccomandato, prezzo al pubblico, prezzo di copertina, prezzo di vendita consigliato, pvr, recomendado, precio sugerido, pvp r, p v p r, pvpr, \
            conseillé, prix recommandé, prix de vente conseillé, prix de vente recommandé, prix fabricant, prix éditeur, prix constructeur, ppc, prix public, uvp, unverb preisempf, preisempfehlung, adviesprijs, doporučená cena, vejl pris, veil pris, rek pris, ovh, 希望小売価格, 建議售價, prp, pvp recomendado",
        ),
        (
            Lead::Is(PriceRole::Former),
            "list price, old price, original price, previous price, was price, price was, retail price, compare at, compared at, compare to, comp value, comparable value, originally, previously, formerly, instead of, orig, price reduced from, typical price, market price, regularly, regular retail, full price was, reference price, ticket price, compare price, comp at, strikethrough price, crossed out price, \
            anziché, anzichè, invece di, invece che, al posto di, ultimo prezzo, prezzo recente, inizialmente, inicialmente, prezzo precedente, prezzo di listino, listino, prezzo originale, prezzo iniziale, prezzo originario, prezzo barrato, prezzo mediano, prezzo di riferimento, prezzo intero, prezzo ridotto da, prezzo predefinito, prezzo di partenza, prezzo non scontato, originariamente, originalmente, precio previo, prix avant réduction, prix avant promotion, prix non remisé, prix sans remise, precio reducido de, precio rebajado de, precio rebajado desde, prix réduit de, prix catalogue, precio inicial, precio tachado, precio de referencia, precio sin descuento, precio mediano, precio anterior, precio original, precio de lista, en lugar de, en vez de, \
            au lieu de, précédemment, initialement, anciennement, ancien prix, prix initial, prix d origine, prix barré, prix de référence, prix précédent, prix avant remise, prix médian, prix de comparaison, à l origine, statt, bisher, vorher, ursprünglich, alter preis, ehem, \
            oude prijs, preço de tabela, precio lista, cena przed obniżką, liste fiyatı, piyasa fiyatı, αρχική τιμή, цена без скидки, giá niêm yết, giá thị trường, 소비자가, preço anterior, preço original, cena katalogowa, poprzednia cena, stara cena, původní cena, pret vechi, preț vechi, førpris, tidigare pris, старая цена, стара цена, стара ціна, pôvodná cena, stara cijena, vana hind, sena kaina, eredeti ár, eski fiyat, giá gốc, 市價, 市场价, 定価, 参考価格, 原價, 原价, 정가, 정상가",
        ),
        (
            Lead::Last(PriceRole::Former),
            "was, were, list, retail, typical, mediano, precedente, anterior, ancien, auparavant, anteriormente, precedentemente, before, era, prima, antes, avant, était, war, før, ennen, było",
        ),
        (
            Lead::Is(PriceRole::RecentLow),
            "lowest price, lowest recent price, recent lowest price, last lowest price, prior lowest, prezzo più basso, più basso, ultimo miglior prezzo, precio más bajo, más bajo, último precio mínimo, prix le plus bas, le plus bas, dernier meilleur prix, \
            niedrigster preis, niedrigster gesamtpreis, bestpreis, laagste prijs, najniższa cena, mais baixo, lägsta pris",
        ),
        (
            Lead::ThirtyDays,
            "30 days, 30 day, 30 giorni, 30 gg, 30 días, 30 dias, 30 últimos días, 30 jours, 30 derniers jours, 30 j, 30 tage, 30 tagen, 30 dagen, 30 dni",
        ),
        (
            Lead::Returns,
            "return, returns, trial, guarantee, pay, reso, resi, prova, paga, devolución, devoluciones, prueba, retour, retours, essai, remboursé, payez, rückgabe",
        ),
        (
            Lead::Is(PriceRole::BeforeTax),
            "ex vat, excl vat, exc vat, excluding vat, excl tax, ex tax, ex gst, without vat, tasse escluse, escl tasse, escl iva, sin impuestos, excl impuestos, iva esclusa, senza iva, sin iva, prix ht, hors taxes, netto, nettopreis, ohne mwst, excl btw, bez dph, fara tva, fără tva, exkl moms, brez ddv, bez pdv, bez pvn, be pvm, bez vat, без ддс, без ндс, без пдв, χωρίς φπα, sem iva, zonder btw, ex btw, utan moms, ekskl moms, uden moms, eks mva, ekskl mva, alv 0, ilma km, nettó, kdv hariç, 税抜, 税別, 未稅",
        ),
        (
            Lead::Is(PriceRole::PerUnit),
            "price per kg, price per litre, price per unit, per kg, per litre, al kg, al litro, prix au kg, prix au kilo, prix au litre, le kg, le litre, el kg, el kilo, el litro, grundpreis, kilopreis, 1 kg, 1 l, 1 liter, 100 g, 100 ml, jmf pris, jämförpris",
        ),
        (
            Lead::Is(PriceRole::Instalment),
            "payments of, payment of, instalments of, installments of, instalments, installments, monthly, per month, as low as per, pay in, interest free, finance from, klarna, afterpay, clearpay, scalapay, \
            rate da, rate di, rata, rate mensili, al mese, senza interessi, cuotas, cuota, plazos, pagos de, al mes, sin interés, sin intereses, mensualités, mensualité, fois, sans frais, par mois, raten, monatlich, monatsrate, mtl, parcelas, sem juros, raty, rate lunare, taksit, splátky, splátka, měsíčně, miesięcznie, δόσεις, emi, trả góp, cicilan, в месяц, рассрочку, рассрочка, кредит",
        ),
        (
            Lead::Is(PriceRole::Saving),
            "save, saving, savings, saved, risparmi, risparmia, risparmio, ahorra, ahorras, ahorro, ahorre, économisez, economisez, économie, économies, economie, economies, sparen, spare, sparst, ersparnis, bespaar, bespaart, economize, economia, poupe, poupa, oszczędzasz, ušetříte, ušetríte, prihranek, prihranite, ušteda, sääst, sutaupote, megtakarítás, спестявате, економія, economisesti, spar, spara, säästä, du sparar, du sparer, säästät, ušetrite, kazancınız, κερδίζετε, tiết kiệm, hemat, 節省, 节省, 現省, экономия, экономите, выгода",
        ),
        (
            Lead::Last(PriceRole::Saving),
            "discount, discount of, sconto, sconto di, sconto extra, descuento, descuento de, descuento extra, dto, remise, remise de, remise immédiate, réduction, réduction de, rabatt, korting, desconto, desconto de, rabat, sleva, скидка",
        ),
        (
            Lead::Is(PriceRole::Unrelated),
            "subtotal, sub total, coupon, voucher, gift card, cashback, deposit, fee, fees, warranty, protection, insurance, trade in, used from, new from, used, worth, value of, estimate, earn, other seller from, other sellers from, \
            highest price, prezzo più alto, precio más alto, prix le plus élevé, ecotax, eco tax, eco fee, ecotassa, ecocontributo, eco contributo, contributo raee, ecotasa, di cui, cauzione, consigne, \
            buono, garanzia, cupón, garantía, éco part, eco part, éco participation, eco participation, écotaxe, dont, bon d achat, garantie, occasion, \
            gutschein, pfand, gebraucht, usato, recyklační poplatek, taxa verde, 적립금, купон, кешбэк",
        ),
        (
            Lead::Last(PriceRole::Unrelated),
            "over, above, under, below, up to, less than, oltre, sotto i, sopra, sopra i, fino a, meno di, más de, menos de, hasta, superiores a, plus de, moins de, jusqu à, über, unter, bis, bis zu, boven, powyżej, +, cart, basket, bag, carrello, carrito, cesta, panier, warenkorb",
        ),
        // On a marketplace with no seller of its own, the cheapest offer is the price.
        (Lead::From, "new used, new and used, neu und gebraucht, neufs occasions, nuovo e usato"),
        (
            Lead::Shipping,
            "shipping, delivery, postage, freight, ships, spedizione, spedizioni, consegna, envío, envíos, envio, entrega, portes, livraison, frais de port, expédition, versand, versandkosten, lieferung, verzending, verzendkosten, bezorging, frete, dostawa, wysyłka, doprava, livrare, frakt, fragt, toimitus, dostava, poštnina, poštarina, szállítás, piegāde, pristatymas, tarne, kargo, доставка, 送料, 運費, 运费, 배송비",
        ),
        (
            Lead::Is(PriceRole::Shipping),
            "orders over, orders of, orders above, order over, spend, minimum order, ordini, ordine minimo, pedidos, compras superiores, commandes, \
            bestellwert, bestellungen, versandkostenfrei ab, bestellingen, zamówień, 免運, 滿, 满",
        ),
        (
            Lead::Free,
            "free, gratis, gratuit, gratuite, gratuita, gratuito, offerte, grátis, kostenlos, kostenlose, kostenloser, darmowa, zdarma, fri, бесплатно, бесплатная, incl, inkl, included, inclusa, incluido, zzgl",
        ),
        (
            Lead::Threshold,
            "on, for, with, orders, order, purchases, per, para, en, em, acima, pour, bei, bij, vid, ved, över, yli, przy, při, nad, peste, при, від, свыше",
        ),
        (Lead::From, "from, da, dai, desde, partir, dès, ab, vanaf, od, från, fra, от"),
        (
            Lead::Last(PriceRole::Count),
            "pack of, set of, box of, case of, lot de, pack de, confezione da, set da, qty, quantity, size, sku, ref, art, заказ, out of, tel, phone, call, ean, isbn",
        ),
    ])
});

static TRAILS: LazyLock<Vocabulary<PriceRole>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (PriceRole::Percentage, "%"),
        (
            PriceRole::Instalment,
            "/ mo, / mth, / month, / week, / wk, p / m, pm, per month, a month, monthly, per week, a week, al mese, / mese, mensili, al mes, / mes, por mes, a rata, por cuota, mensuales, par mois, / mois, sans frais, / monat, pro monat, im monat, monatlich, mtl, per maand, / maand, / mnd, / mês, por mês, sem juros, sin interés, sin intereses, / mies, / luna, / lună, / mån, / md, / mdr, / kk, / měs, / mes, / hó, / ay, / mon, / мес, / міс, в месяц, měsíčně, miesięcznie, / 月",
        ),
        (
            PriceRole::Saving,
            "off, saving, savings, saved, discount, di sconto, di risparmio, de descuento, de ahorro, dto, de réduction, de remise, d économie, offerts, remboursés, rabatt, gespart, günstiger, sparen, korting, de desconto, taniej, sleva, indirim, скидка, 할인",
        ),
        (
            PriceRole::Shipping,
            "shipping, delivery, postage, p p, di spedizione, di spesa, de envío, de compra, de livraison, de frais, d achat, d achats, versand, versandkosten, bestellwert, verzendkosten, de frete",
        ),
        (
            PriceRole::Unrelated,
            "or more, and up, and above, and under, cashback, voucher, coupon, gift card, credit, deposit, million, billion, after cashback, after rebate, after trade in, après remboursement, après odr, odr déduite, cagnotte déduite, cagnottés, sur votre carte, dopo il rimborso, di rimborso, de reembolso, de regalo, tras reembolso, d éco, d eco, d écotaxe, d ecotaxe, d écoparticipation, éco part, for ecotax, ecotax, per l ecotassa, di ecotassa, di ecocontributo, di eco, para ecotax, de ecotasa, por ecotasa, para ecotasa, de consigne, pfand, gutschein, 이상, 以上",
        ),
        (
            PriceRole::BeforeTax,
            "ex vat, excl vat, exc vat, excluding vat, + vat, ex tax, excl tax, tax excl, tasse escl, tasse escluse, iva non inclusa, s / iva, impuestos excluidos, sin impuestos, iva no incluido, iva excluido, no incluye iva, hors tva, ex gst, + gst, + iva, iva esclusa, iva escl, sin iva, ht, h t, hors taxes, netto, zzgl mwst, exkl mwst, ohne mwst, excl btw, bez dph, + tva, fara tva, fără tva, exkl moms, + kdv, + áfa, + km, + pvn, + pvm, + pdv, + ddv, + btw, + tax, brez ddv, bez pdv, bez pvn, be pvm, bez vat, без ддс, без ндс, без пдв, χωρίς φπα, sem iva, zonder btw, ex btw, utan moms, ekskl moms, uden moms, eks mva, ekskl mva, alv 0, ilma km, nettó, kdv hariç, 税抜, 税別, 未稅",
        ),
        (PriceRole::Recommended, "rrp, msrp, uvp, pvpr, pvr"),
        (
            PriceRole::Count,
            "pack, pcs, pieces, items, reviews, ratings, stars, sold, pezzi, pz, unidades, uds, pièces, stück, stk, шт, left, in stock, of, out of, \
            ml, cl, l, litre, litres, litri, litros, liter, mg, g, gr, kg, oz, fl oz, lb, lbs, mm, cm, m, m², mq, inch, inches, pollici, pulgadas, pouces, zoll, mb, gb, tb, v, w, kw, watt, mah, hz, \
            h, hours, day, days, working days, business days, weeks, months, years, ore, giorni, settimane, mesi, anni, horas, días, semanas, meses, años, heures, jours, semaines, mois, ans, tage, tagen, werktage, werktagen, wochen, monate, jahre",
        ),
    ])
});

#[derive(Clone, Copy, PartialEq)]
enum Rate {
    Per,
    Measure,
    /// After a price this is what is sold; only before one does it name a rate.
    Piece,
}

static RATES: LazyLock<Vocabulary<Rate>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (Rate::Piece, "ud, unidad, unité, pz, pezzo, pièce"),
        (Rate::Per, "/, per, pro, je, par, por, al, le, la, au, el, za, за"),
        (
            Rate::Measure,
            "kg, kilo, kilogramm, kilogram, chilo, g, gr, gramm, grammi, l, lt, ltr, litre, liter, litro, litr, ml, cl, oz, ounce, fl oz, lb, pound, m, m², mq, qm, metre, meter, metro, mètre, sq, ft, foot, count, wash, lavaggio, lavado, lavage, dose, dosis, docena, serving, sheet, capsule, кг, л, г, м",
        ),
    ])
});

/// The role that the text just before a figure gives it.
pub fn role_before(text: &str) -> Option<PriceRole> {
    if !text.chars().any(|c| c.is_alphabetic() || matches!(c, '+' | '×')) {
        return None;
    }
    let words = Words::of(tail(text, 100));
    let mut last = words.iter().rev().skip_while(|word| matches!(*word, "de" | "da" | "of"));
    if matches!(last.next(), Some("x" | "×"))
        && last.next().is_none_or(|it| it.parse::<u8>().is_ok_and(|times| times > 1))
    {
        return Some(PriceRole::Instalment);
    }
    if words.iter().rev().nth(1).is_some_and(|it| it.parse::<u8>().is_ok())
        && ends_in_multibuy(text)
    {
        return Some(PriceRole::Conditional);
    }
    // The abbreviation of `prix de vente conseillé` is also a material in names.
    if words.iter().eq(["pvc"]) {
        return Some(PriceRole::Recommended);
    }
    if ends_in_rate(&words, text) {
        return Some(PriceRole::PerUnit);
    }
    // In `Save 20% $8` the word was about the percentage.
    let since_percent = words.iter().rev().position(|word| word == "%").unwrap_or(usize::MAX);
    let (mut role, mut ships, mut is_free, mut has_floor) = (None, None, false, false);
    let (mut names_month, mut is_about_returns) = (false, false);
    for found in LEADS.find(&words).filter(|found| found.words_after < since_percent) {
        match found.meaning {
            // `Lowest price of the 30 days before the discount`
            _ if role == Some(PriceRole::RecentLow)
                && found.meaning != Lead::Is(PriceRole::Current) => {}
            Lead::Returns => is_about_returns = true,
            Lead::ThirtyDays => names_month = true,
            Lead::Is(meaning)
                if found.words_after <= 3 || matches!(meaning, PriceRole::RecentLow) =>
            {
                let is_size = meaning == PriceRole::PerUnit
                    && found.words_before > 0
                    && found.words_after == 0
                    && !text.contains(['=', ':', '(']);
                role = if is_size { role } else { Some(meaning) };
            }
            Lead::Last(meaning)
                if found.words_after == 0 && (role.is_none() || meaning == PriceRole::Current) =>
            {
                role = Some(meaning)
            }
            Lead::Price if found.words_after == 0 && role.is_none() => {
                role = Some(PriceRole::Current)
            }
            Lead::Shipping => ships = Some(found.words_after),
            Lead::Free => is_free = true,
            Lead::From => has_floor = true,
            Lead::Threshold if ships.is_some() && found.words_after <= 1 => has_floor = true,
            _ => {}
        }
    }
    if names_month && !is_about_returns && ships.is_none() {
        return Some(PriceRole::RecentLow);
    }
    // `Free shipping` just before a price is a badge; `Free shipping from` is a threshold.
    match ships.filter(|_| !matches!(role, Some(PriceRole::Former | PriceRole::Recommended))) {
        Some(_) if has_floor || role == Some(PriceRole::Unrelated) => Some(PriceRole::Shipping),
        Some(0) if !is_free => Some(PriceRole::Shipping),
        Some(_) if !is_free => Some(PriceRole::Unrelated),
        _ => role,
    }
}

/// `kg =`, `€/kg`, `Prezzo al kg:`, `1 litro a`. A name that ends in its size is none of these.
fn ends_in_rate(words: &Words, text: &str) -> bool {
    let Some(measure) = RATES.find(words).last().filter(|it| it.meaning != Rate::Per) else {
        return false;
    };
    let mut before = words.iter().take(measure.words_before).collect::<Vec<_>>();
    let count = before.pop_if(|it| matches!(*it, "1" | "100"));
    let is_per = before.last().is_some_and(|it| RATES.get(it) == Some(Rate::Per));
    let is_whole_label = before.is_empty() && (count.is_some() || text.contains([':', '=']));
    match measure.words_after {
        0 if text.trim_end_matches(|c| c <= ' ').ends_with('=') => true,
        // A lone letter is as likely a size of clothes, and `/kg` may end the amount before.
        0 => {
            measure.meaning == Rate::Measure
                && words.iter().next_back().is_some_and(|it| it.len() > 1)
                && (is_whole_label
                    || (is_per
                        && count.is_none()
                        && (before.len() > 1 || text.contains(is_symbol))))
        }
        1 => is_whole_label && matches!(words.iter().next_back(), Some("a" | "à")),
        _ => false,
    }
}

/// Whether an amount after this text is the lowest of several: `from`, `a partire da`.
pub fn ends_in_from(text: &str) -> bool {
    static FROM: LazyLock<Vocabulary<bool>> = LazyLock::new(|| {
        Vocabulary::new(&[
            (
                true,
                "from, from only, starting at, starts at, as low as, da, da soli, desde, desde solo, partir de, dès, tan bajo como, ab, vanaf, od, från, fra, от",
            ),
            (false, "reduced from, down from, rebajado desde, ridotto da, scontato da"),
        ])
    });
    FROM.find(&Words::of(tail(text, 30))).any(|it| it.meaning && it.words_after == 0)
}

/// The role that the text just after a figure gives it.
pub fn role_after(text: &str) -> Option<PriceRole> {
    let gap = Gap::after(text, 0);
    let rest = head(&text[gap.length..], 32);
    if rest.is_empty() || (gap.has_break && !rest.starts_with('/')) {
        return None;
    }
    let line = rest.split(char::from(BREAK)).next()?;
    let words = Words::of(line);
    let mut rate = RATES.find(&words);
    if rate.next().is_some_and(|it| it.meaning == Rate::Per && it.words_before == 0)
        && let Some(measure) = rate.next().filter(|it| it.meaning == Rate::Measure)
        && words.iter().take(measure.words_before).skip(1).all(|word| word.parse::<u32>().is_ok())
    {
        return Some(PriceRole::PerUnit);
    }
    let own_run = line.split(|c| c < ' ').next().unwrap_or_default().trim();
    if !gap.has_mark
        && ["kg", "kilo", "litro", "litre"].iter().any(|it| it.eq_ignore_ascii_case(own_run))
    {
        return Some(PriceRole::PerUnit);
    }
    // `41 € in 12 rate` is an instalment, while `499 € in 12 rate da …` goes on to name one.
    let mut plan = words.iter();
    if matches!(plan.next(), Some("in" | "x" | "×"))
        && plan.nth(1).is_some_and(|it| {
            matches!(it, "rate" | "mesi" | "cuotas" | "meses" | "mois" | "months")
        })
        && plan.next().is_none()
        && !gap.has_mark
    {
        return Some(PriceRole::Instalment);
    }
    // No shop sells by the hundred of something and says so after a slash; it compares that way.
    if words.iter().take(2).eq(["/", "100"]) && words.len() > 2 {
        return Some(PriceRole::PerUnit);
    }
    let found = TRAILS.find(&words).next().filter(|found| found.words_before == 0)?;
    // In `12 € shipping included` the amount is the price.
    if found.meaning == PriceRole::Shipping
        && LEADS.find(&words).any(|it| it.meaning == Lead::Free && it.words_before == 1)
    {
        return None;
    }
    // A word in an element of its own, or before a colon, starts what comes next: `Delivery: 2 days`.
    let starts_label = line.contains(':')
        || (gap.has_mark && found.words_after > 0)
        || line.starts_with(['-', '|', '·', '•', '.', ',']);
    let may_start_label = matches!(
        found.meaning,
        PriceRole::Shipping | PriceRole::Unrelated | PriceRole::Saving | PriceRole::Recommended
    );
    let has_number_next = words
        .iter()
        .nth(words.len() - found.words_after)
        .is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    (!(may_start_label && (starts_label || has_number_next))).then_some(found.meaning)
}

/// Whether a whole text says that something costs nothing.
pub fn means_free(text: &str) -> bool {
    let words = Words::of(head(text, 40));
    words.len() == 1
        && LEADS.find(&words).any(|found| found.meaning == Lead::Free)
        && !matches!(words.iter().next(), Some("incl" | "inkl" | "zzgl"))
}
