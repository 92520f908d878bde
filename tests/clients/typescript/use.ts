import { BanqueApi, type BanqueTableState } from "./client";
import type { components, operations } from "./sabot";

type Schemas = components["schemas"];
type Settled = operations["settle_coup"]["responses"][200]["content"]["application/json"];

export const request: Schemas["SettleRequest"] = {
  player: ["KH", "6C"],
  banker: ["4D", "3"],
  bets: [{ on: "banker", stake: "25" }],
  rules: { base: "ez", pays: { tie: { win: "9" }, lucky_6: { three_cards: "23" } } },
};

export const deal: Schemas["DealRequest"] = {};

export const returned = (settled: Settled): string[] => settled.bets.map((bet) => bet.returned);

// @ts-expect-error: a pattern has no such field
export const misspelt: Schemas["PatternInput"] = { player: { totl: 7 } };

export const ownBet: Schemas["RulesInput"] = {
  bets: { ox: { tiers: [{ name: "win", pays: "40", when: [{ winner: ["player"], player: { total: [6], cards: [3] } }] }] } },
};

// @ts-expect-error: banco is no action in pontoon
export const wrongGame: Schemas["PontoonAction"] = { type: "banco" };

export const sendBack = (state: Schemas["BanqueTableState"], seat: number): Schemas["BanqueActRequest"] => ({
  table: state.table,
  seat,
  action: state.private[seat].actions[0],
});

export const act = (state: BanqueTableState, seat: number) =>
  new BanqueApi().actAtBanqueTable({
    banqueActRequest: { table: state.table, seat, action: state._private[seat].actions[0] },
  });

export const answer = (item: Schemas["Item"]): Schemas["AnswerInput"] => ({
  kind: item.kind,
  question: item.question,
  answer: "banker",
});

// @ts-expect-error: pontoon has no auction
export const wrongPhase: Schemas["PontoonPublicView"]["phase"] = "auction";
