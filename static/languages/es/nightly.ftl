nightly-title = Tres intentos

nightly-par = ¿Par?
nightly-rules = El par es el primer turno en que se puede ganar este nivel, y aquí es secreto. Planea y mira el futuro cuanto quieras. Jugar hasta ganar gasta un intento, y solo sabrás si fue el par.
nightly-give-up = Rendirse
nightly-confirm-giving-up = Rendirse y ver el par
nightly-about-giving-up = Rendirse no tiene vuelta atrás. Tendrás pistas y Adaptar, y aún podrás jugar hasta ganar.
nightly-ordinary = Ya tienes pistas y Adaptar, y nada de lo que juegues gasta intentos.
nightly-no-hints = Tendrás pistas cuando logres el par, agotes los intentos o te rindas en el menú.
nightly-first-pointer = El par es secreto y tienes tres intentos. Planea una receta con su +.
nightly-miss-is-free = No gastaste ningún intento.
nightly-pointer = El par, la victoria más rápida, es secreto. Si crees tenerlo, pulsa Jugar.

nightly-sealed = Desafío sellado
nightly-about-sealed = Su partida delataría el par. Se abrirá cuando logres el par, agotes los intentos o te rindas.
nightly-nights = Noches, por intentos
nightly-key = noche: intentos hasta el par, o × si no se logró

nightly-character-0 = los Brotes
    .caption = Brotes
nightly-character-1 = las Brasas
    .caption = Brasas
nightly-character-2 = el Farero
    .caption = Farero
nightly-character-3 = la Marea
    .caption = Marea
nightly-character-4 = el Barco
    .caption = Barco
nightly-character-5 = el Puerto
    .caption = Puerto
nightly-character-6 = la Vigilia
    .caption = Vigilia

nightly-night = Noche del { date-weekday }: { $character }
nightly-tomorrow = Mañana por la noche: { $character }
nightly-deals = Reparte una noche de { date-weekday }.
nightly-opening = Haz { CARDS($goal, form: "un") }. El par es secreto y tienes { nightly-left }.

nightly-left = { $left ->
        [3] 3 intentos
        [2] 2 intentos más
       *[1] 1 intento más
    }
nightly-you-have = Tienes { nightly-left }.
nightly-secret = ¿Par? Es secreto, y tienes { nightly-left }
nightly-is-par = Es el par
nightly-is-late = Se puede ganar antes
nightly-warning = Ganarás y gastarás el intento { $try } de { $tries }.
nightly-par-was = El par es { $par }.

nightly-cost = gastando el intento { $try } de { $tries }
nightly-cost-last = gastando tu último intento
nightly-cost-no-sooner = sin mejora, con el intento { $try }

nightly-try = { $try ->
        [1] Intento 1
        [2] Intento 2
       *[3] Intento 3
    }
nightly-no-par = Sin el par
nightly-row-late = Turno { $tick }. Se puede ganar antes.
nightly-row-par = Es el par.
nightly-row-unused = Sin usar
nightly-row-open = Por jugar

nightly-unspent = ningún intento gastado
nightly-made-par = par al { $try ->
        [1] primer
        [2] segundo
       *[3] tercer
    } intento
nightly-ran-out = tres victorias, ninguna al par
nightly-gave-up = { $try ->
        [0] abandono sin intentos
        [1] abandono tras el primer intento
       *[2] abandono tras el segundo intento
    }
nightly-numbered = noche { $number }
nightly-practice = noche de práctica

nightly-day = { $day }; noche: { $standing }
nightly-day-won = { $day }; noche ganada: { $standing }
nightly-day-won-late = { $day }; noche ganada después de su día: { $standing }
