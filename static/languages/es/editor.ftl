editor-brief = Cambia este nivel y el solucionador lo juzga.
editor-unknown-draft = Este navegador no tiene ningún borrador en esta dirección, así que aquí va un nivel nuevo. Un borrador se queda en el navegador que lo creó: para pasarlo, usa Compartir enlace.
editor-deleted-draft = El nivel de esta dirección se eliminó, así que aquí va uno nuevo. Puedes recuperarlo en tu estante.
editor-new-level = Nuevo nivel
editor-clear = Empezar de cero
editor-undo = Deshacer
editor-redo = Rehacer
editor-play-test = Probar
editor-mend-first = Corrige antes los errores marcados.

editor-back = Volver al editor
editor-the-level = El nivel
editor-title = Título
editor-deadline = Plazo
editor-workstations = Talleres
editor-table = Cartas en la mesa
editor-goal = Meta
editor-successors = Cartas que surgen de otras
editor-about-cards = Pulsa una carta para ver su nombre, vida e imagen.
editor-recipes = Recetas
editor-about-recipes = Una receta necesita una pila con las cartas que libera y consume, ni una más. Las liberadas vuelven.
editor-name = Nombre
editor-ticks = Turnos
editor-releases = Libera
editor-consumes = Consume
editor-creates = Crea
editor-remove-recipe = Quitar receta
editor-new-recipe = Escribir una receta
editor-take-from-book = Tomar del recetario
editor-book = El recetario
editor-find-recipe = Buscar por nombre o carta
editor-taken = En tu nivel
editor-add-cards = Añadir cartas
editor-find-card = Buscar o nombrar
editor-add-by-name = Añadir por nombre
editor-done = Listo
editor-no-cards = Aún no hay cartas.
editor-about-lifetime = Una carta con vida limitada se marchita, o se convierte en otra, tras esos turnos fuera de una receta. Déjalo vacío si dura siempre.
editor-lifetime = Vida
editor-becomes = Se convierte en
editor-nothing = Nada: se marchita
editor-picture = Imagen
editor-own-picture = La de siempre
editor-emblem = Emblema
editor-mark = Marca
editor-about-mark = La marca es una letra o dos, para la esquina de la carta o su emblema.
editor-picture-needs-turning = Esta imagen solo se ve si en el nivel una carta se transforma o una receta libera una carta fugaz. Hasta entonces, es un emblema.
editor-words-are-true = Aún vale
editor-clear-words = Borrar los textos
editor-words = Textos para quien juega
editor-brief-field = Enunciado, antes de jugar
editor-hint-field = Consejo, con la primera pista
editor-insight-field = Moraleja, tras ganar al par
editor-verdict = Veredicto
editor-about-faults = Están marcados junto a su campo. Luego el solucionador buscará el par.
editor-meanwhile = Mientras, puedes seguir trabajando.
editor-impossible = Ningún plan cumple la meta a tiempo. Prueba con más plazo o más cartas.
editor-unknown = El solucionador llegó a su límite. No se sabe si el nivel se puede ganar.
editor-share = Compartir enlace
editor-save-file = Guardar en archivo
editor-open-file = Abrir archivo
editor-shelf = Tu estante
editor-shelf-is-empty = Aún no hay nada. Aquí irá cada nivel que edites.
editor-shelf-travels = Se incluyen al exportar, en Ajustes.
editor-untitled = Sin título
editor-open-now = abierto
editor-rename = Renombrar
editor-new-name = Nuevo nombre
editor-duplicate = Duplicar
editor-delete = Eliminar
editor-confirm-delete = Sí, eliminar
editor-cancel-delete = Conservar
editor-deleted = Eliminados
editor-restore = Recuperar

editor-starter-title = Mi nivel
editor-recipe = Receta { $number }
editor-copy-of = { $title } (copia)

editor-added = Añadiste { $cards }.
editor-removed = Quitaste { $card }.
editor-renamed = { $old } ahora se llama { $new } en todo el nivel.
editor-name-taken = Este nivel ya tiene una carta llamada { $card }.
editor-added-recipe = Añadiste la receta { $recipe }.
editor-removed-recipe = Quitaste la receta { $recipe }.
editor-details-left = También se quitaron la vida y el aspecto de { $cards }.
editor-deadline-set = Ahora el plazo es el turno { $tick }.
editor-twisted = Variante aplicada. Deshacer la anula.
editor-words-cleared = Textos borrados. Deshacer los recupera.
editor-undid = Deshiciste el último cambio.
editor-redid = Rehiciste el cambio.
editor-nothing-to-undo = No hay nada que deshacer.
editor-nothing-to-redo = No hay nada que rehacer.
editor-followed = Este es el borrador tal como se guardó.
editor-was-deleted = El nivel se eliminó, así que aquí va uno nuevo. Puedes recuperarlo en tu estante.
editor-no-name = Escribe antes un nombre para la carta.
editor-no-room-for-cards = No cabe: aquí el límite es de { $most } cartas.
editor-no-room-for-names = No cabe: el límite es de { $most } nombres de carta.
editor-no-room-for-recipes = No cabe: el límite es de { $most } recetas.

editor-faults-to-mend = { $faults ->
        [one] { $faults } error
       *[other] { $faults } errores
    }
editor-solving = Resolviendo…
editor-see-why = { $headline } · Ver por qué

editor-about-recipe = Con { $stack }, hace { $made } en { ticks }
editor-take = Tomar la receta { $recipe }
editor-lay = Poner { $cards } en la mesa
editor-aim-for = Poner { $card } en la meta
editor-add = Añadir { $card }
editor-remove = Quitar { $card }
editor-remove-of-several = Quitar { $card } ×{ $count }
editor-press-to-add = Pulsa una carta para añadir una copia.
editor-enter-adds = Enter añade { $card }.
editor-enter-adds-new = Enter añade { $card }, una carta nueva y tuya.
editor-no-recipes-found = Ninguna receta tiene ese nombre o esa carta.
editor-recipes-found = { $recipes ->
        [one] { $recipes } receta.
       *[other] { $recipes } recetas.
    }
editor-details-of = Detalles de { $card }
editor-no-such-picture = No hay ninguna imagen llamada { $name }, así que esta carta lleva un emblema.

editor-ask-about-words = La variante cambió el nivel. ¿Aún { $count ->
        [one] vale
       *[other] valen
    } { $words }?
editor-word-brief = el enunciado
editor-word-hint = el consejo
editor-word-insight = la moraleja

editor-not-kept = Este navegador no conserva tu borrador. Guárdalo en un archivo.
editor-is-shelved = Guardado en tu estante. También puedes soltar un archivo de nivel en la página.
editor-will-be-shelved = Irá a tu estante con el primer cambio. También puedes soltar un archivo de nivel en la página.
editor-duplicated = { $title } ya está en el estante.
editor-deleted-for-now = Se eliminó { $title }. Se puede recuperar durante { $days } días.
editor-restored = { $title } volvió al estante.
editor-gone-in = Se pierde del todo en { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
