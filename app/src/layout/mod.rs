//! What every page shares.

mod frame;
mod head;
mod notice;
mod prose;
mod theme;

pub use frame::{Frame, MenuLink, TAG_SHAPE};
pub use head::Head;
pub use notice::{Loading, NotFound, Notice, ProblemPage, Tone, set_status};
pub use prose::prose;
pub use theme::Theme;
