plan-timeline = Cronograma
plan-play = Jugar el plan

plan-play-in-short = Jugar
plan-pause = Pausa
plan-clear = Borrar el plan
plan-job-tools = Tarea elegida
plan-earlier = Antes
plan-later = Después
plan-up = Arriba
plan-down = Abajo
plan-takes = Usa
plan-free = Sin pausa
plan-remove = Quitar
plan-done = Listo
plan-deadline = plazo
plan-playhead = Cursor

plan-now = ya
plan-looking-ahead = Vista futura
plan-would-rewind = Soltar aquí rebobina
plan-back-to-now = Al presente

plan-waits = espera
plan-held = pausa
plan-late = tarde
plan-how-to-move = Las flechas la mueven y Supr la quita.

plan-clock = Turno { $tick } de { $deadline }
plan-rewind-to = Rebobinar al turno { $tick }
plan-playhead-ahead = Turno { $tick }, vista futura
plan-playhead-now = Turno { $tick }, ahora

plan-add = Planear { $recipe }
plan-duration = Tarda { ticks }.
plan-would-start = Empezaría en el turno { $tick }.
plan-would-start-in-lane = Empezaría en el turno { $tick }, en el taller { $number }.
plan-would-not-start = No empezaría, o atascaría otra tarea.

plan-job = Tarea: { $job }
plan-lane = taller { $number }
plan-span = turnos { $from } a { $to }
plan-is-done = hecha
plan-is-running = en marcha
plan-is-planned = planeada
plan-is-held = planeada y en pausa
plan-is-stuck = atascada: { $why }
plan-is-blocked = espera tras una tarea atascada
plan-is-needless = innecesaria
plan-is-late = fuera de plazo
plan-is-hinted = la siguiente según la pista
plan-is-possible = si se planea

plan-gap-held = Pausa hasta el turno { $tick }
plan-gap-waits = Espera { CARDS($cards, form: "obj") }
plan-held-until = { $recipe }: en pausa hasta el turno { $tick }
plan-waits-until = { $recipe } espera { CARDS($cards, form: "obj") } hasta el turno { $tick }
plan-use-copy = Usar { CARDS($card, form: "obj") } con { ticks } de vida
plan-feeds-selected = Da { CARDS($cards, form: "el") } a la tarea elegida.
plan-waits-for-selected = Espera a que la tarea elegida le dé { CARDS($cards, form: "el") }.

plan-life = { $card }: carta libre del turno { $from } al { $to }.
plan-life-lost = { $card }: carta libre del turno { $from } al { $to }, y luego se { $fading ->
        [goes-out] apaga
        [cools] enfría
        [flies-off] escapa
       *[wilts] marchita
    }.
plan-band = { $card } y sus cambios
plan-instant = en el turno { $tick }
plan-at-work = trabaja { $spells }
plan-spell = del { $from } al { $to }
plan-more-bands = { $count ->
        [one] Falta espacio para { $count } franja más
       *[other] Falta espacio para { $count } franjas más
    }. Sujeta una carta o elige su tarea para ver la suya.
