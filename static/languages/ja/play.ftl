play-table = 場
play-spent = 捨て札
play-recipes = レシピ
play-turnings = 変わるカード
play-goal = 目標

play-tick = 進める
play-undo = 取消
play-redo = 復元
play-reset = 最初へ
play-hint = ヒント
play-read-out = 局面を読み上げる
play-watching-par = 最短を見学中
play-watching = 見学中
play-stop-watching = 見学をやめる
play-remix = アレンジ
play-remix-spoils = エディタには、このステージの最短の手順が表示されます。ヒント扱いになるため、このあとの初クリアや記録更新は「ヒントあり」になります。
play-remix-anyway = それでもアレンジ
play-keep-playing = プレイを続ける

play-new = 新
play-next = 次
play-reserved = 作業中
play-on-table = 場
play-in-stack = 作業台
play-chosen = ここに置く
play-choose = 選ぶ
play-start = 開始
play-role-goal = 目標
play-long-run = イベントが2,000件に達しました。仕切り直すと、場はそのままで取消の履歴だけが消えます。
play-fresh-run = 仕切り直す

play-released = 返却
play-comes-back = 戻る
play-consumed = 消費
play-used-up = なくなる
play-created = 生成
play-made = できる
play-ribbon-released = 返却
play-ribbon-back = 戻り

play-pile-consumed = 消費した{ $copies }
play-pile-used-up = なくなった{ $copies }
play-pile-faded = { $fading ->
        [goes-out] 消えた
        [cools] 冷めた
        [flies-off] 飛び去った
       *[wilts] しおれた
    }{ $copies }
play-nothing-spent = 捨て札はまだありません。
play-all-spent = 捨て札：{ $piles }。

play-workstation = 作業台
play-workstation-numbered = 作業台{ $number }
play-chooser = { $label }：作業台{ $number }
play-start-recipe = { $recipe }を開始
play-lay-out = 「{ $recipe }」のカードを並べる
play-would-make = { ticks }で{ $cards }
play-so-far = { $done }/{ $ticks }刻
play-promise = 第{ $tick }刻に{ $cards }
