//! Which column of a file of sources holds which setting.

use std::collections::HashMap;

use contract::moderation::FormField;
use gate::Address;
use model::{language::Language, selectors::SelectorField};
use translation::Translator;

use super::SourceDraft;
use crate::spreadsheet::{SheetHeader, SheetRow};

/// What people call each column, best first. The dashboard's own labels count too.
pub const URL_COLUMN: &[&str] = &[
    "url",
    "urls",
    "address",
    "indirizzo",
    "dirección",
    "direccion",
    "adresse",
    "link",
    "lien",
    "enlace",
    "source",
    "sources",
    "fonte",
    "fuente",
    "website",
    "site",
    "sito",
    "sitio",
    "domain",
];
const SCHEDULE_COLUMN: &[&str] =
    &["schedule", "cron", "calendar", "calendario", "calendrier", "frequency"];
const ZONE_COLUMN: &[&str] =
    &["time zone", "timezone", "fuso orario", "zona horaria", "fuseau horaire"];
const LANGUAGE_COLUMN: &[&str] = &["language", "lang", "lingua", "idioma", "langue"];
const NAME_COLUMN: &[&str] =
    &["shop name", "name", "shop", "nome", "negozio", "nombre", "tienda", "nom", "boutique"];
const COUNTRY_COLUMN: &[&str] = &["country", "paese", "país", "pais", "pays"];
const CURRENCY_COLUMN: &[&str] = &["currency", "valuta", "moneda", "divisa", "devise", "monnaie"];
const CATEGORY_COLUMN: &[&str] = &["category", "categoria", "categoría", "catégorie", "categorie"];

pub struct SourceColumns {
    width: usize,
    pub places: HashMap<FormField, usize>,
}

impl SourceColumns {
    pub fn of(header: &SheetHeader) -> Self {
        let named = |names: &[&str]| Vec::from_iter(names.iter().map(|name| (*name).to_owned()));
        let settings = [
            (FormField::Kind, &["kind"][..]),
            (FormField::Seller, &["seller"]),
            (FormField::Schedule, SCHEDULE_COLUMN),
            (FormField::TimeZone, ZONE_COLUMN),
            (FormField::Language, LANGUAGE_COLUMN),
            (FormField::ShopName, NAME_COLUMN),
            (FormField::Country, COUNTRY_COLUMN),
            (FormField::Currency, CURRENCY_COLUMN),
            (FormField::Category, CATEGORY_COLUMN),
        ];
        let settings = settings.map(|(field, names)| (field, named(names)));
        let selectors = SelectorField::ALL.map(|field| {
            let name = field.name();
            (field.into(), vec![format!("{name} selector"), format!("selector {name}")])
        });
        let place = |(field, mut names): (FormField, Vec<String>)| {
            let label = format!("staff-field-{}", field.code());
            names.extend(Language::ALL.map(|language| Translator(language).get(&label)));
            Some((field, header.column(&names)?))
        };
        let key = header.key.map(|column| (FormField::Url, column));
        let places = settings.into_iter().chain(selectors).filter_map(place).chain(key);
        Self { width: header.headings.len(), places: places.collect() }
    }

    /// The cells of `row` that are stored.
    pub fn used<'a>(&self, row: &'a SheetRow) -> impl Iterator<Item = &'a String> {
        let is_used =
            move |column| self.width == 0 || self.places.values().any(|place| *place == column);
        row.cells
            .iter()
            .enumerate()
            .filter_map(move |(column, cell)| is_used(column).then_some(cell))
    }

    /// Fails with a cell that may be the cut-off end of an address, rather than import the rest.
    pub fn drafts<'a>(&self, row: &'a SheetRow) -> Result<Vec<SourceDraft>, &'a str> {
        let mut unnamed = row.cells.iter().skip(self.width).filter(|cell| !cell.is_empty());
        if self.width == 0 {
            let first = unnamed.next().map(SourceDraft::new);
            let is_whole = |cell: &str| cell.contains("://") && Address::typed(cell).is_ok();
            let others = unnamed
                .map(|cell| if is_whole(cell) { Ok(SourceDraft::new(cell)) } else { Err(&**cell) });
            return first.map(Ok).into_iter().chain(others).collect();
        }
        if let Some(cell) = unnamed.next() {
            return Err(cell);
        }
        let cell = |field: FormField| {
            row.cells.get(*self.places.get(&field)?).filter(|cell| !cell.is_empty()).cloned()
        };
        let selector = |field: SelectorField| Some((field, cell(field.into())?));
        let plain = SourceDraft::new(cell(FormField::Url).unwrap_or_default());
        Ok(vec![SourceDraft {
            url: plain.url,
            kind: cell(FormField::Kind),
            seller: cell(FormField::Seller),
            excluded_sections: Vec::new(),
            schedule: cell(FormField::Schedule).unwrap_or(plain.schedule),
            time_zone: cell(FormField::TimeZone).unwrap_or(plain.time_zone),
            language: cell(FormField::Language),
            shop_name: cell(FormField::ShopName),
            country: cell(FormField::Country),
            currency: cell(FormField::Currency),
            category: cell(FormField::Category),
            selectors: SelectorField::ALL.into_iter().filter_map(selector).collect(),
        }])
    }
}
