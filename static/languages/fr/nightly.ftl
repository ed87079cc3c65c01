nightly-title = Trois essais

nightly-par = Par ?
nightly-rules = Le par est le premier tour où l’on peut gagner ce niveau. Ici, il est secret. Planifiez et anticipez à loisir. Jouer jusqu’à la victoire coûte un essai, et vous saurez seulement si c’était le par.
nightly-give-up = Abandonner
nightly-confirm-giving-up = Abandonner et voir le par
nightly-about-giving-up = L’abandon est définitif. Il débloque Indice et Remixer, et vous pourrez encore gagner.
nightly-ordinary = Indice et Remixer sont débloqués, et jouer ne coûte plus d’essai.
nightly-no-hints = Pas d’indice avant le par, le troisième essai ou l’abandon (dans le menu).
nightly-first-pointer = Le par est secret : vous avez trois essais. Le + d’une recette l’ajoute au plan.
nightly-miss-is-free = Aucun essai perdu.
nightly-pointer = Le par (gagner au plus tôt) est secret. Vous le tenez ? Appuyez sur Jouer.

nightly-sealed = Défi scellé
nightly-about-sealed = La partie d’un ami trahirait le par. Elle s’ouvre après le par, le troisième essai ou l’abandon.
nightly-nights = Nuits, par nombre d’essais
nightly-key = nuit : essais jusqu’au par, ou × s’il est manqué

nightly-character-0 = les Bourgeons
    .caption = Bourgeons
nightly-character-1 = les Braises
    .caption = Braises
nightly-character-2 = le Gardien
    .caption = Gardien
nightly-character-3 = la Marée
    .caption = Marée
nightly-character-4 = le Bateau
    .caption = Bateau
nightly-character-5 = le Port
    .caption = Port
nightly-character-6 = la Veillée
    .caption = Veillée

nightly-night = Nuit du { date-weekday } : { $character }
nightly-tomorrow = Demain soir : { $character }
nightly-deals = Distribue une donne de nuit du { date-weekday }.
nightly-opening = Il faut { CARDS($goal, form: "un") }. Le par est secret, et vous avez { nightly-left }.

nightly-left = { $left ->
        [3] trois essais
        [2] encore deux essais
       *[1] encore un essai
    }
nightly-you-have = Vous avez { nightly-left }.
nightly-secret = Par ? Il est secret, et vous avez { nightly-left }
nightly-is-par = C’est le par
nightly-is-late = On peut faire mieux
nightly-warning = Gagner ainsi coûte l’essai { $try } sur { $tries }.
nightly-par-was = Le par est de { $par }.

nightly-cost = jouer coûte l’essai { $try } sur { $tries }
nightly-cost-last = coûte votre dernier essai
nightly-cost-no-sooner = pas mieux, coûte l’essai { $try }

nightly-try = { $try ->
        [1] 1er essai
        [2] 2e essai
       *[3] 3e essai
    }
nightly-no-par = Par manqué
nightly-row-late = Tour { $tick }. On peut faire mieux.
nightly-row-par = C’est le par.
nightly-row-unused = Non utilisé
nightly-row-open = À jouer

nightly-unspent = aucun essai utilisé
nightly-made-par = le par au { $try ->
        [1] premier
        [2] deuxième
       *[3] troisième
    } essai
nightly-ran-out = trois victoires, aucune au par
nightly-gave-up = { $try ->
        [0] abandon sans essai
        [1] abandon après un essai
       *[2] abandon après deux essais
    }
nightly-numbered = nuit { $number }
nightly-practice = une nuit d’entraînement

nightly-day = { $day } ; nuit : { $standing }
nightly-day-won = { $day } ; nuit gagnée : { $standing }
nightly-day-won-late = { $day } ; nuit gagnée après coup : { $standing }
