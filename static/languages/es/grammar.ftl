sentence-gap = { " " }
part-gap = { ", " }
clause-gap = { "; " }
sentence = { $words }.
labelled = { $label }: { $words }
quoted = «{ $text }»
ticks = { $ticks ->
        [one] { $ticks } turno
       *[other] { $ticks } turnos
    }

cards-copies = { $count } × { $card }
cards-several = { $form ->
        [el] { AGREEMENT($card) ->
            [f] las
           *[m] los
        } { $count }
       *[other] { $count }
    } { CARDS($card, form: "many") }
cards-together = { $list }

date-whole = { DATETIME($date, day: "numeric", month: "long", year: "numeric") } ({ date-weekday })
date-caption = { DATETIME($date, weekday: "short") } { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-short = { DATETIME($date, weekday: "short") } { DATETIME($date, day: "numeric", month: "short") }
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-weekday = { DATETIME($date, weekday: "long") }
date-column = { DATETIME($date, weekday: "short") }
date-edited = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
