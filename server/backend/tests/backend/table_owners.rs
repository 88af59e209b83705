//! Each table is written by one module of the back end.
//!
//! The test reads the source. It sees SQL that names its table, the helpers of `platform::batches`, and
//! writes that name an `Entity` or an `ActiveModel`. It cannot see the type of a variable, so it
//! misses `row.into_active_model()`. Migrations, and a restore, write every table.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
};

/// Each module with its tables, from the bottom up.
pub const OWNERS: [(&str, &str); 10] = [
    (
        "platform",
        "jobs nodes outbox undelivered_mail rebuilds site_facts write_probe seaql_migrations",
    ),
    ("audit", "audit_log"),
    ("blocklist", "blocklist unfinished_imports"),
    (
        "catalogue",
        "shops storefronts products product_keys parted_products variants prices reductions \
         pages offers",
    ),
    (
        "deals",
        "deals submissions listed_deals votes reports price_reviews takedowns mailed_deals \
         deal_words product_search product_words vocabulary",
    ),
    ("crawl", "sources reads link_checks hosts robots_copies requests signing_keys pause"),
    (
        "members",
        "accounts sessions account_links setup_links saved_searches unsubscribe_links watches \
         watch_links",
    ),
    ("owners", "owner_requests owner_links"),
    ("staff", "reply_templates"),
    ("operations", "notices"),
];

fn owner_of(table: &str) -> Option<&'static str> {
    let has_it = |(_, tables): &(&str, &str)| tables.split_whitespace().any(|name| name == table);
    OWNERS.into_iter().find(has_it).map(|(module, _)| module)
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty()).collect()
}

/// The tables that `source` writes by name, or declares an entity for.
fn tables_written(source: &str) -> Vec<&str> {
    let words = words(source);
    let written = words.windows(3).filter_map(|words| match *words {
        ["INSERT", "INTO", table]
        | ["DELETE", "FROM", table]
        | [_, "UPDATE" | "table_name", table]
        | ["delete_old" | "delete_rare" | "delete_where", _, table] => Some(table),
        _ => None,
    });
    written.filter(|table| owner_of(table).is_some()).collect()
}

/// For each name that `source` imports by a path from `crate`, the module that the path begins with.
fn imports(source: &str) -> HashMap<&str, &str> {
    let mut imports = HashMap::new();
    for rest in source.split("use crate::").skip(1) {
        let tree = rest.split(';').next().unwrap();
        let (mut groups, mut path) = (Vec::<Vec<&str>>::new(), Vec::new());
        for piece in tree.split_inclusive(['{', '}', ',']) {
            path.extend(words(piece).into_iter().filter(|word| *word != "self"));
            if piece.ends_with('{') {
                groups.push(path.clone());
                continue;
            }
            if !words(piece).is_empty() {
                imports.insert(path[path.len() - 1], path[0]);
            }
            if piece.ends_with('}') {
                groups.pop();
            }
            path = groups.last().cloned().unwrap_or_default();
        }
    }
    imports
}

/// The modules whose entities `source` writes, as far as it imports them from `crate`.
fn entity_owners_written(source: &str) -> Vec<&str> {
    let imports = imports(source);
    let paths = source.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
    let writes = ["Entity::insert", "Entity::update", "Entity::delete", "ActiveModel"];
    let paths = paths.filter(|path| writes.iter().any(|write| path.contains(write)));
    paths
        .filter_map(|path| match *words(path) {
            ["crate", module, ..] => Some(module),
            [first, ..] => imports.get(first).copied(),
            [] => None,
        })
        .collect()
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(_) if path.ends_with("migrations") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => {
            Vec::from_iter(path.extension().filter(|it| *it == "rs").map(|_| path.to_owned()))
        }
    }
}

#[test]
fn a_table_is_written_only_by_its_owner() {
    // It fills in a source's row to try its settings, and stores nothing.
    let unsaved = Path::new("staff/trial.rs");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut unwritten = BTreeSet::from_iter(OWNERS.iter().flat_map(|(_, tables)| words(tables)));
    let mut foreign = Vec::new();
    for file in rust_files(&root) {
        let source = fs::read_to_string(&file).unwrap();
        let file = file.strip_prefix(&root).unwrap();
        let module = words(file.to_str().unwrap())[0];
        for table in tables_written(&source) {
            unwritten.remove(table);
            if owner_of(table) != Some(module) {
                foreign.push(format!("{} writes {table}", file.display()));
            }
        }
        for owner in entity_owners_written(&source) {
            if owner != module && file != unsaved {
                foreign.push(format!("{} writes a table of {owner}", file.display()));
            }
        }
    }
    assert_eq!(foreign, [""; 0], "call a function of the table's owner instead");
    // Triggers and the migrator write these. Any other would be written in a way that we miss.
    let indirect = ["deal_words", "product_words", "seaql_migrations", "vocabulary"];
    assert_eq!(Vec::from_iter(unwritten), indirect);
}

#[test]
fn a_write_by_entity_is_traced_through_the_imports() {
    let source = "use crate::{audit, deals::{self, row::{self, Column}}, owners::link::Entity};
        row::Entity::find(); audit::Entity::delete_many(); row::ActiveModel::default();
        Entity::insert(it); crate::crawl::reads::Entity::update(it); own::Entity::update(it);";
    assert_eq!(entity_owners_written(source), ["audit", "deals", "owners", "crawl"]);
}
