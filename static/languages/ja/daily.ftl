daily-dealing = カードを配っています…
daily-calendar = カレンダー
daily-earlier = 前へ
daily-later = 次へ
daily-no-more = その先に日替わりはありません。
daily-about = 昼の部も夜の部も週末ほど難しく、夜の部には曜日ごとの「変わるカード」が登場します。その日までに始めたどちらかをクリアすると、連続記録に数えられます。
daily-key-counts = 連続記録の対象
daily-key-late = 後日クリア
daily-key-half-played = 途中
daily-key-missed = 未クリア
daily-record = これまでの記録
daily-margins-name = 昼の部：最短との差
daily-practice = 練習

daily-new-deal = 新しく{ "\u200B" }配る
daily-another = もう1問
daily-difficulty = 難しさ

daily-name = 昼の部
nightly-name = 夜の部

daily-none = 昼の部がない日
nightly-none = 夜の部がない日
daily-todays = 今日の{ "\u200B" }昼の部
nightly-tonights = 今日の{ "\u200B" }夜の部
daily-tab = 昼の部
nightly-tab = 夜の部
daily-tab-done = 済み
daily-tab-given-up = 降参
daily-about-tab = 最短がわかっている、短めのステージ
nightly-about-tab = 秘密の最短にチャンス3回で挑む、難しいステージ
daily-play-today = 今日の昼の部へ
nightly-play-tonight = 今日の夜の部へ
daily-play-that-day = その日の昼の部へ
nightly-play-that-day = その日の夜の部へ
daily-finish = { DATETIME($date, day: "numeric", month: "numeric") }の{ "\u200B" }続き

daily-day-half-played = 途中
daily-day-won = クリア
daily-day-won-late = 後日クリア
daily-day-missed = 未クリア

daily-streak = 連続記録{ $days }日。
daily-at-par = 最短クリア
daily-over-par = ＋{ ticks }
daily-not-won = 未クリア
daily-days-played = 遊んだ日数
daily-current-streak = 連続記録
daily-longest-streak = 最長記録
daily-percent = { $percent }％

daily-gentle = やさしい
daily-medium = ふつう
daily-hard = 難しい
daily-deals-gentle = やさしいステージを配ります。
daily-deals-medium = ふつうのステージを配ります。
daily-deals-hard = 難しいステージを配ります。

daily-date-malformed = 日付は2027-03-09のように、年-月-日の形で書きます。
daily-date-out-of-range = 日替わりは{ $first }から{ $last }までです。
daily-date-no-month = { $month }月はありません。月は1から12までです。
daily-date-no-day = その月は{ $days }日までで、{ $day }日はありません。
