result-result = Resultado
result-won = Ganaste
result-won-at-par = Ganaste al par
result-missed = Fuera de plazo
result-try-for-par = Buscar el par
result-try-again = Otra vez
result-play-it-yourself = Juégalo tú
result-back-to-own = Volver a tu mesa
result-more = Más
result-only-watched = Solo miraste, así que no cuenta.
result-see-table = Ver la mesa
result-see-result = Ver la costa

result-made = { CARDS($goal, form: "un", capital: "yes") } en el turno { $tick }.
result-at-par = No se puede ganar antes.
result-over-par = El par es { $par }: se puede ganar antes.
result-watched-win = Victoria en el turno { $tick }
result-came-close = Ya { AGREEMENT($made) ->
        [many] están
       *[one] está
    } { CARDS($made, form: "el") }, pero { AGREEMENT($lacking) ->
        [many] faltan
       *[one] falta
    } { CARDS($lacking, form: "un") }.
result-still-lacks = Acabó el turno { $tick } y aún { AGREEMENT($lacking) ->
        [many] faltan
       *[one] falta
    } { CARDS($lacking, form: "un") }.
