//! What every page shares.

mod frame;
mod head;
mod languages;
mod loading;
mod markup;
mod notice;
mod prose;
mod redirect;
mod retry;
pub mod sections;
mod theme_switch;

pub use frame::{Frame, MenuLink, TAG_SHAPE, links};
pub use head::Head;
pub use loading::{kept_while_loading, when_loaded};
pub use markup::Markup;
pub use notice::{Loading, NotFound, Notice, ProblemPage, Tone, problem_page, set_status};
pub use prose::{jump, paragraphs, prose};
pub use redirect::redirect;
pub use retry::{failed_page, retry};
