//! The limits of the level format.

pub(crate) const TITLE: usize = 80;
pub(crate) const PROSE: usize = 400;
pub(crate) const NAME: usize = 40;
pub(crate) const MARK: usize = 8;
pub(crate) const TABLE: usize = 60;
pub(crate) const RECIPES: usize = 48;
pub(crate) const STACK: usize = 6;
pub(crate) const CREATES: usize = 6;
pub(crate) const GOAL: usize = 12;
pub(crate) const KINDS: usize = 64;
pub(crate) const WORKSTATIONS: usize = 6;
/// For a deadline, a recipe's duration and a card's life alike.
pub(crate) const TICKS: usize = 99;

/// The complaint about having `found` things where 1 to `most` are allowed.
pub(crate) fn complaint(found: usize, most: usize, things: &str) -> String {
    match found {
        0 => format!("It is empty, but needs 1 to {most} {things}."),
        _ => format!("It has {found} {things}, but the limit is {most}."),
    }
}
