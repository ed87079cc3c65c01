### A position in words, for labels, notes and anyone who listens to the game.

readout-clock-stopped = It does not age while it is at work.
readout-wanted = The selected job takes it.

## A card's name is parts with commas between: "Seed, on the table, 3 cards". Where a level has
## only one workstation, its $number is 0.

readout-on-table = on the table
readout-in-stack = { $number ->
        [0] in the workstation
       *[other] in workstation { $number }
    }
readout-reserved = reserved by { $recipe }
readout-copies = { $count } cards
readout-life = { ticks } left
readout-then = then { $card }

## What a card is for.

readout-made-by = Made by { $recipes }.
readout-used-by = Used by { $recipes }.
readout-in-goal = Part of the goal.
readout-turns = Turns into { CARDS($card, form: "a") } after { ticks } out of work.
readout-unused = No recipe uses it.

## A recipe. The first of each pair is First Light's.

readout-takes = { $recipe } takes { ticks }.
readout-releases = Uses and releases { $cards }.
readout-gives-back = Gives back { $cards }.
readout-consumes = Consumes { $cards }.
readout-uses-up = Uses up { $cards }.
readout-creates = Creates { $cards }.
readout-makes = Makes { $cards }.
readout-lasts = { $card } lasts { ticks }.
readout-ready = Ready to start.
readout-running = Running.
readout-lacks = Lacks { $cards }.

## After the name of a card of the goal.

readout-made = made
readout-in-use = in use
readout-not-made = not made
readout-some-made = { $made } of { $wanted }
readout-more-in-use = more in use
readout-due = planned for tick { $tick }

## Warnings beside Tick.

readout-not-started = { $recipes } { $count ->
        [one] is
       *[other] are
    } not started.
readout-will-fade = { CARDS($cards, form: "the", capital: "yes") } will { $fading ->
        [goes-out] go out
        [cools] cool
        [flies-off] fly off
       *[wilts] wilt
    } on this tick.
readout-would-fade = { CARDS($cards, form: "the", capital: "yes") } would { $fading ->
        [goes-out] go out
        [cools] cool
        [flies-off] fly off
       *[wilts] wilt
    } on the next tick.

## The whole position.

readout-clock = { plan-clock }, { $standing ->
        [ahead] looking ahead
        [won] won
        [missed] missed
       *[playing] playing
    }.
readout-goal = Goal: { $parts }.
readout-goal-part = { $card } { $state }
readout-workstation = { $number ->
        [0] At the workstation
       *[other] At workstation { $number }
    }: { $state }.
readout-idle = idle
readout-holding = holding { $cards }
readout-fleeting = { $card } with { ticks } left
readout-table = On the table: { $cards }.
readout-can-start = Can start: { $recipes }.
readout-nothing = nothing
