# The words of a log's headings, calls and bets, by what they mean. Case, accents and spaces do not matter.
# Each list runs English, Spanish, Estonian, Russian and Chinese, the last in both scripts.
words:
  player: player p play plyr punto jugador j mängija mängijale игрок игрока п и р 闲 閒 閑 闲家 閒家 閑家 玩家
  banker: banker b bank bnk banco banca banquero pank panga pankur pankuri pangapidaja pangale банк банка банкир банкира банкер б в
    庄 莊 庄家 莊家
  tie: tie t tied egalite standoff empate igualdad viik ничья ничью н 和 和局 打和 平
  draw: draw  # a tie, or a hand's third card
  void: void voided misdeal cancelled canceled dead nogame nohand cancelada nulo nula anulado anulada tühine tühistatud kehtetu отмена
    отменена аннулирована аннулировано пересдача недействительна 作废 作廢 无效 無效 取消 废局 廢局
  pair: pair par pareja paar пара 对 對 对子 對子
  natural: natural naturaal натуральная 天牌 例牌
  card: card c carta naipe kaart kaardid карта карты 牌 手牌
  "1": 1 1st first 1a primera esimene 1я первая 一
  "2": 2 2nd second 2a segunda teine 2я вторая 二
  "3": 3 3rd third extra drawn hit lisakaart 3a tercera kolmas 3я третья 三 补 補
  total: total subtotal grandtotal sum score point pts value totales suma puntos kokku punktid итого итог всего очки
    合计 合計 总计 總計 小计 小計 点数 點數 点 點
  coup: coup deal jugada golpe jaotus jaotuse jagamine раздача раздачи сдача 局 口 铺 鋪
  hand: hand mano käsi käe рука 手
  round: round game ronda partida juego voor vooru mäng mängu раунд раунда игра игры 回合
  shoe: shoe sabot zapato kaardikast king kinga шуз шуза башмак сабо 靴 牌靴
  dealer: dealer croupier crupier repartidor diiler krupjee дилер дилера крупье 荷官 庄荷 莊荷
  table: table mesa laud laua стол стола 台 枱 檯 桌 赌台 賭枱 赌桌
  time: time timestamp createdat date hora fecha aeg kellaaeg kell kuupäev время дата 时间 時間 日期
  seat: seat box position patron customer asiento puesto plaza koht istekoht место бокс 座位 座
  winner: winner call called ganador võitja победитель 赢家 贏家 胜方 勝方 胜者
  result: result outcome decision final resultado tulemus результат исход 结果 結果 胜负 勝負 开牌 開牌
  status: status estado olek статус 状态 狀態
  win: win won winning gana ganancia võit võidab võitis выигрыш выиграл победа 赢 贏 胜 勝
  loss: loss lose lost push pierde kaotus проигрыш 输 輸
  bet: bet wager betting apuesta panus panuse ставка ставки 投注 下注 押注 押 买 買 注
  stake: stake staked wagered apostado 注码 注碼 本金
  kind: "on option type side spot tipo liik tüüp kellele тип вид на 类型 類型 区域 區域 项目 項目"
  amount: amount amt size importe monto cantidad summa suurus сумма размер 金额 金額 额 額
  returned: returned return payout payoff paid pay payment pago pagado premio devuelto retorno väljamakse makstud
    tagastatud tagastus выплата выплаты выплачено возврат 派彩 赔付 賠付 赔彩 返还 返還 支付
  net: net profit neto kasum прибыль 盈亏 盈虧
  number: "no n nr num number id name numero nombre nimi номер имя пп 姓名 号 號 数 數 编号 編號 序号 次"
  note: note comment remark nota comentario observaciones märkus märkused примечание комментарий 备注 備註
  filler: s of the out and de del la el al y 第 张 張 开 開

# The meanings that make a heading of each field. Where two columns could be one field, the earlier meaning wins.
fields:
  status: [status]
  winner: [winner, win hand, win kind, result, coup result, hand result, round result, win]
  bet: [bet kind, stake kind, bet, kind, bet number]
  stake: [stake, stake amount, bet amount, bet, amount, bet total]
  returned: [returned, returned amount, returned total, win amount, win, net, net win, win loss, result]
  coup: [coup, coup number, hand, hand number, round, round number, number]
  shoe: [shoe, shoe number]
  dealer: [dealer, dealer number]
  table: [table, table number]
  time: [time, bet time, coup time]
  seat: [seat, seat number, player number, player]
