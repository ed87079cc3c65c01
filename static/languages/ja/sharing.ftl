sharing-share = 結果を共有
sharing-send = 送る
sharing-copy = コピー
sharing-send-picture = 画像を送る
sharing-save-picture = 画像を保存
sharing-picture-sent = 画像を送りました。
sharing-cancelled = 何も送っていません。
sharing-not-sent = このブラウザでは送れませんでした。コピーか保存をお試しください。
sharing-no-picture = 画像を作れませんでした。通信状況を確かめてください。
sharing-challenge = 挑戦状
sharing-your-best = 自己ベスト
sharing-their-run = 相手のプレイ
sharing-compare-runs = プレイを比べる
sharing-show-theirs = 相手のプレイを見る

sharing-with-run = { $tick }刻のプレイを挑戦状にする
sharing-sent-with-challenge = 挑戦状つきで送りました。
sharing-sent = 挑戦状なしで送りました。
sharing-copied-with-challenge = 挑戦状つきでコピーしました。
sharing-copied = 挑戦状なしでコピーしました。
sharing-saved-as = { $name }として保存しました。

sharing-message = Beacon Table「{ $subject }」：{ $story }。
sharing-tick = 第{ $tick }刻
sharing-par = 最短
sharing-hints = { $hints ->
        [0] ヒントなし
        [1] ヒント1回
       *[other] ヒント{ $hints }回
    }
sharing-won = { sharing-hints }でクリア。
sharing-picture = 「{ $title }」の海岸と明かり：{ $story }

sharing-match = { $tick }刻に{ "\u200B" }並ぶ
sharing-beat = { $tick }刻を{ "\u200B" }切る
sharing-checked = リンクのプレイを再現しました。第{ $tick }刻にクリアしています。
sharing-checked-par = リンクのプレイを再現しました。最短の第{ $tick }刻にクリアしています。
sharing-spoiler-quicker = あなたより早いので、見るとヒント扱いになります。
sharing-spoiler = ネタバレ：解き方がわかるので、見るとヒント扱いになります。
sharing-beaten = 挑戦状の{ $tick }刻を切りました。
sharing-matched = 挑戦状の{ $tick }刻に並びました。
sharing-stands = 挑戦状の{ $tick }刻には、まだ届きません。
sharing-refused = このリンクの挑戦状は使えません。{ $cause }ステージはそのまま遊べます。
sharing-run-damaged = プレイが途中で切れているか、壊れています。
sharing-run-too-large = プレイのデータが大きすぎます。
sharing-run-newer = 新しい版のBeacon Tableでのプレイです。
sharing-run-does-not-win = そのプレイでは、このステージをクリアできません。
