file-empty = Die Datei ist leer.
file-too-many-kibibytes = Zu groß: Erlaubt sind { $most } KiB.
file-too-many-mebibytes = Zu groß: Erlaubt sind { $most } MiB.
file-not-text = Zeile { $line } ist kein Unicode-Text. Speichere die Datei als UTF-8.
file-rich-text = Das ist formatierter Text (RTF). Speichere ihn als reinen Text.
file-binary = Das ist kein Text, sondern eine andere Art Datei, etwa ein Bild.
file-newer = Das stammt aus einer neueren Version von Beacon Table.
file-more-faults = Und noch { $count } mehr.
file-not-a-link = Das ist kein Rätsel-Link: Nach #/play/ fehlt der Code.
file-damaged-link = Der Link ist abgeschnitten oder beschädigt. Lass ihn dir neu schicken und kopiere ihn ganz.

file-broken = JSON-Fehler in Zeile { $line }, Spalte { $column }: { $cause }.
file-ends-too-soon = Die Datei endet zu früh
file-curly-quotes = Text braucht gerade doppelte Anführungszeichen
file-backticks = Die Markdown-Zeichen ``` müssen weg oder auf eigenen Zeilen stehen
file-wide-digit = Eine Zahl braucht die einfachen Ziffern 0 bis 9
file-special-space = Hier steht ein geschütztes oder sonst besonderes Leerzeichen; ersetze es durch ein einfaches
file-comment = JSON erlaubt keine Kommentare
file-other-text = Das ist anderer Text, denn eine JSON-Datei beginnt mit { "{" }
file-no-value = Ein Wert fehlt, oder das Komma vor dieser Klammer ist zu viel
file-no-comma = Ein Komma oder die passende schließende Klammer fehlt
file-no-colon = Auf den Schlüssel muss ein Doppelpunkt folgen
file-bare-key = Ein Schlüssel braucht doppelte Anführungszeichen
file-text-after-end = Nach der letzten Klammer steht noch Text
file-bad-escape = Was auf den umgekehrten Schrägstrich folgt, kennt JSON nicht
file-bad-number = So schreibt man in JSON keine Zahl
file-break-in-text = Ein Anführungszeichen fehlt, oder der Text enthält einen Zeilenumbruch oder Tabulator
file-bad-value = Das ist kein JSON-Wert, und Text braucht doppelte Anführungszeichen

file-in = In { $place }: { $cause }
file-place-top = der Datei
file-place-recipe = Rezept { $number }
file-place-card = Eintrag { $number } von "cards"
file-place-event = Ereignis { $number }

file-wrong-shape = Erwartet: { $wanted ->
        [object] Schlüssel und Werte in { "{ }" }
        [list] eine Liste in [ ]
       *[text] Text in Anführungszeichen
    }. Gefunden: { $found ->
        [object] Schlüssel und Werte
        [list] eine Liste
        [text] Text
        [number] eine Zahl
       *[word] { $found }
    }.
file-long-list = Das sind { $count } { fault-things }, erlaubt sind 100.000.
file-too-many-keys = Zu viele Schlüssel: Erlaubt sind 100.000.
file-not-whole = { $typed } ist keine ganze Zahl.
file-half-escape = Eine \u-Sequenz ist nur ein halbes Zeichen.
file-no-such-format = Hier muss { $latest ->
        [1] 1
        [2] 1 oder 2
       *[other] eine Zahl von 1 bis { $latest }
    } stehen.
file-unknown-key = Der Schlüssel { $key } ist unbekannt. Am ähnlichsten ist { $nearest }.
file-repeated-key = Der Schlüssel { $key } kommt doppelt vor.
file-missing-key = Der Schlüssel { $key } fehlt.
file-turns-in-format-one = In Format 1 kann sich keine Karte wandeln. Mit "format": 2 geht es.
file-level-for-save = Das ist ein Rätsel, kein Spielstand. Öffne es im Editor.
