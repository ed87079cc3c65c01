### The daily, the calendar and record that it shares with the nightly, and practice.

daily-dealing = Dealing the cards…
daily-calendar = Calendar
daily-earlier = Earlier
daily-later = Later
daily-no-more = There are no more dailies that way.
daily-about = Both levels get harder through the week, and each weekday's nightly has its own cards that turn. A day joins your streak if you win either, having begun it on or before that day.
daily-key-counts = counts for the streak
daily-key-late = won later
daily-key-half-played = half played
daily-key-missed = missed
daily-record = Your record
daily-margins-name = Days by ticks over par
daily-practice = Practice

# A small button in a phone's header. It breaks at every space, so give it one, or in Japanese a U+200B.
daily-new-deal = New deal
daily-another = Another one
daily-difficulty = Difficulty

# Two tabs in a phone's header. Keep them very short.
daily-name = Daily
nightly-name = Nightly

daily-none = No daily for that date
nightly-none = No nightly for that date

# Small buttons in a phone's header. Each breaks at every space, so give it one, or in Japanese a U+200B.
daily-todays = Today's daily
nightly-tonights = Tonight's nightly

daily-tab = The daily
nightly-tab = The nightly
# After a tab's name.
daily-tab-done = done
daily-tab-given-up = given up
daily-about-tab = A short level, with its par shown
nightly-about-tab = A harder level, with three tries at a secret par
daily-play-today = Play today's daily
nightly-play-tonight = Play tonight's nightly
daily-play-that-day = Play that day's daily
nightly-play-that-day = Play that day's nightly
# A small button in a phone's header. It breaks at every space, so give it one, or in Japanese a U+200B.
daily-finish = Finish { DATETIME($date, day: "numeric") }{ "\u00A0" }{ DATETIME($date, month: "short") }

## After a day's date in the calendar.

daily-day-half-played = half played
daily-day-won = won
daily-day-won-late = won after its day
daily-day-missed = missed

## The record.

daily-streak = Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
daily-at-par = At par
daily-over-par = { ticks } over
daily-not-won = Not won
daily-days-played = Days played
daily-current-streak = Streak
daily-longest-streak = Longest streak
daily-percent = { $percent }%

## Practice.

daily-gentle = gentle
daily-medium = medium
daily-hard = hard
daily-deals-gentle = Deals a gentle level.
daily-deals-medium = Deals a medium level.
daily-deals-hard = Deals a hard level.

## Why an address has no level.

daily-date-malformed = A date is written YYYY-MM-DD, such as 2027-03-09.
daily-date-out-of-range = Daily levels run from { $first } to { $last }.
daily-date-no-month = There is no month { $month }: months run from 1 to 12.
daily-date-no-day = There is no day { $day } in that month, which has { $days } days.
