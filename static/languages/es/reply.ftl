reply-played-to = Plan jugado hasta el turno { $tick }; puedes deshacerlo.
reply-rewound = Volviste al turno { $tick }.
reply-jobs-are-back = Las demás tareas vuelven al plan.
reply-reset = De vuelta al principio. Deshacer recupera la partida.
reply-at-workstation = En el taller { $number }.
reply-duplicate = Evento ignorado: su identificador está repetido.
reply-it-needs = Aún { AGREEMENT($cards) ->
        [many] faltan
       *[one] falta
    } { CARDS($cards, form: "un") }.
reply-recipe-needs = Para { $recipe } { AGREEMENT($cards) ->
        [many] faltan
       *[one] falta
    } { CARDS($cards, form: "un") }.
reply-laid-out-already = { $recipe } ya tiene su pila: puedes iniciar.
reply-won-by-then = Ahí el plan ya ganó. Juégalo o mira un turno anterior.
reply-time-up-by-then = Ahí ya venció el plazo. Mira un turno anterior.
reply-all-busy = No hay taller libre.
reply-removed = { $recipe } sale del plan.
reply-cleared = Plan borrado. Deshacer lo recupera.
reply-no-further = Esa tarea no puede ir más allá.
reply-plan-is-full = El plan está lleno. Quita una tarea.
reply-plan-is-empty = Planea antes una tarea con el + de su receta.
reply-nothing-starts = Ninguna tarea puede empezar.
reply-now = Es el presente: turno { $tick }.
reply-paused = Pausa en el turno { $tick }.
reply-only-watched = Estas tareas solo las viste. Reinicia y haz tu plan.
reply-opened = Ese ensayo está en la mesa. Deshacer recupera lo anterior.
reply-watching = Miras desde el principio. Tu mesa se conserva.
reply-stopped-watching = Vuelves a tu mesa.

reply-undid = Deshiciste { reply-deed }.
reply-redid = Rehiciste { reply-deed }.
reply-deed = { $deed ->
        [move] la jugada
        [start] el inicio
        [tick] el turno
        [ahead] la jugada y los turnos que llevaron a ella
        [play] el avance del plan
        [edit] el cambio del plan
        [rewind] el rebobinado
        [reset] el reinicio
        [open] la apertura del ensayo
       *[step] el último paso
    }

reply-aimed = Las cartas van ahora { $number ->
        [0] al taller
       *[other] al taller { $number }
    }.
reply-placed = { CARDS($cards, form: "el", capital: "yes") } { AGREEMENT($cards) ->
        [many] están
       *[one] está
    } en { $number ->
        [0] el taller
       *[other] el taller { $number }
    }.
reply-taken = { CARDS($cards, form: "el", capital: "yes") } { AGREEMENT($cards) ->
        [many] vuelven
       *[one] vuelve
    } a la mesa.
reply-ready = Ya puedes iniciar { $recipe }.

reply-when = en el turno { $tick }
reply-when-late = en el turno { $tick }, fuera de plazo
reply-recipe-does = { $recipe } { reply-work }. Hace { CARDS($made, form: "un") }.
reply-job-does = { $recipe } { reply-work }. Hace { CARDS($made, form: "un") } { $when }.
reply-work = { $has ->
        [workers] ocupa { CARDS($workers, form: "obj") }
        [parts] gasta { CARDS($parts, form: "un") }
       *[both] ocupa { CARDS($workers, form: "obj") } y gasta { CARDS($parts, form: "un") }
    }
reply-job-did = { $recipe } { $has ->
        [workers] ocupó { CARDS($workers, form: "obj") }
        [parts] gastó { CARDS($parts, form: "un") }
       *[both] ocupó { CARDS($workers, form: "obj") } y gastó { CARDS($parts, form: "un") }
    }. Hizo { CARDS($made, form: "un") } { $when }.
reply-job-is-held = { $recipe }, en pausa hasta el turno { $tick }, hace { CARDS($made, form: "un") } { $when }.
reply-job-waits = { $recipe } espera { CARDS($cards, form: "obj") } hasta el turno { $tick } y hace { CARDS($made, form: "un") } { $when }.
reply-job-will-make = { $recipe } hará { CARDS($made, form: "un") } { $when }.
reply-job-is-stuck = { $recipe } también se atasca: { $why }.
reply-job-is-blocked = { $recipe } espera tras un atasco.
reply-job-is-needless = { $recipe } sobra: el plan gana antes de que empiece.

reply-by-tick = Turno { $tick }. { $story }
reply-made = { $recipe } hizo { CARDS($made, form: "un") }
reply-made-gap = { "; " }
reply-made-and-freed = { $recipe } hizo { CARDS($made, form: "un") }, y { AGREEMENT($freed) ->
        [many] quedan libres
       *[one] queda libre
    } { CARDS($freed, form: "el") }.
reply-going = { $recipe } acaba en { ticks }
reply-tick-going = Turno { $tick }: { $jobs }.
reply-tick-idle = El turno { $tick } pasó sin nada en marcha.
reply-tick-ahead-idle = Nada en marcha desde el anterior.
reply-faded = { CARDS($card, form: "el", capital: "yes") } se { AGREEMENT($card) ->
        [many] { $fading ->
            [goes-out] apagaron
            [cools] enfriaron
            [flies-off] escaparon
           *[wilts] marchitaron
        }
       *[one] { $fading ->
            [goes-out] apagó
            [cools] enfrió
            [flies-off] escapó
           *[wilts] marchitó
        }
    }.
reply-turned = { $card } se { AGREEMENT($card) ->
        [many] convirtieron
       *[one] convirtió
    } en { $into }.
reply-would-win = Cumplirías la meta.
reply-would-miss = Vencería el plazo.
reply-won = Meta cumplida.
reply-missed = Venció el plazo.
