//! A nightly level's title and brief. They say nothing of how to win, or how soon.

use super::Night;
use crate::game_core::Tick;
use crate::game_core::dealing::{Card, Dice, lights_in_words, title_of};

/// For each night, the ends of titles, each with the sentence that sets its scene.
pub(in crate::game_core) const OCCASIONS: [[(&str, &str); 9]; 7] = [
    [
        ("for the Moths", "The moths are out, and looking for somewhere to go."),
        ("for the Owl", "An owl is quartering the kitchen garden."),
        ("in the Arbour", "Two people in the arbour have not noticed the dark."),
        ("for the Hedgehog", "Something is snuffling along the foot of the wall."),
        ("by the Pond", "The frogs have started up, all at once."),
        ("at Dewfall", "The grass is wet, and the last blackbird has stopped."),
        ("for the Garlands", "The garlands must be on the doors by sunrise."),
        ("among the Beans", "Whatever eats the beans comes only at night."),
        ("under the Limes", "The night air is heavy with blossom."),
    ],
    [
        ("at the Hearth", "The house is asleep, and the grate is growing cold."),
        ("in the Drizzle", "It has rained since noon, and now it is dark as well."),
        ("for the Drovers", "The drovers are bedding down on the common."),
        ("at the Forge", "A horse has cast a shoe on the night road."),
        ("in a Draught", "The wind has found every crack in the house."),
        ("for the Baker", "The baker is up hours before the birds."),
        ("in the Mist", "Mist is rising, and the lane has vanished."),
        ("for a Ghost Story", "Nobody will go to bed until they have heard the end."),
        ("on the Moor", "There is not a lit window for miles."),
    ],
    [
        ("on the Stair", "The tower has ninety steps, and all of them are dark."),
        ("for the Log Book", "Tonight's page of the log is still blank."),
        ("at Eight Bells", "The watch is changing, and the Keeper is yawning."),
        ("on the Rock", "The night wind is humming in the gallery rail."),
        ("for the Inspector", "The inspector of lights likes to call after dark."),
        ("over the Reef", "The reef is showing its teeth in the moonlight."),
        ("after Supper", "The Keeper has had a second helping of pudding."),
        ("for the Cat", "The Keeper's cat is out late again."),
        ("in the Tower", "The clock is ticking, and the armchair is very deep."),
    ],
    [
        ("on the Flats", "The moon lies in every pool from here to the sea."),
        ("for the Shrimpers", "The shrimpers are wading home in the dark."),
        ("at Full Moon", "The moon is full, and the sea is restless."),
        ("in the Creek", "Curlews are calling along the dark creek."),
        ("by the Ford", "A carter is waiting to cross before dawn."),
        ("on the Shingle", "The night is so still that each wave can be heard."),
        ("for the Eels", "It is a black night, and the eels are running."),
        ("in the Cove", "The cliffs have shut out the last of the dusk."),
        ("on the Saltings", "The sheep have strayed on to the marsh at nightfall."),
    ],
    [
        ("on the Jetty", "Oars are creaking somewhere out in the dark."),
        ("for the Skipper", "The skipper means to go to and fro all night."),
        ("for the Island", "The island has been dark for three nights."),
        ("across the Sound", "Someone is whistling on the far shore."),
        ("for the Doctor", "The doctor has been sent for, over the water."),
        ("at the Slipway", "The slipway is green, wet and very dark."),
        ("for a Stowaway", "A small face is peering from under the sailcloth."),
        ("by Starlight", "There is just enough wind to fill a sail."),
        ("for the Night Mail", "The mailbags are piled on the landing."),
    ],
    [
        ("off the Bar", "The sandbar has moved, and night is coming on."),
        ("for the Pilot", "The pilot will not bring a ship in blind."),
        ("in the Channel", "The channel is narrow, and there is no moon."),
        ("for the Regatta", "The course must be marked before morning."),
        ("over the Wreck", "An old mast lies just under the black water."),
        ("off the Point", "A schooner is standing off until she sees a light."),
        ("in the Roads", "Six ships are at anchor, waiting out the night."),
        ("for the Lifeboat", "The lifeboat went out at dusk, and is not back."),
        ("by the Pier", "The harbour master is pacing the pier in the dark."),
    ],
    [
        ("for the Comet", "The whole coast is sitting up to see the comet."),
        ("until Dawn", "Nobody in the village means to sleep tonight."),
        ("for the Eclipse", "A shadow is creeping across the moon."),
        ("for the Lambing", "It will be a long night in the top field."),
        ("at Midnight", "The ringers are climbing to the belfry."),
        ("for the Whales", "Whales are passing, far out in the dark."),
        ("for a New Baby", "The midwife has been at the end cottage since dusk."),
        ("for the Geese", "The geese are flying south all through the night."),
        ("for a Homecoming", "After seven years away, she is expected tonight."),
    ],
];

/// The cards other than lights that a goal may end in.
pub(in crate::game_core) const PRESENCES: [(Card, &str); 3] = [
    (Card::Boat, ", and have the Boat in,"),
    (Card::Keeper, ", and have the Keeper awake,"),
    (Card::HighTide, ", and have the tide high,"),
];

/// The title and the brief for a goal in which like lights lie together, before any other card.
pub(super) fn title_and_brief(
    dice: &mut Dice,
    night: Night,
    goal: &[Card],
    deadline: Tick,
) -> (String, String) {
    let (occasion, scene) = dice.pick(&OCCASIONS[night as usize]);
    let presence = PRESENCES.iter().find(|(card, _)| goal.last() == Some(card));
    let (lights, presence) = presence.map_or((goal, ""), |it| (&goal[..goal.len() - 1], it.1));
    let list = lights_in_words(lights);
    (title_of(lights, occasion), format!("{scene} Make {list}{presence} by tick {deadline}."))
}
