nightly-title = チャンスは3回

nightly-par = 最短？
nightly-rules = 最短とは、クリアできるいちばん早い刻のこと。ここではそれが秘密です。計画や先読みは何度でもどうぞ。クリアまで実行するとチャンスを1回使い、最短だったかどうかだけがわかります。
nightly-give-up = 降参する
nightly-confirm-giving-up = 降参して最短を見る
nightly-about-giving-up = 降参は取り消せません。ヒントとアレンジが使えるようになり、クリアまで遊ぶこともできます。
nightly-ordinary = ヒントとアレンジが使えます。もう何度遊んでもチャンスは減りません。
nightly-no-hints = ヒントは、最短を出すか、チャンスを使い切るか、メニューから降参すると使えます。
nightly-first-pointer = 最短は秘密、チャンスは3回。レシピの＋で計画を。
nightly-miss-is-free = チャンスは減りません。
nightly-pointer = ここでは最短の刻が秘密です。これだと思ったら「実行」を押しましょう。

nightly-sealed = 未開封の{ "\u200B" }挑戦状
nightly-about-sealed = 友だちのプレイを見ると最短がわかってしまいます。最短を出すか、チャンスを使い切るか、降参すると開きます。
nightly-nights = 夜の部：最短までの回数
nightly-key = 夜の部：最短までの回数（×は最短ならず）

nightly-character-0 = つぼみ
    .caption = つぼみ
nightly-character-1 = 火種
    .caption = 火種
nightly-character-2 = 灯台守
    .caption = 灯台守
nightly-character-3 = 潮
    .caption = 潮
nightly-character-4 = 船
    .caption = 船
nightly-character-5 = 港
    .caption = 港
nightly-character-6 = 夜明かし
    .caption = 夜明かし

nightly-night = { date-weekday }の夜：{ $character }
nightly-tomorrow = 明日の夜：{ $character }
nightly-deals = { date-weekday }の夜の部を配ります。
nightly-opening = 目標は{ $goal }。最短は秘密で、{ nightly-left }です。

nightly-left = { $left ->
        [3] チャンスは3回
        [2] チャンスはあと2回
       *[1] チャンスはあと1回
    }
nightly-you-have = { nightly-left }です。
nightly-secret = 最短？それは秘密で、{ nightly-left }
nightly-is-par = これが最短です
nightly-is-late = もっと早くできます
nightly-warning = クリアになり、チャンス{ $tries }回のうち{ $try }回目を使います。
nightly-par-was = 最短は第{ $par }刻です。

nightly-cost = チャンスを使用（{ $try }/{ $tries }）
nightly-cost-last = 最後のチャンスを使用
nightly-cost-no-sooner = 更新ならず、{ $try }回目を使用

nightly-try = { $try ->
        [1] 1回目
        [2] 2回目
       *[3] 3回目
    }
nightly-no-par = 最短ならず
nightly-row-late = 第{ $tick }刻。もっと早くできます。
nightly-row-par = これが最短です。
nightly-row-unused = 未使用
nightly-row-open = これから

nightly-unspent = チャンス未使用
nightly-made-par = { $try ->
        [1] 1回目
        [2] 2回目
       *[3] 3回目
    }で最短
nightly-ran-out = 3回クリア、最短ならず
nightly-gave-up = { $try ->
        [0] チャンスを使わず降参
        [1] 1回目のあと降参
       *[2] 2回目のあと降参
    }
nightly-numbered = 第{ $number }夜
nightly-practice = 練習の夜

nightly-day = { $day }。夜の部：{ $standing }
nightly-day-won = { $day }。夜の部クリア：{ $standing }
nightly-day-won-late = { $day }。夜の部後日クリア：{ $standing }
