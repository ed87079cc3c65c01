//! A nightly's three tries at a secret par.

mod marks;
mod panel;

pub use marks::marks;
pub use panel::TriesPanel;
