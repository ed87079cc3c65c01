reply-played-to = 第{ $tick }刻まで実行しました。「取消」で戻せます。
reply-rewound = 第{ $tick }刻へ巻き戻しました。
reply-jobs-are-back = その先の作業は計画に戻りました。
reply-reset = 最初に戻りました。「取消」で元に戻せます。
reply-at-workstation = 場所は作業台{ $number }です。
reply-duplicate = 同じ識別子のイベントがすでにあるため、無視しました。
reply-it-needs = まだ{ $cards }が足りません。
reply-recipe-needs = 「{ $recipe }」にはまだ{ $cards }が必要です。
reply-laid-out-already = 「{ $recipe }」はもう並んでいて、開始できます。
reply-won-by-then = その刻にはもうクリアです。実行するか、前の刻を見ましょう。
reply-time-up-by-then = その刻には時間切れです。前の刻を見ましょう。
reply-all-busy = 空いている作業台がありません。
reply-removed = 「{ $recipe }」を計画から外しました。
reply-cleared = 計画を消しました。「取消」で戻せます。
reply-no-further = そちらへは、もう動かせません。
reply-plan-is-full = 計画がいっぱいです。作業を外しましょう。
reply-plan-is-empty = まずレシピの＋で、作業を計画に入れましょう。
reply-nothing-starts = 始められる作業が計画にありません。
reply-now = 今は第{ $tick }刻です。
reply-paused = 第{ $tick }刻で止めました。
reply-only-watched = これは見学した作業です。「最初へ」から自分で計画しましょう。
reply-opened = 控えを場に開きました。「取消」で元の場に戻れます。
reply-watching = 最初から見学します。自分の場は残っています。
reply-stopped-watching = 自分の場に戻りました。

reply-undid = { reply-deed }を取り消しました。
reply-redid = { reply-deed }を復元しました。
reply-deed = { $deed ->
        [move] カードの移動
        [start] 作業の開始
        [tick] 1刻分
        [ahead] 操作と、そこまでに進めた刻
        [play] 計画の実行
        [edit] 計画の変更
        [rewind] 巻き戻し
        [reset] 「最初へ」
        [open] 控えを開く操作
       *[step] 直前の操作
    }

reply-aimed = カードの行き先は{ $number ->
        [0] 作業台
       *[other] 作業台{ $number }
    }です。
reply-placed = { $cards }を{ $number ->
        [0] 作業台
       *[other] 作業台{ $number }
    }に置きました。
reply-taken = { $cards }を場に戻しました。
reply-ready = 「{ $recipe }」を開始できます。

reply-when = 第{ $tick }刻に
reply-when-late = 期限後の第{ $tick }刻に
reply-recipe-does = 「{ $recipe }」は{ reply-work }{ $made }を作ります。
reply-job-does = 「{ $recipe }」は{ reply-work }{ $when }{ $made }を作ります。
reply-work = { $has ->
        [workers] { $workers }の力を借りて、
        [parts] { $parts }を使って、
       *[both] { $workers }の力を借り、{ $parts }を使って、
    }
reply-job-did = 「{ $recipe }」は{ reply-work }{ $when }{ $made }を作りました。
reply-job-is-held = 「{ $recipe }」は第{ $tick }刻まで保留で、{ $when }{ $made }を作ります。
reply-job-waits = 「{ $recipe }」は第{ $tick }刻まで{ $cards }を待ち、{ $when }{ $made }を作ります。
reply-job-will-make = 「{ $recipe }」で{ $when }{ $made }ができます。
reply-job-is-stuck = 「{ $recipe }」も行き詰まり：{ $why }。
reply-job-is-blocked = 「{ $recipe }」は、行き詰まった作業を待っています。
reply-job-is-needless = 「{ $recipe }」は不要です。始まる前にクリアします。

reply-by-tick = 第{ $tick }刻の様子：{ $story }
reply-made = 「{ $recipe }」で{ $made }ができました
reply-made-gap = 。
reply-made-and-freed = 「{ $recipe }」で{ $made }ができ、{ $freed }が戻りました。
reply-going = 「{ $recipe }」はあと{ ticks }
reply-tick-going = 第{ $tick }刻：{ $jobs }。
reply-tick-idle = 作業のないまま、第{ $tick }刻が過ぎました。
reply-tick-ahead-idle = 前の刻から作業はありません。
reply-faded = { $card }が{ $fading ->
        [goes-out] 消えました
        [cools] 冷めました
        [flies-off] 飛び去りました
       *[wilts] しおれました
    }。
reply-turned = { $card }が{ $into }に変わりました。
reply-would-win = これで目標に届きます。
reply-would-miss = 時間切れになります。
reply-won = 目標達成です。
reply-missed = 時間切れです。
