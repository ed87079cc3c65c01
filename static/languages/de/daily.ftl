daily-dealing = Es wird gemischt …
daily-calendar = Kalender
daily-earlier = Früher
daily-later = Später
daily-no-more = Dort gibt es keine Tagesrätsel mehr.
daily-about = Beide Rätsel werden im Lauf der Woche schwerer, und jede Nacht der Woche hat eigene Karten, die sich wandeln. Ein Tag zählt zur Serie, wenn du eines gewinnst, das du spätestens an diesem Tag begonnen hast.
daily-key-counts = zählt zur Serie
daily-key-late = später gewonnen
daily-key-half-played = begonnen
daily-key-missed = verpasst
daily-record = Deine Bilanz
daily-margins-name = Tage nach Takten über Par
daily-practice = Übung

daily-new-deal = Neue Karten
daily-another = Noch eins
daily-difficulty = Stufe

daily-name = Tag
nightly-name = Nacht

daily-none = Kein Tagesrätsel für dieses Datum
nightly-none = Kein Nachträtsel für dieses Datum
daily-todays = Heutiges Rätsel
nightly-tonights = Heute Nacht
daily-tab = Tagesrätsel
nightly-tab = Nachträtsel
daily-tab-done = geschafft
daily-tab-given-up = aufgegeben
daily-about-tab = Ein kurzes Rätsel mit bekanntem Par
nightly-about-tab = Ein schwereres Rätsel: drei Versuche, geheimes Par
daily-play-today = Zum Tagesrätsel
nightly-play-tonight = Zum Nachträtsel
daily-play-that-day = Zum Rätsel jenes Tages
nightly-play-that-day = Zum Rätsel jener Nacht
daily-finish = { DATETIME($date, day: "numeric", month: "numeric") } beenden

daily-day-half-played = begonnen
daily-day-won = gewonnen
daily-day-won-late = später gewonnen
daily-day-missed = verpasst

daily-streak = Serie:{ "\u00A0" }{ $days ->
        [one] { $days }{ "\u00A0" }Tag
       *[other] { $days }{ "\u00A0" }Tage
    }.
daily-at-par = Mit Par
daily-over-par = { $ticks } über Par
daily-not-won = Kein Sieg
daily-days-played = Spieltage
daily-current-streak = Serie
daily-longest-streak = Längste Serie
daily-percent = { $percent }{ "\u00A0" }%

daily-gentle = leicht
daily-medium = mittel
daily-hard = schwer
daily-deals-gentle = Gibt ein leichtes Rätsel aus.
daily-deals-medium = Gibt ein mittleres Rätsel aus.
daily-deals-hard = Gibt ein schweres Rätsel aus.

daily-date-malformed = Ein Datum hat die Form JJJJ-MM-TT, etwa 2027-03-09.
daily-date-out-of-range = Tagesrätsel gibt es von { $first } bis { $last }.
daily-date-no-month = Es gibt keinen Monat { $month }, nur 1 bis 12.
daily-date-no-day = Es gibt keinen Tag { $day }: Dieser Monat hat { $days } Tage.
