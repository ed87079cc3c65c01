### The coast, its chapters and endings, and the way on from a campaign level.

campaign-coast = The Coast
campaign-next-level = Next level
campaign-next-summit = Next summit
campaign-to-coast = Back to the coast
campaign-skip = Skip
campaign-play-on = Play on
campaign-play-daily = Play the daily
campaign-make-level = Make a level
campaign-summit = Summit
campaign-summit-preface = A summit.

# Small print beside a level's title.
campaign-summit-mark = summit
campaign-next = next
campaign-lesson = lesson
campaign-half-played = half played

campaign-tally = { $lit } of { $all } lights are lit, { $at_par } at par. Play them in any order.
campaign-mastery = You have { $summits } of { $all_summits } summits and { $stars } of { $all_stars } stars.

## The small print beside a won level's title.

campaign-best-par = par { $tick }
campaign-best-tick = tick { $tick }
campaign-best-hinted = hint

## A level's link, as it is spoken. Commas join the parts.

campaign-a-summit = a summit
campaign-won = won on tick { $tick }
campaign-won-at-par = won at par on tick { $tick }
campaign-with-a-hint = with a hint
campaign-not-won = not won yet
campaign-make-wish-in = Make a wish in { $title }
campaign-wish-came-true-in = Your wish came true in { $title }

## After an ending.

campaign-all-at-par = Each was lit at par: it cannot be done better.
campaign-some-late = Some could still burn brighter, at par.

## Acts and chapters.

act-dusk-to-midnight = Dusk to Midnight
act-midnight-to-dawn = Midnight to Dawn
chapter-garden-paths = Garden Paths
    .idea = Choose a route, and use what it leaves
chapter-working-together = Working Together
    .idea = Several workstations run at once
chapter-busy-hands = Busy Hands
    .idea = One worker or tool, one job at a time
chapter-fleeting-things = Fleeting Things
    .idea = Some cards fade, and some jobs should wait
chapter-harbour-lights = Harbour Lights
    .idea = Everything you have learnt, together
chapter-the-night-garden = The Night Garden
    .idea = Some cards turn into others
chapter-keeping-watch = Keeping Watch
    .idea = A card at work does not age
chapter-time-and-tide = Time and Tide
    .idea = Boats and tides come round again
chapter-daybreak = Daybreak
    .idea = A light can call the Boat home

## Endings: one for each act, and one for every summit and star.

ending-1 = The whole coast is alight
    .story = From the cottage window to the lighthouse, every light is burning, and the last boat has found its way in. The Gardener, the Tinker and the Child sit on the harbour wall and, for once, let a tick go by with nothing started.
    .picture = Your lights come on one by one along the dark coast, until the lighthouse throws its beam.
    .see = See the coast alight
    .see-again = See the coast alight again
ending-2 = The sun is up
    .story = The Boat comes in on the morning tide, past every light that you kept burning. The Child is carried up to bed, the Buds open with nobody counting, and the Keeper, who can at last sleep as long as he likes, is wide awake.
    .picture = Your lights come on one by one along the coast. The Boat sails in, and the sun rises.
    .see = See the sun rise
    .see-again = See the sun rise again
ending-3 = Nothing left to wish for
    .story = A fire burns on every summit, and every wish has its star. The whole harbour comes out to let its lanterns go, and even the sky joins in. Thank you for keeping the lights.
    .picture = Fires on the summits, stars over the lamps, and lanterns rising into the northern lights.
    .see = See the lanterns
    .see-again = See the lanterns again
