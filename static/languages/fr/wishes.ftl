wishes-make = Faire un vœu

wishes-change = Autre vœu
wishes-see-all = Voir les vœux
wishes-next = Vœu suivant
wishes-see-star = Voir votre étoile
wishes-leave = Retour au niveau
wishes-par-plan = Votre plan au par
wishes-chosen = Votre vœu
wishes-granted = Exaucé
wishes-how = Un seul de ces vœux permet de le battre, et seulement avec un nouveau plan. Changez de vœu quand vous voulez : chacun garde sa table.
wishes-is-right = Ce vœu peut battre le par.
wishes-no-help = Avec ce vœu, rien ne bat le par.
wishes-ask-for-wish = L’Indice suivant révèle le bon vœu.
wishes-too-late = Ce vœu peut battre le par, mais pas d’ici.
wishes-came-true = Vœu exaucé
wishes-par-stands = Le par tient

wishes-invitation = Le par de { $par } est imbattable… à moins de changer une chose.
wishes-label = Vœu : { $wish }
wishes-right = Le vœu qui bat le par : { $wish }.
wishes-question = Saurez-vous gagner avant le tour { $par } ?
wishes-to-beat = Battre { $par }

wishes-another = { CARDS($card, form: "un") } en plus
wishes-another-detail = Vous en avez { $wished } au départ, au lieu de { $usual }.
wishes-ready = { CARDS($card, form: "un") } dès le départ
wishes-ready-detail = Déjà sur la table.
wishes-quicker = { $recipe } en accéléré
wishes-quicker-detail = Prend { ticks } au lieu de { $usual }.
wishes-workstation = un atelier en plus
wishes-workstation-detail = Vous en avez { $wished } au lieu de { $usual }.
wishes-longer = { $card } (+1 tour)
wishes-shorter = { $card } (−1 tour)
wishes-lasts-detail = Dure { ticks } au lieu de { $usual }.
wishes-becomes-detail = Devient { $card } après { ticks } au lieu de { $usual }.

wishes-star = { CARDS($goal, form: "un", capital: "yes") } au tour { $tick }, pour un par de { $par }. Une étoile se lève sur cette lampe.
wishes-too-slow = Gagné au tour { $tick }. Pour l’étoile, il faut le tour { $needed } au plus tard.
