//! The insights of the second act's summits.

use super::Claim;

pub(super) fn claims(id: &str) -> Option<[Claim; 2]> {
    Some(match id {
        "moth-fell" => [
            Claim::about(["Blow"], |[blow]| blow == [0, 3]),
            Claim::about(["Plant"], |[plant]| plant.len() == 2),
        ],
        "watch-crag" => [
            // Work keeps the first Ember glowing.
            Claim::about(["Dry", "Pour"], |[dry, pour]| !dry.is_empty() && !pour.is_empty()),
            // Two Torches carry it on from there.
            Claim::about(["Feed"], |[feed]| feed.len() == 2),
        ],
        "gannet-stack" => [
            Claim::about(["Trade"], |[trade]| !trade.is_empty()),
            Claim::about(["Fill"], |[fill]| fill.iter().all(|&tick| tick >= 7)),
        ],
        "morning-ness" => [
            Claim::about(["Plant"], |[plant]| plant.len() == 1),
            // A second Torch calls the Boat for its last visit.
            Claim::about(["Feed", "Hail"], |[feed, hail]| feed.len() == 2 && hail.len() == 4),
        ],
        _ => return None,
    })
}
