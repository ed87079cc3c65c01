### How the plan would end, and why a job is stuck.

## A headline, a joint and a detail, over the timeline. A phone has about 30 letters for each of
## the headline and a win's detail.

forecast-joint-win = { ", " }
forecast-joint-trouble = { ": " }

forecast-wins = The plan wins on tick { $tick }
forecast-under-par = { $ticks } under par
forecast-at-par = at par
forecast-over-par = { $ticks } over par

forecast-nothing = Nothing is planned
forecast-lacks = The plan lacks { CARDS($cards, form: "a") }
forecast-lacks-several = The plan lacks { $count } cards
forecast-lacking = { CARDS($cards, form: "a") }
forecast-late = { $recipe } is late
forecast-ends-late = it ends on tick { $tick }, past the deadline
forecast-stuck = { $recipe } is stuck

## Why it is stuck. Each follows a colon.

forecast-nothing-makes = nothing in the plan makes { CARDS($card, form: "a") } for it
forecast-twin-uses-up = another { $recipe } uses up { CARDS($card, form: "the") }
forecast-other-uses-up = { $recipe } uses up { CARDS($card, form: "the") }
forecast-faded = { CARDS($card, form: "the") } { $fading ->
        [goes-out] went out
        [cools] cooled
        [flies-off] flew off
       *[wilts] wilted
    } on tick { $tick }
forecast-will-fade = { CARDS($card, form: "the") } will { $fading ->
        [goes-out] go out
        [cools] cool
        [flies-off] fly off
       *[wilts] wilt
    } on tick { $tick }
forecast-turned = { CARDS($card, form: "the") } turned into { CARDS($into, form: "a") } on tick { $tick }
forecast-will-turn = { CARDS($card, form: "the") } will turn into { CARDS($into, form: "a") } on tick { $tick }
forecast-out-of-step = { CARDS($card, form: "the") } and { CARDS($other, form: "the") } are never there together
forecast-waits-for = it waits for { CARDS($card, form: "a") } from { $recipe }, which never starts
forecast-no-time = there is no time left
