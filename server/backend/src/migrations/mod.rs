//! The schema's history. A released migration is never edited: a change is a new file here.

mod m0001_blocklist;

use sea_orm_migration::{MigrationTrait, MigratorTrait};

pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![Box::new(m0001_blocklist::Migration)]
    }
}
