//! The do-not-fetch list as a file: a plain list or a spreadsheet in, CSV out.

use contract::{
    domain::{Domain, DomainError},
    suffixes::Suffixes,
    time::Utc,
};
use jiff::Timestamp;
use sea_orm::ActiveEnum;

use super::Entry;
use crate::platform::{
    spreadsheet,
    spreadsheet::{Sheet, SheetError, SheetRow},
};

/// What people call the column, best first.
const DOMAIN_COLUMN: [&str; 17] = [
    "domain",
    "domains",
    "domain name",
    "dominio",
    "domini",
    "dominios",
    "domaine",
    "domaines",
    "host",
    "hostname",
    "url",
    "website",
    "site",
    "sito",
    "sitio",
    "shop",
    "shops",
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DomainImportError {
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error("row {row}, {cell:?}: {cause}")]
    Row { row: usize, cell: String, cause: DomainError },
    #[error("row {row} is not UTF-8; save the file as \"CSV UTF-8\"")]
    Encoding { row: usize },
    #[error("the file names no domain")]
    Empty,
}

/// Every domain in the file, or the first row that is wrong.
pub fn parse(bytes: &[u8], suffixes: &Suffixes) -> Result<Vec<Domain>, DomainImportError> {
    let sheet = Sheet::read(bytes, &DOMAIN_COLUMN)?;
    let column = sheet.column(&DOMAIN_COLUMN);
    let mut domains = Vec::new();
    for row in &sheet.rows {
        let cells = match column {
            Some(column) => vec![row.cells.get(column).map_or("", String::as_str)],
            None => listed_in(row),
        };
        for cell in cells {
            if cell.contains(char::REPLACEMENT_CHARACTER) {
                return Err(DomainImportError::Encoding { row: row.number });
            }
            let name = cell.split_once(" #").map_or(cell, |(name, _comment)| name);
            domains.push(suffixes.ownable(name).map_err(|cause| DomainImportError::Row {
                row: row.number,
                cell: cell.chars().take(80).collect(),
                cause,
            })?);
        }
    }
    if domains.is_empty() { Err(DomainImportError::Empty) } else { Ok(domains) }
}

/// Without a header: the cells that are domains or, if none is, the first for the message to name.
fn listed_in(row: &SheetRow) -> Vec<&str> {
    let cells = row.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty());
    let mut domains: Vec<_> = cells.clone().filter(|cell| cell.parse::<Domain>().is_ok()).collect();
    if domains.is_empty() {
        domains.extend(cells.take(1));
    }
    domains
}

/// CSV that [`parse`] reads back.
pub fn export(entries: &[Entry]) -> Vec<u8> {
    let header = ["domain", "listed_at", "listed_by"].map(String::from);
    let rows = entries.iter().map(|entry| {
        let listed_at = Utc::from(Timestamp::from(entry.listed_at));
        [entry.domain.clone(), listed_at.rfc3339(), entry.listed_by.to_value()]
    });
    spreadsheet::to_csv(std::iter::once(header).chain(rows))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(file: impl AsRef<[u8]>) -> Result<Vec<String>, DomainImportError> {
        let domains = parse(file.as_ref(), &Suffixes::default())?;
        Ok(domains.into_iter().map(String::from).collect())
    }

    #[test]
    fn saved_forms_give_the_same_domains() {
        for file in [
            "a.example\nb.example\n",
            "# asked by phone\r\n\r\nA.example # Monday\r\nhttps://b.example/sale\r\n",
            "a.example\rb.example",
            "a.example, b.example",
            "a.example;asked by phone\nb.example;asked, twice\n",
            "\u{feff}Opt-outs, 2026;;\n;;\nNote;DOMAIN;Date\nx, y;a.example;1.2.2026\n;;\n;b.example;\n",
            "sep=;\n#;Dominio\n1;a.example\n#;Dominio\n2;b.example\n",
            "shop\tdomain\nThe A shop\ta.example\n\"The\nB shop\"\tb.example\n",
        ] {
            assert_eq!(read(file).unwrap(), ["a.example", "b.example"], "{file:?}");
        }
    }

    #[test]
    fn a_bad_row_is_named_by_its_line() {
        let error = read("Title\n\ndomain,note\na.example,\n\n\nco.uk,oops\n").unwrap_err();
        let cause = DomainError::PublicSuffix;
        assert_eq!(error, DomainImportError::Row { row: 7, cell: "co.uk".to_owned(), cause });
        assert_eq!(
            read(b"a.example\ncaff\xe8.example\n"),
            Err(DomainImportError::Encoding { row: 2 })
        );
        assert_eq!(read(b"PK\x03\x04\0\0"), Err(SheetError::NotText.into()));
        assert_eq!(read("domain\n"), Err(DomainImportError::Empty));
    }
}
