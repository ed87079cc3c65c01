coach-coach = Guía
coach-hide = Ocultar
coach-ask-for-move = Pulsa Pista otra vez y verás la jugada.
coach-ask-for-fault = Pulsa Pista otra vez y verás dónde.
coach-ask-for-offer = Pulsa Pista otra vez y podré hacerlo yo.
coach-offer = Puedo hacerlo por ti.
coach-play-move = Hacer la jugada
coach-wait = Ahora, espera un turno.
coach-next-play = Ahora, juega el plan.
coach-back-to-opening = Volver al principio
coach-show-turning-point = Ver el momento clave
coach-rewind-to-it = Rebobinar hasta ahí
coach-looking-back = Repasando…
coach-compare = Comparar con el par
coach-compare-spoiler = Comparar (revela el par)
coach-your-run = Tu partida
coach-par-schedule = Solución al par
coach-show-par = Ver solución al par
coach-watch-par = Verla en la mesa

coach-finding-par = Par…
coach-par = Par { $par }
coach-no-par = Imposible
coach-par-unknown = Par incierto

coach-about-finding-par = El solucionador aún busca el par.
coach-about-par = El par es el primer turno en que se puede ganar un nivel: aquí, el { $par }. Si ves su solución, toda victoria mejor contará como lograda con pista.
coach-about-no-par = Este nivel no se puede ganar, así que no tiene par.
coach-about-par-unknown = No se sabe el par: este nivel supera al solucionador.

coach-thinking = Pensando…
coach-par-in-reach = Aún puedes ganar al par, en el turno { $tick }.
coach-par-gone = Ya no llegas al par, pero puedes ganar en el turno { $tick }.
coach-win-in-reach = Aún puedes ganar en el turno { $tick }.
coach-impossible = Este nivel es imposible.
coach-out-of-reach = Desde aquí ya no puedes ganar.
coach-too-hard = No lo sé: esta posición supera al solucionador.

coach-prize-par = el par (turno { $tick })
coach-prize-best = la mejor victoria que queda (turno { $tick })
coach-plan-reaches = Este plan logra { $prize }.
coach-plan-can-reach = Este plan aún puede lograr { $prize }.
coach-plan-never-wins = No veo cómo ganar con este plan, pero puedes lograr { $prize }.
coach-plan-has-idle-job = Una tarea nunca empieza, pero aún puedes lograr { $prize }.
coach-plan-is-slow = Así no ganas antes del turno { $tick }, pero puedes lograr { $prize }.
coach-keep-none = Falla desde el principio.
coach-keep = { $jobs ->
        [1] La primera tarea sirve.
       *[other] Sirven las { $jobs } primeras tareas.
    }

coach-flaw-takes = { $job } se lleva { CARDS($card, form: "obj") } que { $recipe } necesita.
coach-flaw-delays = { $job } retrasa una tarea esencial: { $recipe }.
coach-flaw-late = { $job } empieza muy tarde.
coach-flaw-soon = { $job } empieza muy pronto.
coach-flaw-copy = { $job } usa la copia equivocada de { $card }.
coach-flaw-needless = { $job } no sirve donde está.

coach-next-start = Ahora, inicia { $recipe } con { $cards }.
coach-copy = { $card } (dura { ticks })
coach-next-add = Ahora, pulsa el + de { $recipe }.
coach-place = turno { $tick }
coach-place-in-lane = turno { $tick } del taller { $number }
coach-next-put = Arrastra el + de { $recipe } al { $place }.
coach-next-shift = Arrastra { $job } al { $place }.
coach-next-remove = Ahora, quita { $job }.
coach-next-choose = En { $job }, usa { CARDS($card, form: "obj") } con { ticks } de vida.

coach-turning-point-unknown = No se sabe el momento clave: este nivel supera al solucionador.
coach-misstep-started = Iniciaste { $recipe } en el turno { $tick }.
coach-misstep-nothing = El turno { $tick } pasó sin iniciar nada.
coach-misstep-idle = El turno { $tick } pasó con un taller parado.
coach-gave-up-par = Eso te costó el par.
coach-gave-up-win = Eso te costó la victoria.
