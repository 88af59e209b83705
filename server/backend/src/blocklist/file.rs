//! The domains that a plain list or a spreadsheet names.

use std::{io::Read, ops::Range};

use model::{
    domain::{Domain, DomainError},
    suffixes::Suffixes,
};
use service::staff::ImportPreview;

use crate::spreadsheet::{self, FIRST_ROWS, SheetError, SheetRow};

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
    #[error(
        "row {row} has bytes that are no text in the encoding of the file; save the file as \"CSV UTF-8\""
    )]
    Encoding { row: usize },
    #[error(
        "row {row} has a second domain, {cell:?}, among other cells; head the right column \"domain\""
    )]
    SeveralDomains { row: usize, cell: String },
    #[error("the file names no domain")]
    Empty,
}

/// What becomes of `www.shop.example`, which does not cover `shop.example`. An export is always
/// taken as it is: there a narrow entry was somebody's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WwwNames {
    Widen,
    Keep,
}

/// A file's domains, packed closely since there may be millions.
#[derive(Debug, Default)]
pub struct DomainFile {
    text: String,
    /// Places in `text`, in the order of their names and without repeats.
    names: Vec<Range<u32>>,
    /// The rows whose `www.` was kept, each with the place of the domain that it leaves open.
    narrow: Vec<(u32, Range<u32>)>,
    /// Repeats included.
    pub read: u64,
    pub widened: u64,
    pub is_export: bool,
    /// Without its counts.
    pub preview: ImportPreview,
}

impl DomainFile {
    /// Fails with the first row that is wrong. It blocks, so call it off the async threads.
    pub fn parse(
        file: impl Read,
        suffixes: &Suffixes,
        www: WwwNames,
    ) -> Result<Self, DomainImportError> {
        let (header, mut rows) = spreadsheet::read(file, &DOMAIN_COLUMN, suffixes)?;
        let column = header.key;
        let is_export =
            ["listed at", "listed by"].iter().all(|name| header.column(&[name]).is_some());
        let www = if is_export { WwwNames::Keep } else { www };
        let mut found =
            Self { is_export, preview: header.preview(column.as_slice()), ..Self::default() };
        for row in &mut rows {
            let row = row?;
            let cells = match column {
                Some(column) => vec![row.cells.get(column).map_or("", String::as_str)],
                None => exported_domain(&row, suffixes)?,
            };
            for cell in cells {
                let domain = domain_in(cell, row.number, suffixes)?;
                let wider =
                    domain.without_www().filter(|wider| suffixes.registrable(wider).is_ok());
                found.push(row.number, &domain, wider.as_ref(), www);
            }
        }
        // In order they are also far quicker to store.
        let Self { text, names, preview, .. } = &mut found;
        preview.skipped = rows.skipped;
        if is_export {
            preview.ignored_columns.clear();
        }
        let first = names.iter().take(FIRST_ROWS);
        preview.first_rows = first.map(|place| name_at(text, place).to_owned()).collect();
        names.sort_unstable_by_key(|place| name_at(text, place));
        names.dedup_by_key(|place| name_at(text, place));
        if names.is_empty() { Err(DomainImportError::Empty) } else { Ok(found) }
    }

    fn push(&mut self, row: usize, domain: &Domain, wider: Option<&Domain>, www: WwwNames) {
        self.text.push_str(domain.as_str());
        // The limit on a file's size keeps these far below `u32::MAX`.
        let end = self.text.len() as u32;
        let place = |name: &Domain| end - name.as_str().len() as u32..end;
        self.read += 1;
        self.names.push(match (wider, www) {
            (None, _) => place(domain),
            (Some(wider), WwwNames::Widen) => {
                self.widened += 1;
                place(wider)
            }
            (Some(wider), WwwNames::Keep) => {
                self.narrow.push((row as u32, place(wider)));
                place(domain)
            }
        });
    }

    pub(super) fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names.iter().map(|place| name_at(&self.text, place))
    }

    /// Each row whose `www.` was kept, with the wider domain.
    pub fn narrow(&self) -> impl Iterator<Item = (u32, &str)> {
        self.narrow.iter().map(|(row, place)| (*row, name_at(&self.text, place)))
    }
}

fn name_at<'a>(text: &'a str, place: &Range<u32>) -> &'a str {
    &text[place.start as usize..place.end as usize]
}

fn domain_in(cell: &str, row: usize, suffixes: &Suffixes) -> Result<Domain, DomainImportError> {
    if cell.contains(char::REPLACEMENT_CHARACTER) {
        return Err(DomainImportError::Encoding { row });
    }
    let name = cell.split_once(" #").map_or(cell, |(name, _comment)| name);
    let refusal =
        |cause| DomainImportError::Row { row, cell: cell.chars().take(80).collect(), cause };
    suffixes.ownable(name).map_err(refusal)
}

/// Without a header: the one cell that is a domain, or all if the row holds nothing else. If none
/// is, the first for the message to name.
fn exported_domain<'a>(
    row: &'a SheetRow,
    suffixes: &Suffixes,
) -> Result<Vec<&'a str>, DomainImportError> {
    let cells =
        Vec::from_iter(row.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()));
    if cells.len() == 1 {
        return Ok(cells);
    }
    let is_domain = |cell: &&str| cell.parse().is_ok_and(|it| suffixes.has_known_ending(&it));
    match *Vec::from_iter(cells.iter().copied().filter(is_domain)) {
        [] => Ok(cells.into_iter().take(1).collect()),
        [only] => Ok(vec![only]),
        ref all if all.len() == cells.len() => Ok(cells),
        [_, second, ..] => Err(DomainImportError::SeveralDomains {
            row: row.number,
            cell: second.chars().take(80).collect(),
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(file: impl AsRef<[u8]>) -> Result<Vec<String>, DomainImportError> {
        let domains = DomainFile::parse(file.as_ref(), &Suffixes::default(), WwwNames::Keep)?;
        Ok(domains.names().map(String::from).collect())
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
            "Domains,,\nas of May,,\nnote,domain,\nx,a.example,\n,b.example,\n",
            "Shop name,Shop URL\nThe A shop,https://a.example/\nB,b.example\n",
            "Ticket,Domain\n#1001,a.example\n# 1002,b.example\n",
            "#1001,a.example\n# was c.example, d.example\n#c.example\n#1002,b.example\n",
            "Domains to block\nCompany,Web,Date\nA,a.example,1.2.2026\nB,b.example,\n",
            "Domains, May, 2026\nCompany;Web\nA;a.example\nB;b.example\n",
            "Shop,Web address,Contact domain\nA,a.example,gmail.com\nB,b.example,gmx.de\n",
            "a.example,J.Smith,contract.pdf\nb.example,,\n",
            "shop\tdomain\nThe A shop\ta.example\n\"The\nB shop\"\tb.example\n",
        ] {
            assert_eq!(read(file).unwrap(), ["a.example", "b.example"], "{file:?}");
        }
    }

    #[test]
    fn two_columns_of_domains_are_a_question_unless_one_is_headed_as_the_domain() {
        let columns = ["Web", "Registrar domain"].map(String::from);
        let asked = read("Web,Registrar domain\na.example,gandi.net\n");
        assert_eq!(asked, Err(SheetError::WhichColumn { columns }.into()));
        assert_eq!(read("Registrar,Domain\ngandi.net,a.example\n").unwrap(), ["a.example"]);
    }

    #[test]
    fn a_file_in_utf16_or_with_line_ends_across_buffers_is_read() {
        let text = format!("\u{feff}domain\r\n{}co.uk", "a.example\r\n".repeat(9_000));
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [text.as_bytes(), &utf16] {
            assert!(matches!(read(file), Err(DomainImportError::Row { row: 9_002, .. })));
        }
    }

    #[test]
    fn a_row_or_a_file_without_end_is_refused() {
        let endless = |row| Err(SheetError::EndlessRow { row }.into());
        assert_eq!(read("a.example\n\nb.example,\"by phone\nc.example\n"), endless(3));
        assert_eq!(read(format!("a.example\nb.example{}", ",".repeat(1_100_000))), endless(2));
        let blank_lines =
            DomainFile::parse(std::io::repeat(b'\n'), &Suffixes::default(), WwwNames::Keep);
        assert_eq!(blank_lines.unwrap_err(), SheetError::TooLarge.into());
    }

    #[test]
    fn a_bad_row_is_named_by_its_line() {
        let error = read("Title\n\ndomain,note\na.example,\n\n\nco.uk,oops\n").unwrap_err();
        let cause = DomainError::PublicSuffix;
        assert_eq!(error, DomainImportError::Row { row: 7, cell: "co.uk".to_owned(), cause });
        assert_eq!(
            read(b"\xef\xbb\xbfa.example\ncaff\xe8.example\n"),
            Err(DomainImportError::Encoding { row: 2 })
        );
        assert_eq!(read(b"PK\x03\x04\0\0"), Err(SheetError::NotText.into()));
        let several = DomainImportError::SeveralDomains { row: 1, cell: "notes.zip".to_owned() };
        assert_eq!(read("a.example,J.Smith,notes.zip"), Err(several));
        assert_eq!(read("domain\n"), Err(DomainImportError::Empty));
    }
}
