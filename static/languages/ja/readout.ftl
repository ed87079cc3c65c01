readout-clock-stopped = 作業中は寿命が減りません。
readout-wanted = 選択中の作業で使います。

readout-on-table = 場
readout-in-stack = { $number ->
        [0] 作業台の上
       *[other] 作業台{ $number }の上
    }
readout-reserved = 「{ $recipe }」で作業中
readout-copies = { $count }枚
readout-life = 残り{ ticks }
readout-then = その後は{ $card }

readout-made-by = 作るレシピ：{ $recipes }。
readout-used-by = 使うレシピ：{ $recipes }。
readout-in-goal = 目標のひとつです。
readout-turns = 使わずに{ ticks }たつと{ $card }に変わります。
readout-unused = 使うレシピはありません。

readout-takes = 「{ $recipe }」は{ ticks }かかります。
readout-releases = { $cards }を使い、返却します。
readout-gives-back = { $cards }は戻ります。
readout-consumes = { $cards }を消費します。
readout-uses-up = { $cards }はなくなります。
readout-creates = { $cards }を生成します。
readout-makes = { $cards }ができます。
readout-lasts = { $card }の寿命は{ ticks }です。
readout-ready = 開始できます。
readout-running = 作業中です。
readout-lacks = { $cards }が足りません。

readout-made = 達成
readout-in-use = 作業中
readout-not-made = 未達成
readout-some-made = { $wanted }枚中{ $made }枚
readout-more-in-use = ほかに作業中あり
readout-due = 第{ $tick }刻にできる予定

readout-not-started = { $recipes }が未開始です。
readout-will-fade = この刻で{ $cards }が{ $fading ->
        [goes-out] 消えます
        [cools] 冷めます
        [flies-off] 飛び去ります
       *[wilts] しおれます
    }。
readout-would-fade = 次の刻には{ $cards }が{ $fading ->
        [goes-out] 消えます
        [cools] 冷めます
        [flies-off] 飛び去ります
       *[wilts] しおれます
    }。

readout-clock = { plan-clock }、{ $standing ->
        [ahead] 先読み中
        [won] クリア
        [missed] 時間切れ
       *[playing] プレイ中
    }。
readout-goal = 目標：{ $parts }。
readout-goal-part = { $card }は{ $state }
readout-workstation = { $number ->
        [0] 作業台
       *[other] 作業台{ $number }
    }：{ $state }。
readout-idle = 空き
readout-holding = { $cards }が置かれています
readout-fleeting = 残り{ ticks }の{ $card }
readout-table = 場：{ $cards }。
readout-can-start = 開始できるレシピ：{ $recipes }。
readout-nothing = なし
