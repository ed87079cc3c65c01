forecast-joint-win = 、
forecast-joint-trouble = ：

forecast-wins = 第{ $tick }刻にクリア予定
forecast-under-par = 最短より{ $ticks }刻早い
forecast-at-par = 最短です
forecast-over-par = 最短より{ $ticks }刻遅い

forecast-nothing = 計画はまだ白紙
forecast-lacks = { $cards }が足りません
forecast-lacks-several = カードが{ $count }枚足りません
forecast-lacking = { $cards }
forecast-late = 「{ $recipe }」に遅れ
forecast-ends-late = 期限後の第{ $tick }刻に終わります
forecast-stuck = 「{ $recipe }」が行き詰まり

forecast-nothing-makes = 必要な{ $card }を作る作業がありません
forecast-twin-uses-up = 別の「{ $recipe }」で{ $card }がなくなります
forecast-other-uses-up = 「{ $recipe }」で{ $card }がなくなります
forecast-faded = { $card }は第{ $tick }刻に{ $fading ->
        [goes-out] 消えました
        [cools] 冷めました
        [flies-off] 飛び去りました
       *[wilts] しおれました
    }
forecast-will-fade = { $card }は第{ $tick }刻に{ $fading ->
        [goes-out] 消えます
        [cools] 冷めます
        [flies-off] 飛び去ります
       *[wilts] しおれます
    }
forecast-turned = { $card }は第{ $tick }刻に{ $into }に変わりました
forecast-will-turn = { $card }は第{ $tick }刻に{ $into }に変わります
forecast-out-of-step = { $card }と{ $other }が同時にそろいません
forecast-waits-for = { $card }を作る「{ $recipe }」が始まりません
forecast-no-time = 時間が残っていません
