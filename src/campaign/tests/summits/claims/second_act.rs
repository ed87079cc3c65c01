//! The insights of the second act's summits.

use super::Claim;

pub(super) fn claims(id: &str) -> Option<[Claim; 2]> {
    Some(match id {
        "moth-fell" => [
            // The swarm on the table lasts only for tick 0.
            Claim::about(["Catch"], |[catch]| matches!(catch[..], [first, _] if first > 0)),
            Claim::about(["Plant"], |[plant]| plant.len() == 2),
        ],
        "watch-crag" => [
            // Work keeps the first Ember glowing.
            Claim::about(["Dry", "Pour"], |[dry, pour]| !dry.is_empty() && !pour.is_empty()),
            // Two Torches carry it on from there.
            Claim::about(["Feed"], |[feed]| feed.len() == 2),
        ],
        "gannet-stack" => [
            // One Trade would be enough for the Lamps.
            Claim::about(["Trade"], |[trade]| trade.len() == 2),
            // The tide is low from tick 3.
            Claim::about(["Paddle"], |[paddle]| paddle.iter().all(|&tick| tick > 3)),
        ],
        "morning-ness" => [
            // Two Splices would be enough for the Lamps.
            Claim::about(["Splice"], |[splice]| splice.starts_with(&[0, 2, 4])),
            // The Boat that the last Guide calls waits while the second Candle is begun.
            Claim::about(["Fill", "Rushlight", "Guide", "Trade"], |[fill, rush, guide, trade]| {
                let (&[lamp, second, third], &[candle, last]) = (&fill[..], &rush[..]) else {
                    return false;
                };
                [lamp, candle, second, last, third].is_sorted_by(|a, b| a < b)
                    && guide.contains(&(last - 1))
                    && trade.last() > Some(&last)
            }),
        ],
        _ => return None,
    })
}
