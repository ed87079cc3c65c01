editor-brief = Ändere das Rätsel, und der Löser prüft es.
editor-unknown-draft = Unter dieser Adresse hat der Browser keinen Entwurf, daher hier ein neues Rätsel. Ein Entwurf bleibt in dem Browser, in dem er entstand. Weitergeben kannst du ihn mit „Link teilen“.
editor-deleted-draft = Das Rätsel unter dieser Adresse wurde gelöscht, daher hier ein neues. Im Regal kannst du es zurückholen.
editor-new-level = Neues Rätsel
editor-clear = Leer beginnen
editor-undo = Zurück
editor-redo = Vor
editor-play-test = Testen
editor-mend-first = Behebe erst die markierten Fehler.

editor-back = Zum Editor
editor-the-level = Das Rätsel
editor-title = Titel
editor-deadline = Frist
editor-workstations = Werkbänke
editor-table = Karten auf dem Tisch
editor-goal = Ziel
editor-successors = Karten, die durch Wandel entstehen
editor-about-cards = Wähl eine Karte für Name, Lebensdauer und Bild.
editor-recipes = Rezepte
editor-about-recipes = Der Stapel eines Rezepts enthält genau die Karten, die es freigibt und verbraucht. Freigegebene kommen zurück.
editor-name = Name
editor-ticks = Takte
editor-releases = Gibt frei
editor-consumes = Verbraucht
editor-creates = Erzeugt
editor-remove-recipe = Rezept entfernen
editor-new-recipe = Neues Rezept
editor-take-from-book = Aus dem Buch nehmen
editor-book = Das Rezeptbuch
editor-find-recipe = Nach Name oder Karte suchen
editor-taken = Im Rätsel
editor-add-cards = Karten hinzufügen
editor-find-card = Suchen oder benennen
editor-add-by-name = Hinzufügen
editor-done = Fertig
editor-no-cards = Noch keine Karten.
editor-about-lifetime = Nach so vielen Takten außerhalb eines Rezepts welkt die Karte oder wandelt sich. Bleibt das Feld leer, hält sie ewig.
editor-lifetime = Lebensdauer
editor-becomes = Wird zu
editor-nothing = Nichts: Sie welkt
editor-picture = Bild
editor-own-picture = Das übliche
editor-emblem = Wappen
editor-mark = Kürzel
editor-about-mark = Das Kürzel: ein, zwei Buchstaben für die Ecke der Karte oder ihr Wappen.
editor-picture-needs-turning = Dieses Bild erscheint nur, wenn sich im Rätsel eine Karte wandelt oder ein Rezept eine flüchtige freigibt. Bis dahin steht dort ein Wappen.
editor-words-are-true = Stimmt noch
editor-clear-words = Texte leeren
editor-words = Texte zum Rätsel
editor-brief-field = Aufgabe, vor dem Spiel
editor-hint-field = Wink, beim ersten Tipp
editor-insight-field = Erkenntnis, nach einem Sieg mit Par
editor-verdict = Urteil
editor-about-faults = Jeder ist an seinem Feld markiert. Danach sucht der Löser Par.
editor-meanwhile = Du kannst derweil weitermachen.
editor-impossible = Kein Plan schafft das Ziel in der Frist. Gib mehr Zeit oder mehr Karten.
editor-unknown = Der Löser ist an seine Grenze gestoßen. Ob das Rätsel lösbar ist, bleibt offen.
editor-share = Link teilen
editor-save-file = Als Datei speichern
editor-open-file = Datei öffnen
editor-shelf = Dein Regal
editor-shelf-is-empty = Noch leer. Jedes Rätsel, das du bearbeitest, landet hier.
editor-shelf-travels = „Export“ in den Einstellungen sichert auch dein Regal.
editor-untitled = Ohne Titel
editor-open-now = geöffnet
editor-rename = Umbenennen
editor-new-name = Neuer Name
editor-duplicate = Kopieren
editor-delete = Löschen
editor-confirm-delete = Ja, löschen
editor-cancel-delete = Behalten
editor-deleted = Gelöscht
editor-restore = Zurückholen

editor-starter-title = Mein Rätsel
editor-recipe = Rezept { $number }
editor-copy-of = { $title } (Kopie)

editor-added = Hinzugefügt: { $cards }.
editor-removed = Entfernt: { $card }.
editor-renamed = { $old } heißt jetzt überall { $new }.
editor-name-taken = Hier gibt es schon eine Karte namens { $card }.
editor-added-recipe = Rezept { $recipe } hinzugefügt.
editor-removed-recipe = Rezept { $recipe } entfernt.
editor-details-left = Auch Lebensdauer und Aussehen sind entfernt: { $cards }.
editor-deadline-set = Die Frist ist jetzt Takt { $tick }.
editor-twisted = Kniff eingebaut. „Zurück“ macht es rückgängig.
editor-words-cleared = Texte geleert. „Zurück“ holt sie wieder.
editor-undid = Letzte Änderung zurückgenommen.
editor-redid = Änderung wiederhergestellt.
editor-nothing-to-undo = Es gibt nichts zurückzunehmen.
editor-nothing-to-redo = Es gibt nichts wiederherzustellen.
editor-followed = So wurde der Entwurf zuletzt gespeichert.
editor-was-deleted = Das Rätsel wurde gelöscht, daher hier ein neues. Im Regal kannst du es zurückholen.
editor-no-name = Gib der Karte erst einen Namen.
editor-no-room-for-cards = Kein Platz: Hier gehen höchstens { $most } Karten.
editor-no-room-for-names = Kein Platz: Es gehen höchstens { $most } Kartennamen.
editor-no-room-for-recipes = Kein Platz: Es gehen höchstens { $most } Rezepte.

editor-faults-to-mend = { $faults } Fehler zu beheben
editor-solving = Wird gelöst …
editor-see-why = { $headline } · Warum?

editor-about-recipe = { $stack } → { $made }, { ticks }
editor-take = { $recipe } übernehmen
editor-lay = Auf den Tisch: { $cards }
editor-aim-for = Ins Ziel: { $card }
editor-add = { $card } hinzufügen
editor-remove = { $card } entfernen
editor-remove-of-several = { $card } ×{ $count } entfernen
editor-press-to-add = Wähl eine Karte, um sie hinzuzufügen.
editor-enter-adds = Enter fügt { $card } hinzu.
editor-enter-adds-new = Enter fügt { $card } als eigene neue Karte hinzu.
editor-no-recipes-found = Kein Rezept heißt so oder hat diese Karte.
editor-recipes-found = { $recipes ->
        [one] { $recipes } Rezept.
       *[other] { $recipes } Rezepte.
    }
editor-details-of = Angaben zur Karte { $card }
editor-no-such-picture = Ein Bild namens { $name } gibt es nicht, daher zeigt die Karte ein Wappen.

editor-ask-about-words = Der Kniff hat das Rätsel verändert. { $count ->
        [one] Stimmt
       *[other] Stimmen
    } { $words } noch?
editor-word-brief = die Aufgabe
editor-word-hint = der Wink
editor-word-insight = die Erkenntnis

editor-not-kept = Dieser Browser behält deinen Entwurf nicht. Speichere ihn als Datei.
editor-is-shelved = Liegt im Regal. Du kannst auch eine Rätseldatei auf die Seite ziehen.
editor-will-be-shelved = Mit der ersten Änderung kommt es ins Regal. Du kannst auch eine Rätseldatei auf die Seite ziehen.
editor-duplicated = { $title } liegt nun im Regal.
editor-deleted-for-now = { $title } ist gelöscht, lässt sich aber { $days } Tage lang zurückholen.
editor-restored = { $title } liegt wieder im Regal.
editor-gone-in = Endgültig weg in { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }
