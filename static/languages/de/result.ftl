result-result = Ergebnis
result-won = Gewonnen
result-won-at-par = Gewonnen, mit Par
result-missed = Frist verpasst
result-try-for-par = Par versuchen
result-try-again = Noch mal
result-play-it-yourself = Selbst spielen
result-back-to-own = Zu deinem Tisch
result-more = Mehr
result-only-watched = Du hast nur zugesehen, das zählt nicht.
result-see-table = Tisch zeigen
result-see-result = Küste zeigen

result-made = { CARDS($goal, form: "a", capital: "yes") } in Takt { $tick }.
result-at-par = Schneller geht es nicht.
result-over-par = Par ist { $par }, es geht also schneller.
result-watched-win = Sieg in Takt { $tick }
result-came-close = { CARDS($made, form: "the", capital: "yes") } { AGREEMENT($made) ->
        [many] sind
       *[one] ist
    } da, doch noch { AGREEMENT($lacking) ->
        [many] fehlen
       *[one] fehlt
    } { CARDS($lacking, form: "a") }.
result-still-lacks = Takt { $tick } ist um, und zum Ziel { AGREEMENT($lacking) ->
        [many] fehlen
       *[one] fehlt
    } noch { CARDS($lacking, form: "a") }.
