### The help panel and its technical drawer.

help-title = How ticks work
help-planning = Press + to plan a job, and drag it about on the timeline. The table shows the tick under the playhead, and a move by hand first plays the plan that far.
help-turning = Some cards turn into others when their time is up, as their bands show. A card at work does not age, and its band is hatched.
help-two-ways = First Light, two ways
help-watching-is-a-hint = Watching it counts as a hint.
help-open-first-light = Open First Light
help-technical = Technical details
help-order-heading = The order of a tick
help-event-log = Event log
help-about-events = Every move is an event with its own ID, the latest first. An ID that comes twice is ignored, so a tick can never count double.
help-no-events = No events yet. Make a move, and it will be listed here.
help-send-again = Send again
help-earlier-events = Show earlier events

help-time = Time passes only when you press Tick. Moving cards and starting recipes take none.
help-recipes = In a recipe, a round card comes back to you and a square one is used up. The pips are its ticks.

help-on-time = On time
    .watch = Watch the on-time schedule
    .first = Grow is started first, and reaches 1 of 2.
    .second = The Flower is made. Lantern is started.
    .third = The Beacon is made: won.
help-late = Late
    .watch = Watch the late schedule
    .first = Nothing runs. Grow is started after it.
    .second = Grow reaches 1 of 2.
    .third = A Flower, but no Beacon: missed.

help-order-ageing = Free cards that last a limited time lose one life. Those with none left are gone, or turn into their next card.
help-order-work = Each running recipe advances by one. If it completes, its consumed cards leave play, and its released and created cards go to the table.
help-order-win = If every goal card is free, you win.
help-order-miss = Otherwise, if this tick is the deadline, it is missed.

## The event log. $numbers is a list of cards' numbers.

help-applied = applied
help-rejected = rejected
help-duplicate = duplicate
help-event-place = place { $count ->
        [one] card
       *[other] cards
    } { $numbers }
help-event-take = take { $count ->
        [one] card
       *[other] cards
    } { $numbers }
help-event-start = start
help-event-tick = tick
help-event-reset = reset
help-event-rewind = rewind to { $tick }
help-event-undo = undo
help-event-redo = redo
