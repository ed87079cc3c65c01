faults-brief = Enunciado
faults-hint = Consejo
faults-insight = Moraleja
faults-go-to = Ir a «{ $field }»
faults-needs-a-card = «{ $field }» necesita al menos una carta.
faults-needs-a-recipe = El nivel necesita al menos una receta.
faults-is-empty = El campo «{ $field }» está vacío.
faults-has-too-many = «{ $field }» tiene { $found } { fault-things }, pero el límite es { $most }.
faults-needs-a-number = «{ $field }» debe ser un número entero de 1 a { $most }.
faults-has-no-such-card = El nivel no tiene ninguna carta llamada { $card }. Tu próximo cambio quitará sus detalles.
faults-described-twice = El archivo describía { $card } dos veces. Tu próximo cambio dejará solo la primera.
faults-needs-a-lifetime = «{ $field }» necesita un valor en «{ editor-lifetime }», que diga cuándo se transforma la carta.
faults-needs-a-stack = «{ editor-releases }» y «{ editor-consumes }» deben sumar de 1 a { $most } cartas, no { $found }.

fault-things = { $things ->
        [characters] caracteres
        [cards] cartas
        [recipes] recetas
        [events] eventos
       *[entries] entradas
    }
fault-empty = Está vacío, pero necesita de 1 a { $most } { fault-things }.
fault-too-many = Tiene { $found } { fault-things }, pero el límite es { $most }.
fault-no-number = Debe ser un número entero de 1 a { $most }.
fault-wrong-number = Debe ser un número entero de 1 a { $most }, no { $typed }.
fault-empty-name = Hay un nombre vacío, y necesita de 1 a { $most } caracteres.
fault-long-name = El nombre { $name } tiene { $found } caracteres, pero el límite es { $most }.
fault-control-in-name = El nombre { $name } contiene un carácter de control.
fault-too-many-names = Un nivel admite hasta { $most } nombres de carta.
fault-unsupplied = La carta { $card } no está en la mesa y ninguna receta la crea.
fault-unsupplied-by-turning = La carta { $card } no está en la mesa, ninguna receta la crea y ninguna carta se convierte en ella.
fault-unused = El nivel nunca usa { $card }.
fault-nearest = El nombre más parecido es { $nearest }.
fault-second-entry = { $card } ya tiene la entrada { $number }.
fault-turns-without-lifetime = { $card } necesita "lasts", que dice cuándo se transforma.
fault-becomes-itself = La carta { $card } no puede convertirse en sí misma.
fault-stack-size = Debe consumir o liberar de 1 a { $most } cartas en total, no { $found }.
fault-consumed-and-released = { $card } no se puede consumir y liberar a la vez.
fault-fleeting-released = { $card } dura un tiempo limitado, así que no se puede liberar. "format": 2 lo permite.
fault-same-name = { $earlier } (receta { $number }) tiene el mismo nombre que { $later }.
fault-same-stack = { $earlier } (receta { $number }) tiene la misma pila que { $later }.
fault-goal-is-met = La mesa inicial ya cumple la meta.
