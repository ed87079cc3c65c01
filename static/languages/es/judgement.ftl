judgement-judging = Juzgando el nivel…
judgement-good = Bien:
judgement-weak = Flojo:
judgement-suggest = Sugerir variante
judgement-pin = Fija una receta que el par deba usar
judgement-no-pin = Ninguna
judgement-stop = Parar
judgement-searching = Probando pequeños cambios…

judgement-obvious-is-par = El plan obvio, con la cadena más larga primero, ya logra el par.
judgement-obvious-is-late = El plan obvio, con la cadena más larga primero, no logra el par: gana en el turno { $tick }.
judgement-obvious-fails = El plan obvio, con la cadena más larga primero, no logra el par: nunca gana.
judgement-obvious-unknown = Hay demasiadas cadenas para seguir un plan obvio.

judgement-luck-endless = Aquí la suerte no dice nada: { $count ->
        [one] { $recipes } no gasta nada, y al azar se puede repetir sin fin.
       *[other] { $recipes } no gastan nada, y al azar se pueden repetir sin fin.
    }
judgement-luck-unknown = Jugando al azar hay demasiados caminos para contarlos.
judgement-luck-never = Iniciar tareas al azar nunca logra el par.
judgement-luck-always = Iniciar tareas al azar logra el par siempre, o casi.
judgement-luck = Iniciar tareas al azar logra el par hasta { $times ->
        [one] { $times } vez
       *[other] { $times } veces
    } de cada 100.

judgement-needless-pin = La receta { $recipe } está fijada, pero el par no la necesita.
judgement-part-recipe = la receta { $recipe }
judgement-part-card = una carta de { $card }
judgement-spare = El par se logra sin { $count ->
        [one] { $parts }
       *[other] una cualquiera de estas: { $parts }
    }.
judgement-lures = Al plan obvio lo tienta algo que al par le sobra: { $count ->
        [one] { $parts }
       *[other] una cualquiera entre { $parts }
    }.
judgement-parts-unknown = El solucionador no pudo saber si el par lo necesita todo.
judgement-all-needed = El par necesita todas las recetas y cartas.

judgement-deadline-is-par = El plazo es el par: no deja margen para un desliz.
judgement-deadline-is-early = El plazo vence antes de que gane el plan obvio.
judgement-deadline-is-loose = El plazo vence { ticks } después del par, así que apenas importa.
judgement-deadline-is-fair = El plazo deja { ticks } de margen.
judgement-set-deadline = Poner el plazo en { $tick }
judgement-later-win = Con más tiempo se puede ganar en el turno { $tick }.

judgement-stopped = Búsqueda detenida, aún sin variantes.
judgement-no-twist-for-pin = No se halló ninguna variante cuyo par necesite la receta fijada.
judgement-no-twist = No se halló ninguna variante. Toma otra receta del recetario y vuelve a probar.
judgement-twists = Hay { $twists ->
        [one] { $twists } variante.
       *[other] { $twists } variantes.
    }
judgement-use-twist = Usar variante { $number }
judgement-twist-result = Par { $par }, plan obvio { $obvious }, plazo{ "\u00A0" }{ $deadline }.

judgement-workstations = Usar { $count ->
        [one] { $count } taller
       *[other] { $count } talleres
    }
judgement-add-card = Añadir a la mesa una carta de { $card }
judgement-remove-card = Quitar de la mesa una carta de { $card }
judgement-add-recipe = Añadir la receta { $recipe }
judgement-add-goal = Añadir a la meta una carta de { $card }
judgement-add-recipe-and-goal = Añadir la receta { $recipe } y, a la meta, su carta de { $card }
judgement-remove-goal = Quitar de la meta una carta de { $card }
judgement-ticks = Hacer que { $recipe } tarde { ticks }
judgement-lasts = Dar { ticks } de vida a { $card }
judgement-with-cards = { $change }, con { $cards } en la mesa.
