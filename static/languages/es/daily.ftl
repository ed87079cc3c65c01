daily-dealing = Repartiendo cartas…
daily-calendar = Calendario
daily-earlier = Antes
daily-later = Después
daily-no-more = Por ahí no hay más retos.
daily-about = Ambos retos se complican durante la semana, y cada noche tiene sus propias cartas que se transforman. Un día suma a tu racha si ganas uno de los dos y lo empezaste ese día o antes.
daily-key-counts = suma a la racha
daily-key-late = ganado después
daily-key-half-played = a medias
daily-key-missed = perdido
daily-record = Tu historial
daily-margins-name = Días, por turnos sobre el par
daily-practice = Práctica

daily-new-deal = Otra mano
daily-another = Otro más
daily-difficulty = Dificultad

daily-name = Día
nightly-name = Noche

daily-none = Ese día no tiene reto
nightly-none = Esa noche no tiene reto
daily-todays = Reto de{ "\u00A0" }hoy
nightly-tonights = Esta noche
daily-tab = Reto del día
nightly-tab = Reto de la noche
daily-tab-done = hecho
daily-tab-given-up = abandonado
daily-about-tab = Un nivel corto, con el par a la vista
nightly-about-tab = Un nivel más difícil: tres intentos y un par secreto
daily-play-today = Jugar el reto de hoy
nightly-play-tonight = Jugar el de esta noche
daily-play-that-day = Jugar el de ese día
nightly-play-that-day = Jugar el de esa noche
daily-finish = Seguir { DATETIME($date, day: "numeric") }{ "\u00A0" }{ DATETIME($date, month: "short") }

daily-day-half-played = a medias
daily-day-won = ganado
daily-day-won-late = ganado después de su día
daily-day-missed = perdido

daily-streak = Racha: { $days ->
        [one] { $days }{ "\u00A0" }día
       *[other] { $days }{ "\u00A0" }días
    }.
daily-at-par = Al par
daily-over-par = { ticks } más
daily-not-won = Sin ganar
daily-days-played = Días jugados
daily-current-streak = Racha
daily-longest-streak = Mejor racha
daily-percent = { $percent }{ "\u00A0" }%

daily-gentle = fácil
daily-medium = media
daily-hard = difícil
daily-deals-gentle = Reparte un nivel fácil.
daily-deals-medium = Reparte un nivel medio.
daily-deals-hard = Reparte un nivel difícil.

daily-date-malformed = La fecha se escribe AAAA-MM-DD, como 2027-03-09.
daily-date-out-of-range = Los retos van del { $first } al { $last }.
daily-date-no-month = No existe el mes { $month }: van del 1 al 12.
daily-date-no-day = No existe el día { $day } en ese mes, que tiene { $days } días.
