sentence-gap = { " " }
part-gap = { ", " }
clause-gap = { " ; " }
sentence = { $words }.
labelled = { $label } : { $words }
quoted = « { $text } »
ticks = { $ticks ->
        [one] { $ticks } tour
       *[other] { $ticks } tours
    }

cards-copies = { $count } × { $card }
cards-several = { $form ->
        [le] les{ " " }
       *[other] { "" }
    }{ $count ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
       *[other] { $count }
    } { CARDS($card, form: "many") }
cards-together = { $list }

date-whole = Le { DATETIME($date, weekday: "long", day: "numeric", first: "1er", month: "long", year: "numeric") }
date-caption = { DATETIME($date, weekday: "short", day: "numeric", first: "1er", month: "short", year: "numeric") }
date-short = { DATETIME($date, weekday: "short", day: "numeric", first: "1er", month: "short") }
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-weekday = { DATETIME($date, weekday: "long") }
date-column = { DATETIME($date, weekday: "short") }
date-edited = { DATETIME($date, day: "numeric", first: "1er", month: "short", year: "numeric") }
