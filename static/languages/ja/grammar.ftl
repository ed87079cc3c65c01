sentence-gap = { "" }
part-gap = 、
clause-gap = 。
sentence = { $words }。
labelled = { $label }：{ $words }
quoted = 「{ $text }」
ticks = { $ticks }刻

cards-copies = { $card }×{ $count }
cards-several = { $card }×{ $count }
cards-together = { $list }

date-whole = { DATETIME($date, day: "numeric", month: "long", year: "numeric") }（{ DATETIME($date, weekday: "short") }）
date-caption = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }（{ DATETIME($date, weekday: "short") }）
date-short = { DATETIME($date, day: "numeric", month: "short") }（{ DATETIME($date, weekday: "short") }）
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-weekday = { DATETIME($date, weekday: "long") }
date-column = { DATETIME($date, weekday: "short") }
date-edited = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
