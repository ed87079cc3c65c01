play-table = Table
play-spent = Rebut
play-recipes = Recettes
play-turnings = Cartes changeantes
play-goal = Objectif

play-tick = Tour
play-undo = Annuler
play-redo = Rétablir
play-reset = À zéro
play-hint = Indice
play-read-out = Lire la position
play-watching-par = Solution au par
play-watching = Spectateur
play-stop-watching = Arrêter
play-remix = Remixer
play-remix-spoils = L’éditeur montre comment gagner ce niveau au par. Cela compte comme un indice : une première ou une meilleure victoire sera notée « avec indice ».
play-remix-anyway = Remixer quand même
play-keep-playing = Continuer

play-new = Nouveau
play-next = À jouer
play-reserved = Au travail
play-on-table = Sur la table
play-in-stack = Dans la pile
play-chosen = Posez ici
play-choose = Choisir
play-start = Lancer
play-role-goal = objectif
play-long-run = Cette partie a atteint 2 000 événements. En ouvrir une neuve vide l’historique, sans toucher à la table.
play-fresh-run = Ouvrir une partie neuve

play-released = se libère
play-comes-back = revient
play-consumed = disparaît
play-used-up = coût
play-created = apparaît
play-made = produit
play-ribbon-released = Libre
play-ribbon-back = Retour

play-pile-consumed = { $copies }
play-pile-used-up = { $copies }
play-pile-faded = { $copies } ({ $fading ->
        [goes-out] éteinte
        [cools] refroidi
        [flies-off] envolées
       *[wilts] fin de vie
    })
play-nothing-spent = Rien au rebut pour l’instant.
play-all-spent = Au rebut : { $piles }.

play-workstation = Atelier
play-workstation-numbered = Atelier { $number }
play-chooser = { $label } : atelier { $number }
play-start-recipe = Lancer { $recipe }
play-lay-out = Préparer { $recipe }
play-would-make = { CARDS($cards, form: "un", capital: "yes") } en { ticks }
play-so-far = { $done } sur { $ticks }
play-promise = { $cards } au tour { $tick }
