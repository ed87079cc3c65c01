campaign-coast = La costa
campaign-next-level = Siguiente
campaign-next-summit = Otra cumbre
campaign-to-coast = Volver a la costa
campaign-skip = Saltar
campaign-play-on = Seguir
campaign-play-daily = Reto del día
campaign-make-level = Crear un nivel
campaign-summit = Cumbre
campaign-summit-preface = Una cumbre.

campaign-summit-mark = cumbre
campaign-next = próximo
campaign-lesson = lección
campaign-half-played = a medias

campaign-tally = Luces encendidas: { $lit } de { $all }, { $at_par } al par. Juega en cualquier orden.
campaign-mastery = Tienes { $summits } de { $all_summits } cumbres y { $stars } de { $all_stars } estrellas.

campaign-best-par = par { $tick }
campaign-best-tick = turno { $tick }
campaign-best-hinted = pista

campaign-a-summit = una cumbre
campaign-won = ganado en el turno { $tick }
campaign-won-at-par = ganado al par en el turno { $tick }
campaign-with-a-hint = con pista
campaign-not-won = aún sin ganar
campaign-make-wish-in = Pedir un deseo en «{ $title }»
campaign-wish-came-true-in = Tu deseo se cumplió en «{ $title }»

campaign-all-at-par = Todas se encendieron al par: mejor, imposible.
campaign-some-late = Algunas aún podrían brillar más, al par.

act-dusk-to-midnight = Del ocaso a medianoche
act-midnight-to-dawn = De medianoche al alba
chapter-garden-paths = Sendas del jardín
    .idea = Elige un camino y usa lo que deja
chapter-working-together = Codo con codo
    .idea = Varios talleres trabajan a la vez
chapter-busy-hands = Manos ocupadas
    .idea = Nadie hace dos tareas a la vez
chapter-fleeting-things = Cosas fugaces
    .idea = Hay cartas fugaces y tareas que esperan
chapter-harbour-lights = Luces del puerto
    .idea = Todo lo aprendido, junto
chapter-the-night-garden = El jardín nocturno
    .idea = Hay cartas que se transforman
chapter-keeping-watch = De guardia
    .idea = Carta que trabaja no envejece
chapter-time-and-tide = Tiempo y marea
    .idea = Barcos y mareas siempre vuelven
chapter-daybreak = Amanecer
    .idea = Una luz puede traer el Barco a casa

ending-1 = Toda la costa brilla
    .story = De la ventana de la casita al faro, arden todas las luces, y el último barco ya entró en el puerto. La Jardinera, el Artesano y la Niña se sientan en el muelle y, por una vez, dejan pasar un turno sin iniciar nada.
    .picture = Tus luces se encienden una a una por la costa oscura, hasta que el faro lanza su haz.
    .see = Ver brillar la costa
    .see-again = Ver brillar la costa otra vez
ending-2 = Ya salió el sol
    .story = El Barco llega con la marea de la mañana, entre todas las luces que mantuviste vivas. A la Niña la llevan en brazos a la cama, los Brotes se abren sin que nadie cuente, y el Farero, que por fin puede dormir cuanto quiera, no tiene sueño.
    .picture = Tus luces se encienden una a una por la costa. Llega el Barco y sale el sol.
    .see = Ver salir el sol
    .see-again = Ver salir el sol otra vez
ending-3 = Nada más que desear
    .story = En cada cumbre arde un fuego y cada deseo tiene su estrella. Todo el puerto sale a soltar sus faroles, y hasta el cielo se suma. Gracias por cuidar las luces.
    .picture = Fuegos en las cumbres, estrellas sobre las luces y faroles que suben hacia la aurora boreal.
    .see = Ver los faroles
    .see-again = Ver los faroles otra vez
