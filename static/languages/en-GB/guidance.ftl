### The quiet line that follows a player through a lesson. A phone has two or three lines for it.

guidance-dismiss = Got it

## First Light.

guidance-drag = Drag or tap { CARDS($cards, form: "the") } into the workstation, for { $recipe }.
guidance-take-back = { $recipe } has no use for { CARDS($cards, form: "the") }. Tap a card to take it back.
guidance-start = That stack makes { $recipe }. Press Start to begin it.
guidance-tick = Press Tick to let time pass. { $recipe } needs { $ticks ->
        [one] { $ticks } more tick.
       *[other] { $ticks } more ticks.
    }
guidance-stuck = No recipe can start. Undo takes a move back.
guidance-won = The light is lit. That is all there is to the rules.
guidance-missed = Nothing is lost: undo, or choose an earlier tick on the timeline.

## The plan.

guidance-plus = Press + beside a recipe to plan it. Its round cards come back; square ones are used up.
guidance-plus-again = The table follows your plan: this is tick { $tick }. Plan the rest with +.
guidance-wins = That wins on tick { $tick }.
guidance-par = Par, the soonest win, is { $par }.
guidance-other-lane = Drag the first bar to the other lane.
guidance-bars = The table follows your plan. Add more jobs, and drag a bar to move one.
guidance-until-it-wins = Add and move jobs until the plan wins, then press Play.
guidance-play = Press Play when you like the plan. Par is the soonest win that there is.
guidance-play-par = That is par. Press Play to make it happen.
guidance-play-or-drag = That is par, the soonest win. Drag a bar to try another way, or press Play.
