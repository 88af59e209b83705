//! Which row heads a file's columns, and which column has the domains or addresses.

use model::{domain::Domain, suffixes::Suffixes};
use service::staff::ImportPreview;

use super::{error::SheetError, rows::SheetRow};

/// A heading with one of these words is of something else than the shop's own address.
const OF_ANOTHER: [&str; 17] = [
    "contact",
    "contacto",
    "contatto",
    "correo",
    "courriel",
    "email",
    "image",
    "imagen",
    "immagine",
    "mail",
    "selector",
    "selettore",
    "sélecteur",
    "seller",
    "vendedor",
    "vendeur",
    "venditore",
];

/// The columns' headings; none for a plain list.
pub struct SheetHeader {
    pub headings: Vec<String>,
    /// The column that holds the domain or address.
    pub key: Option<usize>,
}

impl SheetHeader {
    /// The column of the earliest of `names` that the header has.
    pub fn column(&self, names: &[impl AsRef<str>]) -> Option<usize> {
        let named = |name| self.headings.iter().position(|it| column_name(it) == column_name(name));
        names.iter().map(AsRef::as_ref).find_map(named)
    }

    /// Lists the headings of the `used` columns, and the others.
    pub fn preview(&self, used: &[usize]) -> ImportPreview {
        let mut preview = ImportPreview::default();
        for (column, heading) in self.headings.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let ImportPreview { used_columns, ignored_columns, .. } = &mut preview;
            let list = if used.contains(&column) { used_columns } else { ignored_columns };
            list.push(shortened(heading));
        }
        preview
    }
}

pub(super) fn has_address(row: &SheetRow) -> bool {
    row.filled().any(|cell| domain_in(cell).is_some())
}

/// In a file without a header. `#1001,shop.example` is a ticket, and `#old.example` a comment.
pub(super) fn is_comment(row: &SheetRow) -> bool {
    let Some(text) = row.filled().next().and_then(|first| first.strip_prefix('#')) else {
        return false;
    };
    row.filled().count() == 1 || text.contains(char::is_whitespace) || domain_in(text).is_some()
}

/// The last row before the data that names the key or has several cells. Titles may do either too.
pub(super) fn find<'a>(top: &'a [SheetRow], key_names: &[&str]) -> Option<&'a SheetRow> {
    let (mut header, mut has_seen_address) = (None, false);
    for row in top.iter().filter(|row| !is_comment(row)) {
        if has_address(row) && header.is_some() {
            return header;
        }
        // Below an address, a row that only mentions the key is a wrong row of a plain list.
        has_seen_address |= has_address(row);
        let may_head = row.filled().count() > 1 || named_column(row, key_names).is_some();
        if row.filled().any(|cell| key_names.contains(&&*column_name(cell)))
            || !has_seen_address && may_head
        {
            header = Some(row);
        }
    }
    // No row has an address, so the first is as likely to be wrong as the others.
    top.iter()
        .find(|row| header.is_some() && !is_comment(row) && named_column(row, key_names).is_some())
}

/// By what the columns hold in `data`. Headings decide between several, and where none has domains.
pub(super) fn key_column(
    header: &SheetRow,
    data: &[SheetRow],
    key_names: &[&str],
    suffixes: &Suffixes,
) -> Result<Option<usize>, SheetError> {
    let heading =
        |column: usize| header.cells.get(column).map_or(String::new(), |it| column_name(it));
    let has_domains = |column: &usize| {
        let cells =
            data.iter().filter_map(|row| row.cells.get(*column)).filter(|it| !it.is_empty());
        let is_known =
            |cell: &&String| domain_in(cell).is_some_and(|it| suffixes.has_known_ending(&it));
        2 * cells.clone().filter(is_known).count() > cells.count()
    };
    let width = data.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(header.cells.len());
    let likely = (0..width).filter(|column| {
        key_names.first() == Some(&&*heading(*column))
            || has_domains(column) && !is_of_another(&heading(*column))
    });
    let likely = Vec::from_iter(likely);
    let exact = |name: &&str| likely.iter().copied().find(|column| heading(*column) == *name);
    match (key_names.iter().find_map(exact), &likely[..]) {
        (Some(column), _) | (None, &[column]) => Ok(Some(column)),
        (None, []) => Ok(named_column(header, key_names)),
        (None, [one, other, ..]) => {
            let name = |column: &usize| match header.cells.get(*column).filter(|it| !it.is_empty())
            {
                Some(heading) => shortened(heading),
                None => (column + 1).to_string(),
            };
            Err(SheetError::WhichColumn { columns: [one, other].map(name) })
        }
    }
}

/// By the earliest of `names` that is a heading, or a word of one as in `Shop URL`.
pub(super) fn named_column(row: &SheetRow, names: &[&str]) -> Option<usize> {
    let headings: Vec<_> = row.cells.iter().map(|cell| column_name(cell)).collect();
    let has_word = |heading: &String, name: &str| {
        words(heading).any(|word| word == name) && !is_of_another(heading)
    };
    let exact = |name: &&str| headings.iter().position(|heading| heading == name);
    let partial = |name: &&str| headings.iter().position(|heading| has_word(heading, name));
    names.iter().find_map(|name| exact(name).or_else(|| partial(name)))
}

fn domain_in(cell: &str) -> Option<Domain> {
    cell.contains('.').then(|| cell.parse().ok())?
}

fn is_of_another(heading: &str) -> bool {
    words(heading).any(|word| OF_ANOTHER.contains(&word))
}

fn words(heading: &str) -> impl Iterator<Item = &str> {
    heading.split([' ', '\'', '(', ')'])
}

fn column_name(cell: &str) -> String {
    let plain = cell.to_lowercase().replace(['_', '-'], " ").replace('’', "'");
    plain.trim_matches([' ', ':', '*', '"']).to_owned()
}

fn shortened(heading: &str) -> String {
    heading.chars().take(80).collect()
}
