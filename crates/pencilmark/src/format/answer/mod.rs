//! Players' answers and games in progress, through the same stages as puzzles.

mod list;
mod marks;
mod prose;
mod shading;
pub(super) mod work;

pub use list::{Answer, Answers};
pub use prose::find_answer;
pub use work::{read_answer, read_progress};
