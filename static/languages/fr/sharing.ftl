sharing-share = Partager
sharing-send = Envoyer
sharing-copy = Copier
sharing-send-picture = Envoyer l’image
sharing-save-picture = Enregistrer l’image
sharing-picture-sent = Image envoyée.
sharing-cancelled = Rien n’a été envoyé.
sharing-not-sent = Ce navigateur a refusé l’envoi. Copiez ou enregistrez plutôt.
sharing-no-picture = Impossible de créer l’image. Vérifiez votre connexion.
sharing-challenge = Défi
sharing-your-best = Votre meilleure victoire
sharing-their-run = Sa partie
sharing-compare-runs = Comparer
sharing-show-theirs = Voir sa partie

sharing-with-run = Lancer un défi avec ma victoire au tour { $tick }
sharing-sent-with-challenge = Envoyé, avec le défi.
sharing-sent = Envoyé, sans défi.
sharing-copied-with-challenge = Copié dans le presse-papiers. Le lien contient le défi.
sharing-copied = Copié dans le presse-papiers. Le lien est sans défi.
sharing-saved-as = Enregistré sous { $name }.

sharing-message = Beacon Table, { $subject } : { $story }.
sharing-tick = tour { $tick }
sharing-par = au par
sharing-hints = { $hints ->
        [0] sans indice
        [1] avec un indice
       *[other] avec { $hints } indices
    }
sharing-won = Gagné { sharing-hints }.
sharing-picture = La côte et les lumières du niveau « { $title } » : { $story }

sharing-match = Égaler { $tick }{ "\u00A0" }{ $tick ->
        [one] tour
       *[other] tours
    }
sharing-beat = Battre { $tick }{ "\u00A0" }{ $tick ->
        [one] tour
       *[other] tours
    }
sharing-checked = La partie de ce lien a été rejouée ici. Elle gagne au tour { $tick }.
sharing-checked-par = La partie de ce lien a été rejouée ici. Elle gagne au tour { $tick } : c’est le par.
sharing-spoiler-quicker = Elle est plus rapide que la vôtre : la voir compte comme un indice.
sharing-spoiler = Attention, elle dévoile une solution : la voir compte comme un indice.
sharing-beaten = Vous avez battu le défi du tour { $tick }.
sharing-matched = Vous avez égalé le défi du tour { $tick }.
sharing-stands = Le défi du tour { $tick } tient toujours.
sharing-refused = Le défi de ce lien est inutilisable. { $cause } Le niveau, lui, est intact.
sharing-run-damaged = Sa partie est tronquée ou abîmée.
sharing-run-too-large = Sa partie est trop longue.
sharing-run-newer = Sa partie vient d’une version plus récente de Beacon Table.
sharing-run-does-not-win = Sa partie ne gagne pas ce niveau.
