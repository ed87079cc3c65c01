rejection-already-won = Partie déjà gagnée. Annulez, reculez ou repartez à zéro.
rejection-deadline-passed = L’échéance est passée. Annulez, reculez ou repartez à zéro.
rejection-no-cards = La liste des cartes à déplacer est vide.
rejection-repeated-card = La carte { $number } figure deux fois.
rejection-unknown-card = Il n’y a pas de carte { $number }.
rejection-unknown-workstation = Il n’y a pas d’atelier { $number }.
rejection-reserved = { $recipe } réserve { CARDS($card, form: "le") } jusqu’au tour { $tick }.
rejection-consumed = La carte { $card }, consommée, a quitté le jeu.
rejection-wilted = La carte { $card } a fait son temps et quitté le jeu.
rejection-already-in-stack = Cette pile contient déjà { CARDS($card, form: "le") }.
rejection-already-on-table = { CARDS($card, form: "le", capital: "yes") } { AGREEMENT($card) ->
        [many] sont
       *[one] est
    } déjà sur la table.
rejection-stack-full = Pas plus de { $most } cartes par pile.
rejection-running = { $recipe } occupe cet atelier jusqu’au tour { $tick }.
rejection-empty-stack = La pile est vide. Mettez des cartes à l’atelier.
rejection-unknown-tick = Il n’y a pas de tour { $tick } où revenir.
rejection-nothing-to-undo = Rien à annuler.
rejection-nothing-to-redo = Rien à rétablir.

rejection-lacking = { $recipe } : ajoutez { $lacking }.
rejection-extra = { $recipe } : ôtez { $extra }.
rejection-lacking-and-extra = { $recipe } : ajoutez { $lacking }, ôtez { $extra }.
