//! The insights of the first act's summits.

use super::Claim;

pub(super) fn claims(id: &str) -> Option<[Claim; 2]> {
    Some(match id {
        "bramble-knoll" => [
            Claim::about(["Sprout"], |[sprouts]| sprouts.len() == 1),
            Claim::about(["Dew", "Shake"], |[dews, shakes]| {
                dews.first().is_some_and(|&dew| dew < shakes[0])
            }),
        ],
        "windle-down" => [
            Claim::about(["Strip"], |[strips]| strips.len() == 2),
            Claim::about(["Crush"], |[crushes]| crushes[0] >= 6),
        ],
        "chandlers-fell" => [
            // A Buzz from tick 15 on is still running at par, and makes no Wax.
            Claim::about(["Buzz"], |[buzzes]| buzzes.iter().filter(|&&it| it < 15).count() == 2),
            Claim::about(["Scrape", "Strip"], |[scrapes, strips]| {
                scrapes.first() == Some(&0) && scrapes.last() > strips.last()
            }),
        ],
        "marram-head" => [
            Claim::about(["Whittle", "Sow Row"], |[whittles, rows]| {
                whittles == [0] && !rows.is_empty()
            }),
            Claim::about(
                ["Blow", "Mend"],
                |[blows, mends]| matches!(blows[..], [blow] if 0 < blow && blow < mends[0]),
            ),
        ],
        "cormorant-rock" => [
            Claim::about(["Grow"], |[grows]| grows.len() == 2),
            Claim::about(["Build", "Mend"], |[builds, mends]| builds.first() > mends.last()),
        ],
        _ => return None,
    })
}
