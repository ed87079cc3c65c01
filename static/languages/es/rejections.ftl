rejection-already-won = Ya ganaste. Deshaz, rebobina o reinicia para seguir.
rejection-deadline-passed = Venció el plazo. Deshaz, rebobina o reinicia y prueba otra vez.
rejection-no-cards = La lista de cartas que mover está vacía.
rejection-repeated-card = La carta { $number } está repetida.
rejection-unknown-card = No existe la carta { $number }.
rejection-unknown-workstation = No existe el taller { $number }.
rejection-reserved = { $card }: no se mueve, { $recipe } la reserva hasta el turno { $tick }.
rejection-consumed = La carta { $card } se consumió y salió del juego.
rejection-wilted = La carta { $card } agotó su vida y salió del juego.
rejection-already-in-stack = La carta { $card } ya está en esa pila.
rejection-already-on-table = La carta { $card } ya está en la mesa.
rejection-stack-full = En una pila solo caben { $most } cartas.
rejection-running = Ese taller sigue con { $recipe } hasta el turno { $tick }.
rejection-empty-stack = La pila está vacía. Pon antes cartas en el taller.
rejection-unknown-tick = No hay turno { $tick } al que rebobinar.
rejection-nothing-to-undo = No hay nada que deshacer.
rejection-nothing-to-redo = No hay nada que rehacer.

rejection-lacking = { $recipe }: { AGREEMENT($lacking) ->
        [many] faltan
       *[one] falta
    } { $lacking }.
rejection-extra = { $recipe }: { AGREEMENT($extra) ->
        [many] sobran
       *[one] sobra
    } { $extra }.
rejection-lacking-and-extra = { $recipe }: { AGREEMENT($lacking) ->
        [many] faltan
       *[one] falta
    } { $lacking }; { AGREEMENT($extra) ->
        [many] sobran
       *[one] sobra
    } { $extra }.
