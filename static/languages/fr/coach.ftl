coach-coach = Conseil
coach-hide = Masquer
coach-ask-for-move = L’Indice suivant montre le coup.
coach-ask-for-fault = L’Indice suivant montre l’erreur.
coach-ask-for-offer = L’Indice suivant offre de le jouer.
coach-offer = Je peux le jouer pour vous.
coach-play-move = Jouer ce coup
coach-wait = Attendez un tour.
coach-next-play = Jouez le plan.
coach-back-to-opening = Revenir au départ
coach-show-turning-point = Voir le tournant
coach-rewind-to-it = Revenir juste avant
coach-looking-back = Analyse…
coach-compare = Comparer au par
coach-compare-spoiler = Comparer au par (solution)
coach-your-run = Votre partie
coach-par-schedule = Une solution au par
coach-show-par = Voir une solution
coach-watch-par = La voir sur la table

coach-finding-par = Calcul…
coach-par = Par { $par }
coach-no-par = Insoluble
coach-par-unknown = Par inconnu

coach-about-finding-par = Le solveur cherche encore le par.
coach-about-par = Le par, c’est la victoire la plus rapide possible : ici, au tour { $par }. Si vous regardez sa solution, toute meilleure victoire sera notée « avec indice ».
coach-about-no-par = Ce niveau est insoluble : il n’a pas de par.
coach-about-par-unknown = Par inconnu : ce niveau est trop dur pour le solveur.

coach-thinking = Voyons…
coach-par-in-reach = Le par reste possible : victoire au tour { $tick }.
coach-par-gone = Le par est perdu, mais on peut gagner au tour { $tick }.
coach-win-in-reach = On peut encore gagner au tour { $tick }.
coach-impossible = Ce niveau est insoluble.
coach-out-of-reach = D’ici, on ne peut plus gagner.
coach-too-hard = Mystère : la position est trop dure pour le solveur.

coach-prize-par = le par, au tour { $tick }
coach-prize-best = la meilleure victoire restante, au tour { $tick }
coach-plan-reaches = Ce plan atteint { $prize }.
coach-plan-can-reach = Ce plan peut encore viser { $prize }.
coach-plan-never-wins = Je ne vois pas ce plan gagner, mais vous pouvez viser { $prize }.
coach-plan-has-idle-job = Une tâche ne démarre jamais, mais vous pouvez viser { $prize }.
coach-plan-is-slow = Ce plan gagne au mieux au tour { $tick }, mais vous pouvez viser { $prize }.
coach-keep-none = L’erreur est au tout début.
coach-keep = { $jobs ->
        [1] Gardez sa première tâche.
       *[other] Gardez ses { $jobs } premières tâches.
    }

coach-flaw-takes = { $job } prend { CARDS($card, form: "le") } dont { $recipe } a besoin.
coach-flaw-delays = { $job } retarde une tâche décisive : { $recipe }.
coach-flaw-late = { $job } démarre trop tard.
coach-flaw-soon = { $job } démarre trop tôt.
coach-flaw-copy = { $job } prend la mauvaise carte { $card }.
coach-flaw-needless = { $job } ne sert à rien ici.

coach-next-start = Lancez { $recipe } avec { $cards }.
coach-copy = { $card } (encore { ticks })
coach-next-add = Ajoutez { $recipe } avec son +.
coach-place = tour { $tick }
coach-place-in-lane = tour { $tick }, atelier { $number }
coach-next-put = { $recipe } : glissez son + au { $place }.
coach-next-shift = Glissez { $job } au { $place }.
coach-next-remove = Retirez { $job }.
coach-next-choose = Donnez à { $job } la carte { $card } qui a encore { ticks }.

coach-turning-point-unknown = Tournant inconnu : ce niveau est trop dur pour le solveur.
coach-misstep-started = { $recipe } a démarré au tour { $tick }.
coach-misstep-nothing = Rien n’a été lancé au tour { $tick }.
coach-misstep-idle = Au tour { $tick }, un atelier a chômé.
coach-gave-up-par = Cela a coûté le par.
coach-gave-up-win = Cela a coûté la victoire.
