saving-heading = Votre progression
saving-export = Exporter
saving-import = Importer
saving-erase = Effacer
saving-confirm-erase = Oui, tout effacer
saving-cancel-erase = Tout garder
saving-dismiss = Fermer

saving-export-title = Sauvegarde Beacon Table
saving-erase-question = Effacer vos parties, tentatives, victoires et séries, vos propres niveaux et vos réglages ? Toute autre copie du jeu sur ce site les partage, et les perdra aussi. C’est définitif.
saving-not-erased = Rien n’a été effacé.
saving-unreadable = Le navigateur n’a pas pu le lire.
saving-may-be-evicted = Ce navigateur peut effacer votre progression après une longue absence. Exporter, dans les Réglages, en fait une copie bien à vous.

saving-is-kept = Vos parties, victoires et niveaux ne sont enregistrés que dans ce navigateur. Importer les complète.
saving-is-not-kept = Ce navigateur ne garde pas votre progression. Exportez-la avant de partir.
saving-erased = Tout a été effacé.
saving-partly-erased = Le navigateur a refusé de tout effacer. Supprimez les données de ce site dans ses paramètres.
saving-downloaded = { $name } est dans vos téléchargements.
saving-not-downloaded = Le navigateur a refusé le téléchargement.

saving-denied = Ce navigateur refuse le stockage. Vous pouvez jouer, mais votre progression sera perdue à votre départ.
saving-full = Le stockage du navigateur est plein : votre progression récente n’est pas enregistrée. Exportez-la pour la garder.
saving-damaged = Une partie de votre sauvegarde est abîmée. Elle est mise de côté telle quelle, et le reste est chargé.
saving-newer = Une partie de votre sauvegarde vient d’une version plus récente. Elle est mise de côté telle quelle, et le reste est chargé.
saving-level-changed = Ce niveau a changé depuis votre dernière partie : il repart à zéro. Toute victoire reste acquise.

saving-offered = { $file } est une sauvegarde, pas un niveau. Importer l’ajoute à votre progression.
saving-not-a-level = Impossible d’ouvrir { $file } comme un niveau. { $cause }
saving-not-imported = Le fichier { $file } n’a pas été importé, et rien n’a changé. { $cause }
saving-merged = Le fichier { $file } a été fusionné avec votre progression.
saving-partly-merged = Le stockage est plein : le fichier { $file } n’est enregistré qu’en partie. Conservez-le.
saving-nothing-new = Il n’apportait aucun résultat, partie ni brouillon de plus.

saving-taken = Import : { $list }.
saving-results = { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
saving-drafts = { $count ->
        [one] { $count } brouillon
       *[other] { $count } brouillons
    }
saving-runs = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }

saving-attempted = Votre table ne change pas, et de nouvelles Tentatives vous attendent dans : { $list }.
saving-tried = Les essais du fichier comptent aussi, dans : { $list }.
saving-in-wish = un vœu du niveau « { $title } »
saving-in-daily = la donne du jour du { DATETIME($date, day: "numeric", first: "1er", month: "long", year: "numeric") }
saving-in-nightly = la donne de nuit du { DATETIME($date, day: "numeric", first: "1er", month: "long", year: "numeric") }
saving-in-link = un niveau reçu par lien
saving-more = { $count } de plus

saving-copied = Versions différentes de vos brouillons, gardées à côté : { $list }.

saving-set-aside = Données illisibles, mises de côté telles quelles : { $list }.
saving-no-such-record = { $key } (une sauvegarde n’a pas de telle entrée)
saving-missing-field = { $key } (il manque le champ { $field })
saving-unknown-field = { $key } (le champ { $field } est inconnu)
saving-wrong-field = { $key } ({ $field } contient une valeur du mauvais type)
saving-wrong-record = { $key } (cela n’a pas la forme d’une entrée)
