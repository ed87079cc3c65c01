guidance-dismiss = Listo

guidance-drag = Para { $recipe }, toca o arrastra al taller { CARDS($cards, form: "el") }.
guidance-take-back = { $recipe } no necesita { CARDS($cards, form: "obj") }. Toca una carta para retirarla.
guidance-start = Esa pila sirve para { $recipe }. Pulsa Iniciar.
guidance-tick = Pulsa Turno para que pase el tiempo. { $recipe } acaba en { ticks }.
guidance-stuck = No hay receta posible. Pulsa Deshacer.
guidance-won = Se hizo la luz. Ya sabes todas las reglas.
guidance-missed = No pasa nada: deshaz o elige un turno anterior en el cronograma.

guidance-plus = Planea una receta con su +. Las cartas redondas vuelven; las cuadradas se gastan.
guidance-plus-again = La mesa sigue tu plan: es el turno { $tick }. Planea el resto con +.
guidance-wins = Ganas en el turno { $tick }.
guidance-par = El par, el mínimo, es { $par }.
guidance-other-lane = Lleva la primera barra al otro carril.
guidance-bars = La mesa sigue tu plan. Añade tareas y arrastra sus barras para moverlas.
guidance-until-it-wins = Añade y mueve tareas hasta ganar, y pulsa Jugar.
guidance-play = Si te gusta el plan, pulsa Jugar. El par es la victoria más rápida.
guidance-play-par = Es el par. Pulsa Jugar y hazlo realidad.
guidance-play-or-drag = Es el par, el mínimo. Arrastra una barra para probar otra idea, o pulsa Jugar.
