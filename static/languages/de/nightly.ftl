nightly-title = Drei Versuche

nightly-par = Par ?
nightly-rules = Par ist der früheste Takt für einen Sieg, und hier ist es geheim. Plane und schau voraus, so viel du magst. Bis zum Sieg zu spielen kostet einen Versuch, und du erfährst nur, ob es Par war.
nightly-give-up = Aufgeben
nightly-confirm-giving-up = Aufgeben, Par zeigen
nightly-about-giving-up = Aufgeben ist endgültig. Es gibt Tipps und „Umbauen“ frei, und gewinnen kannst du trotzdem.
nightly-ordinary = Tipps und „Umbauen“ sind frei, und nichts kostet mehr einen Versuch.
nightly-no-hints = Tipps gibt es nach Par, nach dem dritten Versuch oder wenn du im Menü aufgibst.
nightly-first-pointer = Par ist hier geheim, du hast drei Versuche. Plane ein Rezept mit dem + daneben.
nightly-miss-is-free = Das zählt nicht als Versuch.
nightly-pointer = Par, der früheste Sieg, ist hier geheim. Glaubst du, du hast es? Dann „Los“.

nightly-sealed = Duell versiegelt
nightly-about-sealed = Die Partie aus dem Link würde Par verraten. Du siehst sie nach Par, nach dem dritten Versuch oder wenn du aufgibst.
nightly-nights = Nächte nach Versuchen
nightly-key = Nachträtsel: Versuche bis Par, × ohne Par

nightly-character-0 = Knospen
    .caption = Knospen
nightly-character-1 = Glut
    .caption = Glut
nightly-character-2 = der Wärter
    .caption = Wärter
nightly-character-3 = die Gezeiten
    .caption = Gezeiten
nightly-character-4 = das Boot
    .caption = Boot
nightly-character-5 = der Hafen
    .caption = Hafen
nightly-character-6 = die Wache
    .caption = Wache

nightly-night = { date-weekday }nacht: { $character }
nightly-tomorrow = Morgen Nacht: { $character }
nightly-deals = Gibt ein Rätsel für { date-weekday }nacht aus.
nightly-opening = Ziel: { CARDS($goal, form: "a") }. Par ist geheim, du hast { nightly-left }.

# Accusative.
nightly-left = { $left ->
        [3] drei Versuche
        [2] noch zwei Versuche
       *[1] noch einen Versuch
    }
nightly-you-have = Du hast { nightly-left }.
nightly-secret = Par ? Es ist geheim, du hast { nightly-left }
nightly-is-par = Das ist Par
nightly-is-late = Es geht noch schneller
nightly-warning = Das gewinnt und kostet Versuch { $try } von { $tries }.
nightly-par-was = Par ist { $par }.

nightly-cost = „Los“ kostet Versuch { $try } von { $tries }
nightly-cost-last = kostet den letzten Versuch
nightly-cost-no-sooner = nicht früher, kostet Versuch { $try }

nightly-try = { $try ->
        [1] 1. Versuch
        [2] 2. Versuch
       *[3] 3. Versuch
    }
nightly-no-par = Kein Par
nightly-row-late = Takt { $tick }. Es geht noch schneller.
nightly-row-par = Das ist Par.
nightly-row-unused = Ungenutzt
nightly-row-open = Noch offen

nightly-unspent = noch kein Versuch
nightly-made-par = Par im { $try ->
        [1] ersten
        [2] zweiten
       *[3] dritten
    } Versuch
nightly-ran-out = drei Siege, keiner mit Par
nightly-gave-up = { $try ->
        [0] ohne Versuch aufgegeben
        [1] nach einem Versuch aufgegeben
       *[2] nach zwei Versuchen aufgegeben
    }
nightly-numbered = Nacht { $number }
nightly-practice = eine Übungsnacht

nightly-day = { $day }; Nachträtsel: { $standing }
nightly-day-won = { $day }; Nachträtsel gewonnen: { $standing }
nightly-day-won-late = { $day }; Nachträtsel später gewonnen: { $standing }
