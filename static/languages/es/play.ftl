play-table = Mesa
play-spent = Gasto
play-recipes = Recetas
play-turnings = Se transforman
play-goal = Meta

play-tick = Turno
play-undo = Deshacer
play-redo = Rehacer
play-reset = Reiniciar
play-hint = Pista
play-read-out = Leer la posición
play-watching-par = Viendo el par
play-watching = Solo miras
play-stop-watching = Dejar de ver
play-remix = Adaptar
play-remix-spoils = El editor muestra cómo ganar este nivel al par. Eso cuenta como pista, y quedará anotado en tu primera victoria aquí o en otra mejor.
play-remix-anyway = Adaptar de todos modos
play-keep-playing = Seguir jugando

play-new = Nueva
play-next = Ahora
play-reserved = Reservada
play-on-table = En la mesa
play-in-stack = En la pila
play-chosen = Cartas aquí
play-choose = Elegir
play-start = Iniciar
play-role-goal = meta
play-long-run = Esta partida llegó a 2000 eventos. Una nueva borra el historial de Deshacer y deja la mesa como está.
play-fresh-run = Nueva partida

play-released = se libera
play-comes-back = vuelve
play-consumed = se consume
play-used-up = se gasta
play-created = se crea
play-made = se hace
play-ribbon-released = Liberada
play-ribbon-back = Volvió

# The player is the subject, so that nothing has to agree with $copies.
play-pile-consumed = consumiste { $copies }
play-pile-used-up = gastaste { $copies }
play-pile-faded = dejaste { $fading ->
        [goes-out] apagarse
        [cools] enfriarse
        [flies-off] escapar
       *[wilts] marchitarse
    } { $copies }
play-nothing-spent = Aún no se gastó nada.
play-all-spent = Gasto: { $piles }.

play-workstation = Taller
play-workstation-numbered = Taller { $number }
play-chooser = { $label }: taller { $number }
play-start-recipe = Iniciar { $recipe }
play-lay-out = Preparar { $recipe }
play-would-make = { $cards } en { ticks }
play-so-far = { $done } de { $ticks }
play-promise = { $cards }: turno { $tick }
