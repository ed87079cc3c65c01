//! The insights of the first act's summits.

use super::Claim;

pub(super) fn claims(_id: &str) -> Option<[Claim; 2]> {
    None
}
