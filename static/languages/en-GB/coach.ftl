### Par, hints and the turning point.

coach-coach = Coach
coach-hide = Hide
coach-ask-for-move = Press Hint again for the next move.
coach-ask-for-fault = Press Hint again to see where.
coach-ask-for-offer = Press Hint again for a button that plays it.
coach-offer = I can play it for you.
coach-play-move = Play this move
coach-wait = Next, wait a tick.
coach-next-play = Next, play the plan.
coach-back-to-opening = Go back to the opening
coach-show-turning-point = Show the turning point
coach-rewind-to-it = Rewind to just before it
coach-looking-back = Looking back…
coach-compare = Compare with par
coach-compare-spoiler = Compare with par (spoiler)
coach-your-run = Your run
coach-par-schedule = A par schedule
coach-show-par = Show a par schedule
coach-watch-par = Watch it on the table

# The button beside the clock. Keep these very short.
coach-finding-par = Finding par…
coach-par = Par { $par }
coach-no-par = Cannot be won
coach-par-unknown = Par unknown

coach-about-finding-par = The solver is still looking for par.
coach-about-par = Par is the earliest tick on which a level can be won: here, tick { $par }. Its schedule is a spoiler, and seeing it marks any better win as hinted.
coach-about-no-par = This level cannot be won, so it has no par.
coach-about-par-unknown = Par is unknown: this level is too hard for the solver.

## The first hint.

coach-thinking = Thinking…
coach-par-in-reach = Par is still in reach: a win on tick { $tick }.
coach-par-gone = Par has gone, but you can still win on tick { $tick }.
coach-win-in-reach = You can still win on tick { $tick }.
coach-impossible = This level cannot be won.
coach-out-of-reach = A win is out of reach from here.
coach-too-hard = Unknown: this position is too hard for the solver.

# Either is the $prize below.
coach-prize-par = par, on tick { $tick }
coach-prize-best = the best win that is left, on tick { $tick }
coach-plan-reaches = This plan reaches { $prize }.
coach-plan-can-reach = This plan can still reach { $prize }.
coach-plan-never-wins = I can find no win for this plan, but you can still reach { $prize }.
coach-plan-has-idle-job = A job of this plan never starts, but you can still reach { $prize }.
coach-plan-is-slow = At best this plan wins on tick { $tick }, but you can still reach { $prize }.
coach-keep-none = The trouble is at its very start.
coach-keep = { $jobs ->
        [1] Its first job can stay.
       *[other] Its first { $jobs } jobs can stay.
    }

## The second hint: what is wrong, and what to do next. $job and $recipe are recipes' names.

coach-flaw-takes = { $job } takes { CARDS($card, form: "the") } that { $recipe } needs.
coach-flaw-delays = { $job } delays a job that the best win needs: { $recipe }.
coach-flaw-late = { $job } starts too late.
coach-flaw-soon = { $job } starts too soon.
coach-flaw-copy = { $job } takes the wrong { $card }.
coach-flaw-needless = { $job } cannot help where it is.

coach-next-start = Next, start { $recipe } with { $cards }.
# One of those cards, where another copy has a different life.
coach-copy = { $card } ({ ticks } left)
coach-next-add = Next, press + beside { $recipe }.
# Either is the $place below.
coach-place = tick { $tick }
coach-place-in-lane = tick { $tick } at workstation { $number }
coach-next-put = Next, drag the + beside { $recipe } to { $place }.
coach-next-shift = Next, drag { $job } to { $place }.
coach-next-remove = Next, remove { $job }.
coach-next-choose = Next, give { $job } the { $card } with { ticks } left.

## The turning point: the move that lost par or the win.

coach-turning-point-unknown = The turning point is unknown: this level is too hard for the solver.
coach-misstep-started = { $recipe } was started on tick { $tick }.
coach-misstep-nothing = Tick { $tick } passed with nothing started.
coach-misstep-idle = Tick { $tick } passed with a workstation idle.
coach-gave-up-par = That gave up par.
coach-gave-up-win = That gave up the win.
