file-empty = El archivo está vacío.
file-too-many-kibibytes = Es demasiado grande: el límite es { $most } KiB.
file-too-many-mebibytes = Es demasiado grande: el límite es { $most } MiB.
file-not-text = La línea { $line } no es texto Unicode. Guarda el archivo como UTF-8.
file-rich-text = Se guardó como texto enriquecido (RTF). Guárdalo como texto sin formato.
file-binary = No es texto, sino otro tipo de archivo, quizá una imagen.
file-newer = Se creó con una versión más nueva de Beacon Table.
file-more-faults = Y { $count } más.
file-not-a-link = No es un enlace compartido: no lleva código tras #/play/.
file-damaged-link = El enlace está cortado o dañado. Pídelo otra vez y cópialo entero.

file-broken = El JSON falla en la línea { $line }, columna { $column }: { $cause }.
file-ends-too-soon = el archivo acaba antes de tiempo
file-curly-quotes = el texto necesita comillas dobles rectas
file-backticks = los acentos graves de Markdown deben quitarse o ir en líneas aparte
file-wide-digit = un número necesita las cifras normales, del 0 al 9
file-special-space = es un espacio duro u otro espacio especial; cámbialo por uno normal
file-comment = JSON no admite comentarios
file-other-text = es otro tipo de texto, pues un archivo JSON empezaría por { "{" }
file-no-value = falta un valor, o sobra la coma antes de este cierre
file-no-comma = falta una coma, o la llave o el corchete de cierre
file-no-colon = tras la clave van dos puntos
file-bare-key = una clave necesita comillas dobles
file-text-after-end = hay más texto tras el último cierre
file-bad-escape = una barra inversa inicia un escape que JSON no conoce
file-bad-number = este número no está escrito como pide JSON
file-break-in-text = faltan unas comillas, o el texto contiene un salto de línea o un tabulador
file-bad-value = no es un valor JSON, y el texto necesita comillas dobles

file-in = Error en { $place }. { $cause }
file-place-top = el archivo
file-place-recipe = la receta { $number }
file-place-card = la entrada { $number } de "cards"
file-place-event = el evento { $number }

file-wrong-shape = Debería haber { $wanted ->
        [object] claves y valores entre { "{ }" }
        [list] una lista entre [ ]
       *[text] texto entre comillas
    }, pero hay { $found ->
        [object] claves y valores
        [list] una lista
        [text] texto
        [number] un número
       *[word] { $found }
    }.
file-long-list = Hay { $count } { fault-things }, pero el límite es 100{ "\u00A0" }000.
file-too-many-keys = Hay demasiadas claves: el límite es 100{ "\u00A0" }000.
file-not-whole = { $typed } no es un número entero.
file-half-escape = Un escape \u es solo medio carácter.
file-no-such-format = Debe ser { $latest ->
        [1] 1
        [2] 1 o 2
       *[other] de 1 a { $latest }
    }.
file-unknown-key = La clave { $key } no existe. La más parecida es { $nearest }.
file-repeated-key = La clave { $key } está repetida.
file-missing-key = Falta la clave { $key }.
file-turns-in-format-one = En el formato 1 las cartas no se transforman. "format": 2 lo permite.
file-level-for-save = Es un nivel, no un progreso guardado. Ábrelo en el editor.
