sharing-share = Ergebnis teilen
sharing-send = Senden
sharing-copy = Kopieren
sharing-send-picture = Bild senden
sharing-save-picture = Bild speichern
sharing-picture-sent = Bild gesendet.
sharing-cancelled = Nichts gesendet.
sharing-not-sent = Der Browser hat es nicht gesendet. Kopiere oder speichere es.
sharing-no-picture = Das Bild ließ sich nicht erstellen. Prüf deine Verbindung.
sharing-challenge = Duell
sharing-your-best = Dein bester Sieg
sharing-their-run = Partie aus dem Link
sharing-compare-runs = Vergleichen
sharing-show-theirs = Partie zeigen

sharing-with-run = Zum Duell fordern (mein Sieg in Takt { $tick })
sharing-sent-with-challenge = Gesendet, mit Duell.
sharing-sent = Gesendet, ohne Duell.
sharing-copied-with-challenge = In die Zwischenablage kopiert. Der Link enthält das Duell.
sharing-copied = In die Zwischenablage kopiert. Der Link enthält kein Duell.
sharing-saved-as = Gespeichert als { $name }.

sharing-message = Beacon Table, { $subject }: { $story }.
sharing-tick = Takt { $tick }
sharing-par = Par
sharing-hints = { $hints ->
        [0] ohne Tipp
        [1] mit einem Tipp
       *[other] mit { $hints } Tipps
    }
sharing-won = Gewonnen, { sharing-hints }.
sharing-picture = Die Küste und die Lichter von „{ $title }“: { $story }

sharing-match = Schaff Takt{ "\u00A0" }{ $tick }
sharing-beat = Schlag Takt{ "\u00A0" }{ $tick }
sharing-checked = Die Partie aus dem Link wurde hier nachgespielt. Sie gewinnt in Takt { $tick }.
sharing-checked-par = Die Partie aus dem Link wurde hier nachgespielt. Sie gewinnt in Takt { $tick }, mit Par.
sharing-spoiler-quicker = Sie ist schneller als deine, daher zählt Ansehen als Tipp.
sharing-spoiler = Achtung: Sie verrät eine Lösung, daher zählt Ansehen als Tipp.
sharing-beaten = Duell gewonnen: Takt { $tick } ist geschlagen.
sharing-matched = Gleichstand im Duell: Takt { $tick }.
sharing-stands = Im Duell bleibt Takt { $tick } unerreicht.
sharing-refused = Das Duell in diesem Link ist unbrauchbar. { $cause } Das Rätsel selbst ist heil.
sharing-run-damaged = Die Partie ist abgeschnitten oder beschädigt.
sharing-run-too-large = Die Partie ist zu groß.
sharing-run-newer = Die Partie stammt aus einer neueren Version von Beacon Table.
sharing-run-does-not-win = Die Partie gewinnt dieses Rätsel nicht.
