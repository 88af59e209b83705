//! The schema's history. A released migration is never edited: a change is a new file here.

mod m0001_blocklist;
mod m0002_crawl;
mod m0003_accounts;
mod m0004_opt_out;
mod m0005_members;
mod m0006_finding;
mod m0007_moderation;
mod m0008_jobs;
mod m0009_imports;
mod m0009_mail;
mod m0010_catalogue;
mod m0011_fill_catalogue;
mod m0012_shops;
mod m0013_ranking;
mod m0013_watches;
mod m0014_actions;
mod m0015_reductions;
mod m0016_page_queue;
mod m0017_site_facts;
mod m0018_layouts;
mod m0019_products;
mod m0020_submissions;
mod m0021_inquiries;
mod m0022_column_names;

use sea_orm_migration::{MigrationTrait, MigratorTrait};

pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(m0001_blocklist::Migration),
            Box::new(m0002_crawl::Migration),
            Box::new(m0003_accounts::Migration),
            Box::new(m0004_opt_out::Migration),
            Box::new(m0005_members::Migration),
            Box::new(m0006_finding::Migration),
            Box::new(m0007_moderation::Migration),
            Box::new(m0008_jobs::Migration),
            Box::new(m0009_imports::Migration),
            Box::new(m0009_mail::Migration),
            Box::new(m0010_catalogue::Migration),
            Box::new(m0011_fill_catalogue::Migration),
            Box::new(m0012_shops::Migration),
            Box::new(m0013_ranking::Migration),
            Box::new(m0013_watches::Migration),
            Box::new(m0014_actions::Migration),
            Box::new(m0015_reductions::Migration),
            Box::new(m0016_page_queue::Migration),
            Box::new(m0017_site_facts::Migration),
            Box::new(m0018_layouts::Migration),
            Box::new(m0019_products::Migration),
            Box::new(m0020_submissions::Migration),
            Box::new(m0021_inquiries::Migration),
            Box::new(m0022_column_names::Migration),
        ]
    }
}
