sentence-gap = { " " }
part-gap = { ", " }
clause-gap = { "; " }
sentence = { $words }.
labelled = { $label }: { $words }
quoted = „{ $text }“
# Nominative or accusative. A message that needs the dative, "Takten", spells it out.
ticks = { $ticks ->
        [one] { $ticks } Takt
       *[other] { $ticks } Takte
    }

cards-copies = { $count } × { $card }
cards-several = { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
       *[other] { $count }
    } { CARDS($card, form: "many") }
cards-together = { $list }

date-whole = { date-weekday }, { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
date-caption = { DATETIME($date, weekday: "short") } { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-short = { DATETIME($date, weekday: "short") } { DATETIME($date, day: "numeric", month: "short") }
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-weekday = { DATETIME($date, weekday: "long") }
date-column = { DATETIME($date, weekday: "short") }
date-edited = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
