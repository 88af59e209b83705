//! A staff action as it was asked for, and what it came to.

use std::{collections::BTreeMap, str::FromStr};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use contract::{
    deal_state::DealState,
    deal_terms::{DealTerms, parse_conditions, parse_ends_on, parse_voucher_code},
    field_error::{FieldError, StaffFieldError},
    moderation::{FormField, PAGE_ROWS, StaffAction, UPLOAD_BYTES, ValueChange},
    opt_out::{DomainState, Scope, parse_note},
    problem::{FieldErrors, Problem},
    submission::{parse_currency, parse_previous_price, parse_price},
    typed_line::parse_line,
};
use model::{domain::Domain, language::Language, selectors::SelectorField};
use url::Url;

use super::{DealEdit, ImportPreview, SourceForm, WwwRows};

/// What was typed, by the code of its [`FormField`].
type Fields = BTreeMap<String, String>;

/// As long as one that is read from a shop.
const TITLE_CHARACTERS: usize = 300;

/// A pressed button, with its form. The back end takes from it what the action needs.
#[derive(Clone, Debug)]
pub struct ActionRequest {
    pub action: StaffAction,
    /// The rows that it is about.
    pub targets: Vec<String>,
    /// Of those, as the screen showed them. See [`super::Snapshot::version`].
    pub versions: Vec<String>,
    pub fields: Fields,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ActionResult {
    Done,
    /// It stood so already.
    Unchanged,
    Decided(DealsDecided),
    /// A source is approved or due, and will get no request all the same.
    NotRead {
        is_blocklisted: bool,
    },
    /// Nothing was written.
    Previewed(ImportPreview),
    /// What became of each row of a file.
    Imported(ImportPreview, WwwRows),
    SourceAdded(i64),
    /// These two deals can be merged.
    Mergeable([i64; 2]),
    /// Two deals are now one, by this entry of the audit log.
    Merged {
        deal: i64,
        entry: i64,
    },
    /// A domain was to be blocklisted.
    Blocklisted {
        domain: Domain,
        is_new: bool,
        state: DomainState,
    },
    TakenDown {
        domain: Domain,
        /// `None` if it was taken down already.
        hidden: Option<u64>,
        /// The domain above it and that one's deals, which are still shown.
        parent: Option<(Domain, u64)>,
    },
    /// An entry or a takedown was removed, and this one still covers its domain.
    StillCovered {
        by: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DealsDecided {
    pub asked: u64,
    /// The audit log's entry for each deal that changed.
    pub entries: Vec<i64>,
    /// For each deal that was left alone because it had changed: what had, in words.
    pub stale: Vec<String>,
    /// One for each entry.
    pub outcomes: Vec<DealOutcome>,
    /// Members' deals that have left the lists or come back to them as a result.
    pub others: Vec<DealOutcome>,
}

/// A deal as it stands once an action is done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealOutcome {
    pub id: i64,
    pub title: String,
    pub state: DealState,
    pub changes: Vec<ValueChange>,
}

impl ActionResult {
    pub fn whether(has_changed: bool) -> Self {
        if has_changed { Self::Done } else { Self::Unchanged }
    }
}

impl ActionRequest {
    pub fn target<T: FromStr>(&self) -> Result<T, Problem> {
        match &self.targets[..] {
            [only] => ours(only),
            _ => Err(Problem::BadRequest),
        }
    }

    pub fn ids(&self) -> Result<Vec<i64>, Problem> {
        if !(1..=PAGE_ROWS).contains(&self.targets.len()) {
            return Err(Problem::BadRequest);
        }
        self.targets.iter().map(|id| ours(id)).collect()
    }

    /// A target such as `12:34`: a deal or a source, and one of its addresses or prices.
    pub fn part_of<T: FromStr>(&self) -> Result<(i64, T), Problem> {
        let target: String = self.target()?;
        let (deal, part) = target.split_once(':').ok_or(Problem::BadRequest)?;
        Ok((ours(deal)?, ours(part)?))
    }

    /// A deal's number, or the address of one of its pages on this site.
    pub fn other_deal(&self, site: &Url) -> Result<i64, Problem> {
        let typed = text(&self.fields, FormField::OtherDeal).trim().trim_start_matches('#');
        // A shop's own address may end in `/deals/55` too.
        let is_ours = |page: &Url| (page.host(), page.port()) == (site.host(), site.port());
        let pages = [site.join(typed), format!("{}://{typed}", site.scheme()).parse()];
        let on_the_site = pages.into_iter().flatten().filter(is_ours).find_map(|page| {
            match Vec::from_iter(page.path().trim_matches('/').split('/'))[..] {
                [language, "deals", id] | [language, "moderation", "deal", id] => {
                    language.parse::<Language>().ok().and(contract::slug::id_in(id))
                }
                _ => None,
            }
        });
        let field_error = if typed.is_empty() {
            FieldError::Missing
        } else {
            StaffFieldError::UnknownDeal.into()
        };
        typed
            .parse()
            .ok()
            .or(on_the_site)
            .ok_or(Problem::in_field(FormField::OtherDeal.code(), field_error))
    }

    fn field<T>(
        &self,
        form_field: FormField,
        parse: fn(&str) -> Result<T, FieldError>,
    ) -> Result<T, Problem> {
        parse(text(&self.fields, form_field))
            .map_err(|field_error| Problem::in_field(form_field.code(), field_error))
    }

    pub fn reply(&self) -> Result<Option<String>, Problem> {
        self.field(FormField::Reply, parse_note)
    }

    /// A field whose values our own page offers in a list.
    pub fn choice<T: FromStr>(&self, form_field: FormField) -> Result<T, Problem> {
        ours(text(&self.fields, form_field))
    }

    /// Like [`Self::choice`], with `default` if the form had no such list.
    pub fn choice_or<T: FromStr>(&self, form_field: FormField, default: T) -> Result<T, Problem> {
        match text(&self.fields, form_field) {
            "" => Ok(default),
            chosen => ours(chosen),
        }
    }

    pub fn reason(&self) -> Result<String, Problem> {
        self.field(FormField::Reason, |typed| parse_note(typed)?.ok_or(FieldError::Missing))
    }

    /// `None` where the form offered no choice.
    pub fn scope(&self) -> Option<Scope> {
        let is_offered = self.fields.contains_key(FormField::WholeDomain.code());
        is_offered.then(|| {
            if self.is_ticked(FormField::WholeDomain) { Scope::Whole } else { Scope::Typed }
        })
    }

    pub fn domain(&self) -> Result<Domain, Problem> {
        self.field(FormField::Domain, |typed| Ok(typed.parse()?))
    }

    pub fn is_ticked(&self, form_field: FormField) -> bool {
        !text(&self.fields, form_field).is_empty()
    }

    /// The chosen file or, without one, what was pasted.
    pub fn file(&self) -> Result<Vec<u8>, Problem> {
        let bytes = match text(&self.fields, FormField::File) {
            "" => text(&self.fields, FormField::Pasted).into(),
            file => BASE64_URL_SAFE_NO_PAD.decode(file).map_err(|_| Problem::BadRequest)?,
        };
        if bytes.len() > UPLOAD_BYTES {
            return Err(Problem::in_field(FormField::File.code(), StaffFieldError::FileTooLarge));
        }
        Ok(bytes)
    }

    /// If the file comes in pieces: where this one begins, and the size of the whole.
    pub fn piece(&self) -> Result<Option<(u64, u64)>, Problem> {
        let piece = text(&self.fields, FormField::Piece).split_once('/');
        piece.map(|(offset, size)| Ok((ours(offset)?, ours(size)?))).transpose()
    }

    pub fn deal_edit(&self) -> Result<DealEdit, Problem> {
        let (typed, language) = (|form_field| text(&self.fields, form_field), self.language);
        let mut field_errors = FieldErrors::default();
        let title = parse_line(typed(FormField::Title), TITLE_CHARACTERS);
        let (title, terms) =
            (field_errors.check(FormField::Title.code(), title), self.terms(&mut field_errors));
        let currency = field_errors
            .check(FormField::Currency.code(), parse_currency(typed(FormField::Currency)));
        let Some(currency) = currency else { return Err(field_errors.into()) };
        let price = parse_price(typed(FormField::Price), language, currency);
        let previous =
            parse_previous_price(typed(FormField::PreviousPrice), language, currency, price.ok());
        let price = field_errors.check(FormField::Price.code(), price);
        match (title, price, field_errors.check(FormField::PreviousPrice.code(), previous)) {
            (Some(title), Some(price), Some(previous_price)) if terms.is_some() => {
                let terms =
                    terms.filter(|_| self.fields.contains_key(FormField::VoucherCode.code()));
                Ok(DealEdit { title, price, previous_price, currency, terms })
            }
            _ => Err(field_errors.into()),
        }
    }

    fn terms(&self, field_errors: &mut FieldErrors) -> Option<DealTerms> {
        use FormField::{Conditions, EndsOn, VoucherCode};
        let typed = |form_field| text(&self.fields, form_field);
        let voucher_code =
            field_errors.check(VoucherCode.code(), parse_voucher_code(typed(VoucherCode)));
        let ends_on =
            field_errors.check(EndsOn.code(), parse_ends_on(typed(EndsOn), self.language));
        let conditions = field_errors.check(Conditions.code(), parse_conditions(typed(Conditions)));
        Some(DealTerms { voucher_code: voucher_code?, ends_on: ends_on?, conditions: conditions? })
    }
}

impl SourceForm {
    pub fn from_fields(fields: &Fields) -> Self {
        let get = |form_field| text(fields, form_field).trim().to_owned();
        let selectors = SelectorField::ALL.into_iter().map(|field| (field, get(field.into())));
        Self {
            url: get(FormField::Url),
            kind: get(FormField::Kind),
            seller: get(FormField::Seller),
            schedule: get(FormField::Schedule),
            time_zone: get(FormField::TimeZone),
            language: get(FormField::Language),
            shop_name: get(FormField::ShopName),
            country: get(FormField::Country),
            currency: get(FormField::Currency),
            category: get(FormField::Category),
            selectors: selectors.filter(|(_, css)| !css.is_empty()).collect(),
        }
    }
}

/// A value that our own pages put in, so nobody mistyped it.
fn ours<T: FromStr>(text: &str) -> Result<T, Problem> {
    text.parse().map_err(|_| Problem::BadRequest)
}

fn text(fields: &Fields, form_field: FormField) -> &str {
    fields.get(form_field.code()).map_or("", String::as_str)
}
