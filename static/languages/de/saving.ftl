saving-heading = Dein Fortschritt
saving-export = Export
saving-import = Import
saving-erase = Löschen
saving-confirm-erase = Ja, alles löschen
saving-cancel-erase = Alles behalten
saving-dismiss = Schließen

saving-export-title = Beacon Table Spielstand
saving-erase-question = Alle Partien, Anläufe, Siege und Serien, deine eigenen Rätsel und deine Einstellungen löschen? Jede andere Kopie des Spiels auf dieser Website nutzt sie mit und verliert sie auch. Das ist endgültig.
saving-not-erased = Nichts wurde gelöscht.
saving-unreadable = Der Browser konnte die Datei nicht lesen.
saving-may-be-evicted = Bleibst du lange weg, löscht der Browser vielleicht deinen Fortschritt. Mit „Export“ in den Einstellungen sicherst du ihn.

saving-is-kept = Deine Partien, Siege und Rätsel sind nur in diesem Browser gespeichert. Ein Import ergänzt sie.
saving-is-not-kept = Dieser Browser behält deinen Fortschritt nicht. Exportiere ihn, bevor du gehst.
saving-erased = Alles wurde gelöscht.
saving-partly-erased = Der Browser ließ nicht alles löschen. Lösch die Daten dieser Website in seinen Einstellungen.
saving-downloaded = { $name } wurde heruntergeladen.
saving-not-downloaded = Der Browser hat das Herunterladen verweigert.

saving-denied = Dieser Browser erlaubt kein Speichern. Du kannst spielen, doch wenn du gehst, ist dein Fortschritt weg.
saving-full = Dein letzter Fortschritt ist nicht gespeichert: Der Speicher des Browsers ist voll. Exportiere ihn, um ihn zu behalten.
saving-damaged = Ein Teil deines Spielstands ist beschädigt und unverändert beiseitegelegt. Der Rest ist geladen.
saving-newer = Ein Teil deines Spielstands stammt aus einer neueren Version und ist unverändert beiseitegelegt. Der Rest ist geladen.
saving-level-changed = Das Rätsel hat sich seit deiner letzten Partie geändert und beginnt neu. Ein Sieg bleibt dir.

saving-offered = { $file } ist ein Spielstand, kein Rätsel. „Import“ fügt ihn deinem Fortschritt hinzu.
saving-not-a-level = { $file } lässt sich nicht als Rätsel öffnen. { $cause }
saving-not-imported = { $file } wurde nicht importiert, alles bleibt, wie es war. { $cause }
saving-merged = { $file } wurde mit deinem Fortschritt vereint.
saving-partly-merged = { $file } wurde nur zum Teil gespeichert, der Speicher ist voll. Behalte die Datei.
saving-nothing-new = Alle Ergebnisse, Partien und Entwürfe darin waren schon hier.

saving-taken = Übernommen: { $list }.
saving-results = { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
saving-drafts = { $count ->
        [one] { $count } Entwurf
       *[other] { $count } Entwürfe
    }
saving-runs = { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }

saving-attempted = Dein Tisch bleibt, und unter „Anläufe“ gibt es Neues. Das betrifft: { $list }.
saving-tried = Auch die Versuche aus der Datei zählen. Das betrifft: { $list }.
saving-in-wish = einen Wunsch in { $title }
saving-in-daily = das Tagesrätsel von { date-whole }
saving-in-nightly = das Nachträtsel von { date-whole }
saving-in-link = ein Rätsel aus einem Link
saving-more = noch { $count } mehr

saving-copied = Anders als dein Entwurf, daher daneben abgelegt: { $list }.

saving-set-aside = Unlesbar und unverändert beiseitegelegt: { $list }.
saving-no-such-record = { $key } (gehört in keinen Spielstand)
saving-missing-field = { $key } (das Feld { $field } fehlt)
saving-unknown-field = { $key } (unbekanntes Feld { $field })
saving-wrong-field = { $key } (falsche Art von Wert in { $field })
saving-wrong-record = { $key } (hat nicht die Form eines Eintrags)
