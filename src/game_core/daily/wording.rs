//! A generated level's title and brief. They say nothing of how to win.

use crate::game_core::Tick;
use crate::game_core::dealing::{Card, Dice, lights_in_words, title_of};

/// The end of a title, and the sentence that sets its scene.
pub(in crate::game_core) const OCCASIONS: [(&str, &str); 24] = [
    ("for the Ferry", "The last ferry is crossing in the dark."),
    ("at Low Tide", "The cockle pickers are still out on the sands."),
    ("in the Fog", "Fog is rolling in off the water."),
    ("for the Herring Fleet", "The herring boats are turning for home."),
    ("on the Quay", "The whole village is walking down to the quay."),
    ("before the Rain", "Clouds are piling up in the west."),
    ("for the Wedding", "The fiddlers are tuning up in the barn."),
    ("on the Headland", "A sail has been seen beyond the headland."),
    ("under the Stars", "It is a clear night, and nobody wants to go in."),
    ("for the Shepherd", "The shepherd is late coming off the hill."),
    ("by the Mill", "The miller means to work all night."),
    ("in the Orchard", "There are apples still to pick, and the sun is down."),
    ("at Slack Water", "The sea is as still as a plate."),
    ("for the Night Post", "The post cart is on the cliff road."),
    ("on the Causeway", "Travellers are racing the tide to the island."),
    ("for the Fair", "The stalls are going up on the green."),
    ("in the Dunes", "The path through the dunes is easy to lose."),
    ("at Moonset", "The moon is slipping behind the hill."),
    ("for the Neighbours", "New neighbours have come, with nothing unpacked."),
    ("by the Boathouse", "A new boat goes into the water tonight."),
    ("after the Storm", "The wind has blown out every light on the coast."),
    ("for the Choir", "The choir cannot read its music."),
    ("on the Sea Wall", "The children are out counting seals."),
    ("at the Garden Gate", "An old friend is expected before bedtime."),
];

/// The title and the brief for a goal in which like lights lie together.
pub(super) fn title_and_brief(dice: &mut Dice, goal: &[Card], deadline: Tick) -> (String, String) {
    let (occasion, scene) = dice.pick(&OCCASIONS);
    let lights = lights_in_words(goal);
    (title_of(goal, occasion), format!("{scene} Make {lights} by tick {deadline}."))
}
