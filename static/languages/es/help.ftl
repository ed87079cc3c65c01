help-title = Así van los turnos
help-planning = Pulsa + para planear una tarea y arrástrala por el cronograma. La mesa muestra el turno que marca el cursor; si mueves algo a mano, antes se juega el plan hasta ahí.
help-turning = Hay cartas que se convierten en otras al agotar su tiempo, como indican sus franjas. La que trabaja no envejece, y su franja sale rayada.
help-two-ways = «Primera luz», de dos formas
help-watching-is-a-hint = Verlo cuenta como pista.
help-open-first-light = Abrir «Primera luz»
help-technical = Detalles técnicos
help-order-heading = El orden de un turno
help-event-log = Registro de eventos
help-about-events = Cada jugada es un evento con su identificador; el último va arriba. Un identificador repetido se ignora, así que un turno nunca cuenta doble.
help-no-events = Aún no hay eventos. Haz una jugada y aparecerá aquí.
help-send-again = Reenviar
help-earlier-events = Ver eventos anteriores

help-time = El tiempo solo pasa al pulsar Turno. Mover cartas e iniciar recetas no lo gasta.
help-recipes = En una receta, las cartas redondas vuelven y las cuadradas se gastan. Las rayitas son sus turnos.

help-on-time = A tiempo
    .watch = Ver el plan que llega a tiempo
    .first = Cultivar se inicia primero y llega a 1 de 2.
    .second = Se crea la Flor. Se inicia Alumbrar.
    .third = Se crea el Fanal: ganas.
help-late = Tarde
    .watch = Ver el plan que llega tarde
    .first = Nada en marcha. Cultivar se inicia después.
    .second = Cultivar llega a 1 de 2.
    .third = Hay Flor, pero no Fanal: pierdes.

help-order-ageing = Las cartas libres de duración limitada pierden un turno de vida. Las que la agotan desaparecen o se convierten en la siguiente.
help-order-work = Cada receta en marcha avanza un turno. Si termina, las cartas que consume salen del juego, y las que libera y crea van a la mesa.
help-order-win = Si todas las cartas de la meta están libres, ganas.
help-order-miss = Si no, y el plazo vence en este turno, pierdes.

help-applied = aplicado
help-rejected = rechazado
help-duplicate = duplicado
help-event-place = poner { $count ->
        [one] carta
       *[other] cartas
    } { $numbers }
help-event-take = retirar { $count ->
        [one] carta
       *[other] cartas
    } { $numbers }
help-event-start = iniciar
help-event-tick = turno
help-event-reset = reiniciar
help-event-rewind = rebobinar al { $tick }
help-event-undo = deshacer
help-event-redo = rehacer
