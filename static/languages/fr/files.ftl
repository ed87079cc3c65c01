file-empty = Le fichier est vide.
file-too-many-kibibytes = Il est trop lourd : la limite est de { $most } Kio.
file-too-many-mebibytes = Il est trop lourd : la limite est de { $most } Mio.
file-not-text = La ligne { $line } n’est pas du texte Unicode. Enregistrez le fichier en UTF-8.
file-rich-text = Il est en texte enrichi (RTF). Enregistrez-le en texte brut.
file-binary = Ce n’est pas du texte, mais un autre type de fichier, comme une image.
file-newer = Il vient d’une version plus récente de Beacon Table.
file-more-faults = Et { $count } de plus.
file-not-a-link = Ce n’est pas un lien de partage : il n’a pas de code après #/play/.
file-damaged-link = Le lien est tronqué ou abîmé. Redemandez-le, et copiez-le en entier.

file-broken = Le JSON est invalide à la ligne { $line }, colonne { $column } : { $cause }.
file-ends-too-soon = le fichier s’arrête trop tôt
file-curly-quotes = un texte demande des guillemets doubles droits
file-backticks = les accents graves du Markdown doivent être retirés, ou seuls sur leur ligne
file-wide-digit = un nombre s’écrit avec les chiffres ordinaires, de 0 à 9
file-special-space = cette espace est insécable ou spéciale, remplacez-la par une espace ordinaire
file-comment = le JSON n’admet pas de commentaires
file-other-text = c’est un autre genre de texte, car un fichier JSON commencerait par { "{" }
file-no-value = il manque une valeur, ou la virgule avant ce crochet ou cette accolade est de trop
file-no-comma = il manque une virgule, ou le bon signe fermant
file-no-colon = un deux-points doit suivre la clé
file-bare-key = une clé demande des guillemets doubles droits
file-text-after-end = du texte suit le dernier signe fermant
file-bad-escape = une barre oblique inverse ouvre un échappement inconnu du JSON
file-bad-number = ce nombre n’est pas écrit comme le veut le JSON
file-break-in-text = il manque un guillemet, ou le texte contient un saut de ligne ou une tabulation
file-bad-value = ce n’est pas une valeur JSON, et un texte demande des guillemets doubles droits

file-in = Erreur dans { $place }. { $cause }
file-place-top = le fichier
file-place-recipe = la recette { $number }
file-place-card = l’entrée { $number } de "cards"
file-place-event = l’événement { $number }

file-wrong-shape = Il faut { $wanted ->
        [object] des clés et des valeurs entre { "{ }" }
        [list] une liste entre [ ]
       *[text] un texte entre guillemets
    }, et non { $found ->
        [object] des clés et des valeurs
        [list] une liste
        [text] un texte
        [number] un nombre
       *[word] { $found }
    }.
file-long-list = Il y a { $count } { fault-things }, mais la limite est de 100 000.
file-too-many-keys = Il y a trop de clés : la limite est de 100 000.
file-not-whole = { $typed } n’est pas un nombre entier.
file-half-escape = Un échappement \u ne donne qu’une moitié de caractère.
file-no-such-format = Il doit valoir { $latest ->
        [1] 1
        [2] 1 ou 2
       *[other] de 1 à { $latest }
    }.
file-unknown-key = La clé { $key } est inconnue. La plus proche est { $nearest }.
file-repeated-key = La clé { $key } est répétée.
file-missing-key = Il manque la clé { $key }.
file-turns-in-format-one = Au format 1, une carte ne peut pas se transformer. "format": 2 le permet.
file-level-for-save = C’est un niveau, pas une sauvegarde. Ouvrez-le dans l’éditeur.
