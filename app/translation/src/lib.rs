//! Every sentence that a person reads, from the Fluent files under `locales/`.

mod files;
mod localize;
mod number;
pub mod prose;
mod rule_figures;
mod translator;

pub use files::install;
#[cfg(not(target_arch = "wasm32"))]
pub use files::source_files;
pub use fluent::FluentValue as Value;
pub use localize::Localize;
pub use rule_figures::rule_figures;
pub use translator::Translator;
