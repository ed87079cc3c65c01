plan-timeline = 予定表
plan-play = 計画を実行

plan-play-in-short = 実行
plan-pause = 停止
plan-clear = 計画を消す
plan-job-tools = 選択中の作業
plan-earlier = 早める
plan-later = 遅らせる
plan-up = 上へ
plan-down = 下へ
plan-takes = 使うもの
plan-free = 待たない
plan-remove = 外す
plan-done = 完了
plan-deadline = 期限
plan-playhead = 予定表の針

plan-now = 今
plan-looking-ahead = 先読み中
plan-would-rewind = ここで離すと巻き戻し
plan-back-to-now = 今に戻る

plan-waits = 待ち
plan-held = 保留
plan-late = 遅れ
plan-how-to-move = 矢印キーで動かし、Deleteで外します。

plan-clock = 第{ $tick }刻／全{ $deadline }刻
plan-rewind-to = 第{ $tick }刻へ巻き戻す
plan-playhead-ahead = 第{ $tick }刻、先読み中
plan-playhead-now = 第{ $tick }刻、今

plan-add = 「{ $recipe }」を計画に入れる
plan-duration = { ticks }かかります。
plan-would-start = 第{ $tick }刻に始まります。
plan-would-start-in-lane = 作業台{ $number }で第{ $tick }刻に始まります。
plan-would-not-start = 始められないか、ほかの作業が行き詰まります。

plan-job = 作業：{ $job }
plan-lane = 作業台{ $number }
plan-span = 第{ $from }刻から第{ $to }刻まで
plan-is-done = 完了
plan-is-running = 作業中
plan-is-planned = 計画済み
plan-is-held = 計画済みで保留中
plan-is-stuck = 行き詰まり：{ $why }
plan-is-blocked = 行き詰まった作業のあとで順番待ち
plan-is-needless = 不要
plan-is-late = 期限に遅れる
plan-is-hinted = ヒントが示す次の作業
plan-is-possible = 計画に入れた場合

plan-gap-held = 第{ $tick }刻まで保留
plan-gap-waits = { $cards }待ち
plan-held-until = 「{ $recipe }」は第{ $tick }刻まで保留
plan-waits-until = 「{ $recipe }」は第{ $tick }刻まで{ $cards }待ち
plan-use-copy = 残り{ ticks }の{ $card }を使う
plan-feeds-selected = 選択中の作業に{ $cards }を渡します。
plan-waits-for-selected = 選択中の作業からの{ $cards }を待ちます。

plan-life = { $card }：第{ $from }刻から第{ $to }刻まで、使われずに場にあります。
plan-life-lost = { $card }：第{ $from }刻から第{ $to }刻まで使われず、そこで{ $fading ->
        [goes-out] 消えます
        [cools] 冷めます
        [flies-off] 飛び去ります
       *[wilts] しおれます
    }。
plan-band = { $card }の移り変わり
plan-instant = 第{ $tick }刻
plan-at-work = うち{ $spells }は作業中
plan-spell = 第{ $from }～{ $to }刻
plan-more-bands = 入りきらない帯が{ $count }本あります。カードをつかむか、その作業を選ぶと見られます。
