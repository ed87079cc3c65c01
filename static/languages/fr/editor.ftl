editor-brief = Modifiez ce niveau, le solveur le jugera.
editor-unknown-draft = Ce navigateur n’a aucun brouillon à cette adresse : voici un nouveau niveau. Un brouillon reste dans le navigateur qui l’a créé. Pour le transmettre, utilisez « Partager le lien ».
editor-deleted-draft = Le niveau de cette adresse a été supprimé : en voici un nouveau. Vous pouvez le récupérer sur votre étagère.
editor-new-level = Nouveau niveau
editor-clear = Partir de rien
editor-undo = Annuler
editor-redo = Rétablir
editor-play-test = Tester
editor-mend-first = Corrigez d’abord les erreurs signalées.

editor-back = Retour à l’éditeur
editor-the-level = Le niveau
editor-title = Titre
editor-deadline = Échéance
editor-workstations = Ateliers
editor-table = Cartes sur la table
editor-goal = Objectif
editor-successors = Cartes nées d’une autre
editor-about-cards = Appuyez sur une carte pour régler son nom, sa durée et son image.
editor-recipes = Recettes
editor-about-recipes = Une recette démarre quand la pile contient exactement les cartes qu’elle libère et consomme. Les cartes libérées reviennent.
editor-name = Nom
editor-ticks = Tours
editor-releases = Libère
editor-consumes = Consomme
editor-creates = Crée
editor-remove-recipe = Retirer la recette
editor-new-recipe = Écrire une recette
editor-take-from-book = Prendre dans le livre
editor-book = Le livre de recettes
editor-find-recipe = Chercher par nom ou par carte
editor-taken = Dans votre niveau
editor-add-cards = Ajouter des cartes
editor-find-card = Chercher ou nommer
editor-add-by-name = Ajouter ce nom
editor-done = Terminé
editor-no-cards = Aucune carte.
editor-about-lifetime = Une carte à durée limitée se fane ou se transforme après ce nombre de tours hors d’une recette. Laissez vide pour qu’elle se conserve.
editor-lifetime = Durée
editor-becomes = Devient
editor-nothing = Rien : elle se fane
editor-picture = Image
editor-own-picture = L’habituelle
editor-emblem = Emblème
editor-mark = Marque
editor-about-mark = La marque, d’une ou deux lettres, orne le coin de la carte ou son emblème.
editor-picture-needs-turning = Cette image n’apparaît que dans un niveau où une carte se transforme, ou dont une recette libère une carte fugace. D’ici là, c’est un emblème.
editor-words-are-true = Toujours vrai
editor-clear-words = Effacer les textes
editor-words = Textes pour le joueur
editor-brief-field = Consigne, affichée avant de jouer
editor-hint-field = Piste, affichée avec le premier indice
editor-insight-field = Explication, affichée après une victoire au par
editor-verdict = Verdict
editor-about-faults = Chacune est signalée près de son champ. Le solveur cherchera ensuite le par.
editor-meanwhile = Vous pouvez continuer en attendant.
editor-impossible = Aucun plan n’atteint l’objectif à temps. Repoussez l’échéance, ou ajoutez des cartes.
editor-unknown = Le solveur a atteint sa limite. Impossible de dire si l’on peut gagner.
editor-share = Partager le lien
editor-save-file = Enregistrer le fichier
editor-open-file = Ouvrir un fichier
editor-shelf = Votre étagère
editor-shelf-is-empty = Rien encore. Chaque niveau que vous modifiez sera rangé ici.
editor-shelf-travels = Ces niveaux sont inclus quand vous exportez, dans les Réglages.
editor-untitled = Sans titre
editor-open-now = ouvert
editor-rename = Renommer
editor-new-name = Nouveau nom
editor-duplicate = Dupliquer
editor-delete = Supprimer
editor-confirm-delete = Oui, supprimer
editor-cancel-delete = Le garder
editor-deleted = Supprimés
editor-restore = Récupérer

editor-starter-title = Mon niveau
editor-recipe = Recette { $number }
editor-copy-of = { $title } (copie)

editor-added = Ajout : { $cards }.
editor-removed = Carte retirée : { $card }.
editor-renamed = La carte { $old } s’appelle désormais { $new }, partout.
editor-name-taken = Ce niveau a déjà une carte nommée { $card }.
editor-added-recipe = Recette ajoutée : { $recipe }.
editor-removed-recipe = Recette retirée : { $recipe }.
editor-details-left = Durée et aspect retirés aussi pour { $cards }.
editor-deadline-set = L’échéance passe au tour { $tick }.
editor-twisted = Variante appliquée. Vous pouvez l’annuler.
editor-words-cleared = Textes effacés. Annuler vous les rend.
editor-undid = Modification annulée.
editor-redid = Modification rétablie.
editor-nothing-to-undo = Rien à annuler.
editor-nothing-to-redo = Rien à rétablir.
editor-followed = Voici le dernier état enregistré du brouillon.
editor-was-deleted = Le niveau a été supprimé : en voici un nouveau. Vous pouvez le récupérer sur votre étagère.
editor-no-name = Donnez d’abord un nom à la carte.
editor-no-room-for-cards = Plus de place : la limite est ici de { $most } cartes.
editor-no-room-for-names = Plus de place : la limite est de { $most } noms de carte.
editor-no-room-for-recipes = Plus de place : la limite est de { $most } recettes.

editor-faults-to-mend = { $faults ->
        [one] { $faults } erreur
       *[other] { $faults } erreurs
    } à corriger
editor-solving = Calcul…
editor-see-why = { $headline } · Pourquoi ?

editor-about-recipe = { $stack } pour obtenir { $made }, en { ticks }
editor-take = Prendre { $recipe }
editor-lay = Poser { $cards } sur la table
editor-aim-for = Ajouter { $card } à l’objectif
editor-add = Ajouter { $card }
editor-remove = Retirer { $card }
editor-remove-of-several = Retirer { $card } ×{ $count }
editor-press-to-add = Appuyez sur une carte pour l’ajouter.
editor-enter-adds = Entrée ajoute { $card }.
editor-enter-adds-new = Entrée ajoute { $card }, une carte de votre invention.
editor-no-recipes-found = Aucune recette n’a ce nom ni cette carte.
editor-recipes-found = { $recipes ->
        [one] { $recipes } recette
       *[other] { $recipes } recettes
    }.
editor-details-of = Détails de la carte { $card }
editor-no-such-picture = Aucune image ne s’appelle { $name } : cette carte porte donc un emblème.

editor-ask-about-words = La variante a changé le problème. { $count ->
        [one] Votre { $words } est-elle toujours vraie ?
       *[other] Vos { $words } sont-elles toujours vraies ?
    }
editor-word-brief = consigne
editor-word-hint = piste
editor-word-insight = explication

editor-not-kept = Ce navigateur ne garde pas votre brouillon. Enregistrez-le dans un fichier.
editor-is-shelved = Rangé sur votre étagère. Vous pouvez aussi déposer un fichier de niveau sur la page.
editor-will-be-shelved = Dès la première retouche, ce niveau ira sur votre étagère. Vous pouvez aussi déposer un fichier de niveau sur la page.
editor-duplicated = { $title } rejoint l’étagère.
editor-deleted-for-now = Niveau { $title } supprimé. Il reste récupérable { $days } jours.
editor-restored = { $title } retrouve l’étagère.
editor-gone-in = Perdu pour de bon dans { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
