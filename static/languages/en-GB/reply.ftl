### The status line's answer to a move. A phone has three short lines for it.

reply-played-to = Played the plan to tick { $tick }, which Undo takes back.
reply-rewound = Rewound to tick { $tick }.
reply-jobs-are-back = The later jobs are back in the plan.
reply-reset = Back to the opening. Undo brings the run back.
reply-at-workstation = At workstation { $number }.
reply-duplicate = Ignored as a duplicate: that event ID was seen before.
reply-it-needs = It still needs { CARDS($cards, form: "a") }.
reply-recipe-needs = { $recipe } still needs { CARDS($cards, form: "a") }.
reply-laid-out-already = { $recipe } is laid out already, and ready to start.
reply-won-by-then = The plan has won by then. Play it, or look at an earlier tick.
reply-time-up-by-then = Time is up by then. Look at an earlier tick.
reply-all-busy = Every workstation is busy.
reply-removed = { $recipe } is off the plan.
reply-cleared = The plan is cleared. Undo brings it back.
reply-no-further = That job can go no further that way.
reply-plan-is-full = The plan is full. Remove a job first.
reply-plan-is-empty = Press + beside a recipe to plan a job first.
reply-nothing-starts = No job in the plan can start.
reply-now = This is now, tick { $tick }.
reply-paused = Paused on tick { $tick }.
reply-only-watched = You only watched these jobs. Reset, and plan your own.
reply-opened = That attempt is on the table. Undo brings back what was there.
reply-watching = Watching from the opening. Your own table is kept.
reply-stopped-watching = This is your own table again.

reply-undid = Took back { reply-deed }.
reply-redid = Redid { reply-deed }.
reply-deed = { $deed ->
        [move] the move
        [start] the start
        [tick] the tick
        [ahead] the move, and the ticks that were played up to it
        [play] the playing of the plan
        [edit] the change to the plan
        [rewind] the rewind
        [reset] the reset
        [open] the opening of the attempt
       *[step] the last step
    }

## Cards moved by hand. Where a level has only one workstation, its $number is 0.

reply-aimed = Cards now go to { $number ->
        [0] the workstation
       *[other] workstation { $number }
    }.
reply-placed = { CARDS($cards, form: "the", capital: "yes") } { AGREEMENT($cards) ->
        [many] are
       *[one] is
    } at { $number ->
        [0] the workstation
       *[other] workstation { $number }
    }.
reply-taken = { CARDS($cards, form: "the", capital: "yes") } { AGREEMENT($cards) ->
        [many] are
       *[one] is
    } back on the table.
reply-ready = { $recipe } is ready.

## A job. It has $workers that come back, $parts that it uses up, or both. $when is one of the first two.

reply-when = on tick { $tick }
reply-when-late = on tick { $tick }, past the deadline
reply-recipe-does = { $recipe } { reply-work } and makes { CARDS($made, form: "a") }.
reply-job-does = { $recipe } { reply-work } and makes { CARDS($made, form: "a") } { $when }.
reply-work = { $has ->
        [workers] keeps { CARDS($workers, form: "the") } busy,
        [parts] uses up { CARDS($parts, form: "a") },
       *[both] keeps { CARDS($workers, form: "the") } busy, uses up { CARDS($parts, form: "a") },
    }
reply-job-did = { $recipe } { $has ->
        [workers] kept { CARDS($workers, form: "the") } busy,
        [parts] used up { CARDS($parts, form: "a") },
       *[both] kept { CARDS($workers, form: "the") } busy, used up { CARDS($parts, form: "a") },
    } and made { CARDS($made, form: "a") } { $when }.
reply-job-is-held = { $recipe } is held until tick { $tick }, and makes { CARDS($made, form: "a") } { $when }.
reply-job-waits = { $recipe } waits until tick { $tick } for { CARDS($cards, form: "the") }, and makes { CARDS($made, form: "a") } { $when }.
reply-job-will-make = { $recipe } will make { CARDS($made, form: "a") } { $when }.
reply-job-is-stuck = { $recipe } is stuck too: { $why }.
reply-job-is-blocked = { $recipe } waits behind a stuck job.
reply-job-is-needless = { $recipe } is not needed: the plan wins before it starts.

## A tick.

# $story is what follows here, for a tick that is still ahead.
reply-by-tick = By tick { $tick }: { $story }
# Several are joined by the gap, and closed as one sentence.
reply-made = { $recipe } made { CARDS($made, form: "a") }
reply-made-gap = { ", and " }
reply-made-and-freed = { $recipe } made { CARDS($made, form: "a") }, and { CARDS($freed, form: "the") } { AGREEMENT($freed) ->
        [many] are
       *[one] is
    } free again.
# Several make a list, which is the $jobs of the next.
reply-going = { $recipe } has { ticks } to go
reply-tick-going = Tick { $tick }: { $jobs }.
reply-tick-idle = Tick { $tick } went by with nothing running.
reply-tick-ahead-idle = nothing has run since the tick before.
reply-faded = { CARDS($card, form: "the", capital: "yes") } { $fading ->
        [goes-out] went out
        [cools] cooled
        [flies-off] flew off
       *[wilts] wilted
    }.
# For a turning that is not the deck's own. Those are with the cards.
reply-turned = { $card } turned into { $into }.
reply-would-win = That would meet the goal.
reply-would-miss = Time would be up.
reply-won = The goal is met.
reply-missed = Time is up.
