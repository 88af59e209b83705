//! What a visitor typed, as the words that a deal must have.

use model::{
    gtin::Gtin,
    words::{ACCESSORY_MARK, Word, words},
};
use sea_orm::{DatabaseConnection, DbErr};

use super::{
    filter::Filter,
    forms::{Stems, other_numbers},
    vocabulary,
};

/// Shorter words must match whole: too many others begin with them.
const PREFIX_FROM: usize = 3;
/// Further words of a pasted title would narrow nothing more.
pub const MOST_WORDS: usize = 12;
const MOST_TERMS: usize = 2 * MOST_WORDS;
/// With more completions, the text index does better by itself.
const MOST_COMPLETIONS: usize = 30;
/// A title need not have these, unless the search ends in one.
const FILLERS: &str = "the a an of for and with in di da del della per con e il la le lo i gli de el \
    los las para y du des les pour avec et en au aux";

/// One thing that a deal must have, in any of its spellings.
#[derive(Clone, Debug, Default)]
pub struct Term {
    pub typed: String,
    /// With `typed`: its other forms, and the words that it is a part of.
    pub forms: Vec<String>,
    /// Any word that begins so counts too.
    pub prefix: Option<String>,
    /// Those words, unless there are too many.
    completions: Option<Vec<String>>,
}

impl Term {
    /// Any one of these whole words.
    pub fn any_of(forms: Vec<String>) -> Self {
        Self { forms, ..Self::default() }
    }

    async fn of(pool: &DatabaseConnection, typed: &str, may_go_on: bool) -> Result<Self, DbErr> {
        let mut term = Self { typed: typed.into(), forms: vec![typed.into()], ..Self::default() };
        if typed.starts_with(|c: char| c.is_ascii_digit()) {
            return Ok(term);
        }
        term.add_forms(vocabulary::known(pool, &other_numbers(typed)).await?);
        if typed.chars().count() < PREFIX_FROM {
            return Ok(term);
        }
        let (stems, prefix) = (Stems::of(typed), singular(typed));
        let root = [stems.root(typed), prefix].into_iter().min_by_key(|start| start.len());
        let (alike, is_whole) = vocabulary::beginning_with(pool, root.unwrap_or(typed)).await?;
        term.add_forms(alike.iter().filter(|word| stems.are_shared_by(word)).cloned());
        if may_go_on {
            // Far more words begin with the stem `sho` than with `shoe`, and a prefix makes the
            // text index read all that it matches.
            let (alike, is_whole) = match is_whole || root == Some(prefix) {
                true => (alike, is_whole),
                false => vocabulary::beginning_with(pool, prefix).await?,
            };
            let longer: Vec<_> = alike.into_iter().filter(|it| it.starts_with(prefix)).collect();
            term.completions = (is_whole && longer.len() <= MOST_COMPLETIONS).then_some(longer);
            term.prefix = Some(prefix.to_owned());
        }
        Ok(term)
    }

    fn add_forms(&mut self, forms: impl IntoIterator<Item = String>) {
        self.forms.extend(forms);
        self.forms.sort_unstable();
        self.forms.dedup();
    }

    /// The forms that the prefix does not cover.
    fn other_forms(&self) -> impl Iterator<Item = &String> {
        let is_covered =
            |form: &&String| self.prefix.as_ref().is_some_and(|it| form.starts_with(it));
        self.forms.iter().filter(move |form| !is_covered(form))
    }

    /// For a text index: each word in `quote`, and a beginning followed by `star`.
    fn written(&self, quote: char, star: &str, or: &str) -> String {
        let whole = |word: &String| format!("{quote}{word}{quote}");
        let mut spellings: Vec<_> = match (&self.prefix, &self.completions) {
            (Some(prefix), None) => {
                self.other_forms().map(whole).chain([whole(prefix) + star]).collect()
            }
            (_, longer) => self.forms.iter().chain(longer.iter().flatten()).map(whole).collect(),
        };
        spellings.sort_unstable();
        spellings.dedup();
        format!("({})", spellings.join(or))
    }
}

/// As a prefix it finds the plural as well.
fn singular(word: &str) -> &str {
    let stem = word.strip_suffix('s');
    stem.filter(|stem| stem.chars().count() > PREFIX_FROM && !stem.ends_with('s')).unwrap_or(word)
}

/// Terms that a deal must all have.
#[derive(Clone, Debug)]
pub struct SearchTerms {
    pub all: Vec<Term>,
    /// Only accessories, or none.
    pub accessories: Option<bool>,
}

impl SearchTerms {
    /// `None` if `text` has no word.
    pub async fn of(pool: &DatabaseConnection, text: &str) -> Result<Option<Self>, DbErr> {
        let bare = ["https://", "http://", "www."]
            .iter()
            .fold(text.to_lowercase(), |text, start| text.replace(start, " "));
        let mut words = words(&bare);
        words.truncate(MOST_WORDS);
        let joined: Vec<_> = words.iter().map(Word::joined).collect();
        let mut all = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let own = &joined[index];
            if index + 1 < words.len() && FILLERS.split(' ').any(|filler| filler == own) {
                continue;
            }
            // `t shirt` finds `Tshirt`.
            let pairs = joined[index.saturating_sub(1)..].windows(2).take(2.min(index + 1));
            let mut wholes: Vec<_> = pairs.map(|pair| pair.concat()).collect();
            wholes.extend(own.parse::<Gtin>().ok().map(String::from));
            wholes.push(own.clone());
            let pieces = word.pieces();
            if pieces.len() > 1 {
                wholes.extend(vocabulary::known(pool, &other_numbers(own)).await?);
                // `rtx40` finds `RTX4070`.
                let (longer, _) = vocabulary::beginning_with(pool, own).await?;
                wholes.extend(
                    Some(longer).filter(|it| it.len() <= MOST_COMPLETIONS).into_iter().flatten(),
                );
            }
            for piece in pieces.iter().take(MOST_TERMS - all.len()) {
                let mut term = Term::of(pool, piece, pieces.len() == 1).await?;
                term.add_forms(wholes.iter().cloned());
                all.push(term);
            }
        }
        Ok((!all.is_empty()).then_some(Self { all, accessories: None }))
    }

    /// For FTS5's `MATCH`.
    pub fn for_sqlite(&self) -> String {
        let terms: Vec<_> = self.all.iter().map(|term| term.written('"', "*", " OR ")).collect();
        let terms = terms.join(" AND ");
        match self.accessories {
            None => terms,
            Some(true) => format!("{terms} AND \"{ACCESSORY_MARK}\""),
            Some(false) => format!("({terms}) NOT \"{ACCESSORY_MARK}\""),
        }
    }

    /// A `tsquery`.
    pub fn for_postgres(&self) -> String {
        let mark =
            self.accessories.map(|it| format!("{}'{ACCESSORY_MARK}'", if it { "" } else { "!" }));
        let terms = self.all.iter().map(|term| term.written('\'', ":*", " | "));
        terms.chain(mark).collect::<Vec<_>>().join(" & ")
    }

    /// Conditions on a deal's own row, which need no index.
    pub fn as_tests(&self) -> Vec<Filter> {
        let has = |text: String| Filter::new("instr(words, ?)", [text.into()]);
        let test = |term: &Term| {
            let forms = term.other_forms().map(|form| format!(" {form} "));
            let prefix = term.prefix.iter().map(|prefix| format!(" {prefix}"));
            Filter::any(&prefix.chain(forms).map(has).collect::<Vec<_>>())
        };
        let mark = self.accessories.map(|is_wanted| {
            let not = if is_wanted { "" } else { "NOT " };
            Filter::new(format!("{not}instr(words, '{ACCESSORY_MARK}')"), [])
        });
        self.all.iter().map(test).chain(mark).collect()
    }
}
