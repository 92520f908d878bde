# The built-in bets, in the language of language.py. Their titles and sentences are in locales/en.po.
bets:
  player:
    tiers:
      - {name: win, pays: 1, when: [{winner: [player]}]}
      - {name: tie, pays: 0, when: [{winner: [tie]}]}
  banker:
    tiers:
      - {name: six, pays: 1, when: [{winner: [banker], banker: {total: [6]}}]}
      - {name: three_card_7, pays: 1, when: [{winner: [banker], banker: {total: [7], cards: [3]}}]}
      - {name: win, pays: 1, when: [{winner: [banker]}]}
      - {name: tie, pays: 0, when: [{winner: [tie]}]}
  tie:
    tiers:
      - {name: win, pays: 8, when: [{winner: [tie]}]}
  player_pair:
    tiers:
      - {name: win, pays: 11, when: [{player: {pair: true}}]}
  banker_pair:
    tiers:
      - {name: win, pays: 11, when: [{banker: {pair: true}}]}
  either_pair:
    tiers:
      - {name: win, pays: 5, when: [{either: {pair: true}}]}
  perfect_pair:
    tiers:
      - {name: win, pays: 25, when: [{either: {pair: true, suited: true}}]}
  small:
    tiers:
      - {name: win, pays: "1.5", when: [{cards: [4]}]}
  big:
    tiers:
      - {name: win, pays: "0.54", when: [{cards: [5, 6]}]}
  player_bonus:
    tiers:
      - {name: natural, pays: 1, when: [{winner: [player], player: {natural: true}}]}
      - {name: by_4, pays: 1, when: [{winner: [player], margin: [4]}]}
      - {name: by_5, pays: 2, when: [{winner: [player], margin: [5]}]}
      - {name: by_6, pays: 4, when: [{winner: [player], margin: [6]}]}
      - {name: by_7, pays: 6, when: [{winner: [player], margin: [7]}]}
      - {name: by_8, pays: 10, when: [{winner: [player], margin: [8]}]}
      - {name: by_9, pays: 30, when: [{winner: [player], margin: [9]}]}
      - {name: natural_tie, pays: 0, when: [{winner: [tie], both: {natural: true}}]}
  banker_bonus:
    tiers:
      - {name: natural, pays: 1, when: [{winner: [banker], banker: {natural: true}}]}
      - {name: by_4, pays: 1, when: [{winner: [banker], margin: [4]}]}
      - {name: by_5, pays: 2, when: [{winner: [banker], margin: [5]}]}
      - {name: by_6, pays: 4, when: [{winner: [banker], margin: [6]}]}
      - {name: by_7, pays: 6, when: [{winner: [banker], margin: [7]}]}
      - {name: by_8, pays: 10, when: [{winner: [banker], margin: [8]}]}
      - {name: by_9, pays: 30, when: [{winner: [banker], margin: [9]}]}
      - {name: natural_tie, pays: 0, when: [{winner: [tie], both: {natural: true}}]}
  dragon_7:
    tiers:
      - {name: win, pays: 40, when: [{winner: [banker], banker: {total: [7], cards: [3]}}]}
  panda_8:
    tiers:
      - {name: win, pays: 25, when: [{winner: [player], player: {total: [8], cards: [3]}}]}
  lucky_6:
    tiers:
      - {name: two_cards, pays: 12, when: [{winner: [banker], banker: {total: [6], cards: [2]}}]}
      - {name: three_cards, pays: 20, when: [{winner: [banker], banker: {total: [6], cards: [3]}}]}
  small_tiger:
    tiers:
      - {name: win, pays: 22, when: [{winner: [banker], banker: {total: [6], cards: [2]}}]}
  big_tiger:
    tiers:
      - {name: win, pays: 50, when: [{winner: [banker], banker: {total: [6], cards: [3]}}]}
  tiger_tie:
    tiers:
      - {name: win, pays: 35, when: [{both: {total: [6]}}]}
  tiger_pair:
    tiers:
      - {name: twin, pays: 100, when: [{twins: true}]}
      - {name: double, pays: 20, when: [{both: {pair: true}}]}
      - {name: single, pays: 4, when: [{either: {pair: true}}]}
  tie_0:
    tiers:
      - {name: win, pays: 150, when: [{both: {total: [0]}}]}
  tie_1:
    tiers:
      - {name: win, pays: 215, when: [{both: {total: [1]}}]}
  tie_2:
    tiers:
      - {name: win, pays: 225, when: [{both: {total: [2]}}]}
  tie_3:
    tiers:
      - {name: win, pays: 200, when: [{both: {total: [3]}}]}
  tie_4:
    tiers:
      - {name: win, pays: 120, when: [{both: {total: [4]}}]}
  tie_5:
    tiers:
      - {name: win, pays: 110, when: [{both: {total: [5]}}]}
  tie_6:
    tiers:
      - {name: win, pays: 45, when: [{both: {total: [6]}}]}
  tie_7:
    tiers:
      - {name: win, pays: 45, when: [{both: {total: [7]}}]}
  tie_8:
    tiers:
      - {name: win, pays: 80, when: [{both: {total: [8]}}]}
  tie_9:
    tiers:
      - {name: win, pays: 80, when: [{both: {total: [9]}}]}
  super_6:
    tiers:
      - {name: win, pays: 12, when: [{winner: [banker], banker: {total: [6]}}]}
  lucky_7:
    tiers:
      - {name: two_cards, pays: 6, when: [{winner: [player], player: {total: [7], cards: [2]}}]}
      - {name: three_cards, pays: 15, when: [{winner: [player], player: {total: [7], cards: [3]}}]}
  small_lucky_7:
    tiers:
      - {name: win, pays: 15, when: [{winner: [player], player: {total: [7], cards: [2]}}]}
  big_lucky_7:
    tiers:
      - {name: win, pays: 30, when: [{winner: [player], player: {total: [7], cards: [3]}}]}
  super_lucky_7:
    tiers:
      - {name: four_cards, pays: 30, when: [{player: {total: [7]}, banker: {total: [6]}, cards: [4]}]}
      - {name: five_cards, pays: 40, when: [{player: {total: [7]}, banker: {total: [6]}, cards: [5]}]}
      - {name: six_cards, pays: 100, when: [{player: {total: [7]}, banker: {total: [6]}, cards: [6]}]}
  ox_6:
    tiers:
      - {name: win, pays: 40, when: [{winner: [player], player: {total: [6], cards: [3]}}]}
  kill_the_ox:
    tiers:
      - name: win
        pays: 30
        when:
          - {banker: {total: [7], cards: [3]}, winner: [player, tie]}
          - {player: {total: [6], cards: [3]}, winner: [banker, tie]}
  bad_beat:
    tiers:
      - name: win
        pays: 50
        when:
          - {winning: {natural: true, total: [9]}, losing: {natural: true, total: [8]}}
  both_8_or_9:
    tiers:
      - {name: win, pays: 20, when: [{both: {total: [8, 9]}}]}
  three_giving_8:
    tiers:
      - {name: win, pays: 200, when: [{banker: {first_total: [3]}, player: {third: [8]}}]}
  eight_over_6:
    tiers:
      - {name: win, pays: 25, when: [{winning: {total: [8]}, losing: {total: [6]}}]}
  natural_9_over_7:
    tiers:
      - {name: win, pays: 50, when: [{winning: {total: [9], cards: [2]}, losing: {total: [7], cards: [2]}}]}
  three_card_9_over_1:
    tiers:
      - {name: win, pays: 150, when: [{winning: {total: [9], cards: [3]}, losing: {total: [1], cards: [3]}}]}
  three_card_9_over_7:
    tiers:
      - {name: win, pays: 200, when: [{winning: {total: [9], cards: [3]}, losing: {total: [7], cards: [3]}}]}
  player_natural:
    tiers:
      - {name: win, pays: 4, when: [{winner: [player], player: {natural: true}}]}
      - {name: natural_tie, pays: 0, when: [{winner: [tie], both: {natural: true}}]}
  banker_natural:
    tiers:
      - {name: win, pays: 4, when: [{winner: [banker], banker: {natural: true}}]}
      - {name: natural_tie, pays: 0, when: [{winner: [tie], both: {natural: true}}]}
  heavenly_9:
    tiers:
      - {name: both, pays: 75, when: [{both: {total: [9], cards: [3]}}]}
      - {name: one, pays: 10, when: [{either: {total: [9], cards: [3]}}]}
  blazing_7s:
    tiers:
      - {name: two_cards, pays: 50, when: [{both: {total: [7], cards: [2]}}]}
      - {name: three_cards, pays: 200, when: [{both: {total: [7], cards: [3]}}]}
  cover_all:
    tiers:
      - name: win
        pays: 6
        when:
          - {winner: [banker], banker: {total: [7], cards: [3]}}
          - {winner: [player], player: {total: [8], cards: [3]}}
          - {either: {total: [9], cards: [3]}}
          - {both: {total: [7], cards: [2]}}
          - {both: {total: [7], cards: [3]}}
  one_up:
    tiers:
      - {name: one_to_nil, pays: 30, when: [{player: {total: [1]}, banker: {total: [0]}}]}
      - {name: by_1, pays: 9, when: [{winner: [player], margin: [1]}]}
  five_cards:
    tiers:
      - {name: win, pays: 2, when: [{cards: [5]}]}
  six_cards:
    tiers:
      - {name: win, pays: 2, when: [{cards: [6]}]}
  player_three_card_win:
    tiers:
      - {name: win, pays: 4, when: [{winner: [player], player: {cards: [3]}}]}
  banker_three_card_win:
    tiers:
      - {name: win, pays: 5, when: [{winner: [banker], banker: {cards: [3]}}]}
  small_bull:
    tiers:
      - {name: win, pays: 20, when: [{winner: [player], player: {total: [6], cards: [2]}}]}
  big_bull:
    tiers:
      - {name: win, pays: 35, when: [{winner: [player], player: {total: [6], cards: [3]}}]}
  player_char_siu:
    tiers:
      - name: four_cards
        pays: 10
        when:
          - {winner: [player], margin: [1], player: {total: [7, 8, 9]}, cards: [4]}
      - name: five_cards
        pays: 15
        when:
          - {winner: [player], margin: [1], player: {total: [7, 8, 9]}, cards: [5]}
      - name: six_cards
        pays: 50
        when:
          - {winner: [player], margin: [1], player: {total: [7, 8, 9]}, cards: [6]}
  banker_char_siu:
    tiers:
      - name: four_cards
        pays: 10
        when:
          - {winner: [banker], margin: [1], banker: {total: [7, 8, 9]}, cards: [4]}
      - name: five_cards
        pays: 15
        when:
          - {winner: [banker], margin: [1], banker: {total: [7, 8, 9]}, cards: [5]}
      - name: six_cards
        pays: 50
        when:
          - {winner: [banker], margin: [1], banker: {total: [7, 8, 9]}, cards: [6]}
  player_red:
    tiers:
      - {name: win, pays: 2, when: [{player: {suits: [H, D]}}]}
  player_black:
    tiers:
      - {name: win, pays: 2, when: [{player: {suits: [S, C]}}]}
  banker_red:
    tiers:
      - {name: win, pays: 2, when: [{banker: {suits: [H, D]}}]}
  banker_black:
    tiers:
      - {name: win, pays: 2, when: [{banker: {suits: [S, C]}}]}
  monkey:
    tiers:
      - {name: all_courts, pays: 50, when: [{both: {ranks: [J, Q, K]}}]}
      - {name: no_court, pays: 1, when: [{both: {ranks: [A, "2", "3", "4", "5", "6", "7", "8", "9", T]}}]}

aliases:
  tiger: lucky_6
  punto: player
  banco: banker
  egalite: tie
  small_6: small_tiger
  big_6: big_tiger
  fortune_7: dragon_7
  golden_8: panda_8
  any_pair: either_pair

# The main bets of 2-to-1 baccarat, in which a tie loses both.
two_to_one:
  player:
    tiers:
      - {name: three_card_8_or_9, pays: 2, when: [{winner: [player], player: {total: [8, 9], cards: [3]}}]}
      - {name: win, pays: 1, when: [{winner: [player]}]}
  banker:
    tiers:
      - {name: three_card_8_or_9, pays: 2, when: [{winner: [banker], banker: {total: [8, 9], cards: [3]}}]}
      - {name: win, pays: 1, when: [{winner: [banker]}]}
