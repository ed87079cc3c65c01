help-title = 刻のしくみ
help-planning = ＋で作業を計画に入れ、予定表の上でドラッグして動かします。場には針の指す刻が映ります。手でカードを動かすと、先にそこまでの計画が実行されます。
help-turning = 寿命が来ると別のものに変わるカードもあり、その様子は帯でわかります。作業中は寿命が減らず、帯は斜線になります。
help-two-ways = 「はじめの明かり」の2通り
help-watching-is-a-hint = 見学するとヒント扱いになります。
help-open-first-light = 「はじめの明かり」を開く
help-technical = 詳しいしくみ
help-order-heading = 1刻に起こることの順序
help-event-log = イベントの記録
help-about-events = 操作はすべて固有の識別子を持つイベントで、新しい順に並びます。同じ識別子の2度目は無視されるので、刻が二重に進むことはありません。
help-no-events = まだイベントはありません。操作をするとここに並びます。
help-send-again = 再送
help-earlier-events = 前のイベントを見る

help-time = 時間は「進める」を押したときだけ、1刻ずつたちます。カードの移動やレシピの開始に時間はかかりません。
help-recipes = レシピの丸いカードは戻り、四角いカードはなくなります。目盛りの数は、かかる刻数です。

help-on-time = 間に合う例
    .watch = 間に合う手順を見学
    .first = 先に「栽培」を開始。2刻のうち1刻進みます。
    .second = 花ができます。「花灯し」を開始。
    .third = 灯籠ができて、クリア。
help-late = 遅れる例
    .watch = 遅れる手順を見学
    .first = 何も動きません。そのあと「栽培」を開始。
    .second = 「栽培」が2刻のうち1刻進みます。
    .third = 花はできても灯籠がなく、時間切れ。

help-order-ageing = 寿命のあるカードは、作業中でなければ寿命が1減ります。尽きると場を去るか、次のカードに変わります。
help-order-work = 作業中のレシピが1刻進みます。終わると消費のカードはなくなり、返却と生成のカードが場に出ます。
help-order-win = 目標のカードがすべてそろい、どれも作業中でなければクリアです。
help-order-miss = そうでなく、この刻が期限なら時間切れです。

help-applied = 適用
help-rejected = 却下
help-duplicate = 重複
help-event-place = カード{ $numbers }を置く
help-event-take = カード{ $numbers }を戻す
help-event-start = 開始
help-event-tick = 進める
help-event-reset = 最初へ
help-event-rewind = 第{ $tick }刻へ巻き戻し
help-event-undo = 取消
help-event-redo = 復元
