### How this language joins words, counts cards and writes dates.

## Joints

# Between two sentences.
sentence-gap = { " " }
# Between the parts of a label: "Seed, on the table, 3 cards".
part-gap = { ", " }
# Between parts that have commas of their own.
clause-gap = { "; " }
# Closes a heading or a label, so that it can be spoken.
sentence = { $words }.
labelled = { $label }: { $words }
quoted = "{ $text }"
ticks = { $ticks ->
        [one] { $ticks } tick
       *[other] { $ticks } ticks
    }

## Lists of cards. CARDS() builds them from these three, and passes each the form that it was asked for.

# Copies of an author's card, of a card with no .many, or of any card in a bare list.
cards-copies = { $count } × { $card }
cards-several = { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $count }
    } { CARDS($card, form: "many") }
# A whole list, if every card in it is the game's own and none has a ×.
cards-together = { $form ->
        [the] the { $list }
       *[other] { $list }
    }

## Dates. DATETIME() takes the options of the browser's Intl.DateTimeFormat.

date-whole = { date-weekday } { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
date-caption = { DATETIME($date, weekday: "short") } { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-short = { DATETIME($date, weekday: "short") } { DATETIME($date, day: "numeric", month: "short") }
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-weekday = { DATETIME($date, weekday: "long") }
# Over a column of the calendar.
date-column = { DATETIME($date, weekday: "short") }
date-edited = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
