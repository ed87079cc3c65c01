guidance-dismiss = Listo

guidance-drag = Para { $recipe }, arrastra al taller o toca: { $cards }.
guidance-take-back = { $recipe } no usa { $cards }. Toca una carta para retirarla.
guidance-start = Esa pila sirve para { $recipe }. Pulsa Iniciar.
guidance-tick = Pulsa Turno y pasa el tiempo. { $recipe } pide { $ticks ->
        [one] { $ticks } turno más.
       *[other] { $ticks } turnos más.
    }
guidance-stuck = No hay receta posible. Pulsa Deshacer.
guidance-won = Se hizo la luz. Y no hay más reglas.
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
guidance-play-or-drag = Es el par: antes no se gana. Mueve una barra para variar, o pulsa Jugar.
