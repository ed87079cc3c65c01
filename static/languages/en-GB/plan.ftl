### The timeline: its playhead, jobs, gaps and bands.

plan-timeline = Timeline
plan-play = Play the plan

# On a phone.
plan-play-in-short = Play
plan-pause = Pause
plan-clear = Clear the plan
plan-job-tools = Selected job
plan-earlier = Earlier
plan-later = Later
plan-up = Up
plan-down = Down
plan-takes = It takes
plan-free = Don't wait
plan-remove = Remove
plan-done = Done
plan-deadline = deadline
plan-playhead = Playhead

# In place of a number on the ruler: about 3 letters.
plan-now = now
plan-looking-ahead = Looking ahead
plan-would-rewind = Letting go here rewinds
plan-back-to-now = Back to now

# These three are tiny labels in a lane.
plan-waits = waits
plan-held = held
plan-late = late
plan-how-to-move = Arrow keys move it, and Delete removes it.

plan-clock = Tick { $tick } of { $deadline }
plan-rewind-to = Rewind to tick { $tick }
plan-playhead-ahead = Tick { $tick }, looking ahead
plan-playhead-now = Tick { $tick }, now

## A recipe's + button.

plan-add = Plan { $recipe }
plan-duration = Takes { ticks }.
plan-would-start = It would start on tick { $tick }.
plan-would-start-in-lane = It would start on tick { $tick }, at workstation { $number }.
plan-would-not-start = It would not start, or would leave another job stuck.

## A job's name is parts with commas between: "Job: Grow, workstation 1, ticks 0 to 2, done".

plan-job = Job: { $job }
plan-lane = workstation { $number }
plan-span = ticks { $from } to { $to }
plan-is-done = done
plan-is-running = running
plan-is-planned = planned
plan-is-held = planned and held
plan-is-stuck = stuck: { $why }
plan-is-blocked = waiting behind a stuck job
plan-is-needless = not needed
plan-is-late = past the deadline
plan-is-hinted = the hint's next job
plan-is-possible = if it is planned

## Gaps, and the selected job.

plan-gap-held = Held until tick { $tick }
plan-gap-waits = Waits for { CARDS($cards, form: "the") }
plan-held-until = { $recipe } is held until tick { $tick }
plan-waits-until = { $recipe } waits until tick { $tick } for { CARDS($cards, form: "the") }
plan-use-copy = Use the { $card } with { ticks } left
plan-feeds-selected = Gives { CARDS($cards, form: "the") } to the selected job.
plan-waits-for-selected = Waits for { CARDS($cards, form: "the") } from the selected job.

## Cards that fade or turn.

plan-life = { $card }: free from tick { $from } to { $to }.
plan-life-lost = { $card }: free from tick { $from } to { $to }, and will { $fading ->
        [goes-out] go out
        [cools] cool
        [flies-off] fly off
       *[wilts] wilt
    } then.
plan-band = { $card }, as it turns
plan-instant = on tick { $tick }
# $spells is a list of the next.
plan-at-work = at work { $spells }
plan-spell = from { $from } to { $to }
plan-more-bands = There is no room for { $count ->
        [one] { $count } more band
       *[other] { $count } more bands
    }. Hold a card, or select its job, to see one.
