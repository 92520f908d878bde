// Playing a shoe of punto banco. Every draw, payout and figure comes from the API.

import { call, knownRules, rulesWith } from "../page/api.js";
import { sum } from "../page/money.js";
import { state } from "../page/store.js";
import { language } from "../page/words.js";

const DECKS = 8;

export const isReady = () => knownRules("baccarat") && state.shoe?.language === language();

export async function prepare() {
  const rules = await rulesWith("baccarat");
  return { rules, ...(await (state.shoe ? retell(state.shoe) : newShoe())) };
}

export const presetInPlay = () =>
  knownRules("baccarat").presets.find(({ name }) => name === state.shoe.preset);

export async function newShoe() {
  const { shoe: uncut, commitment } = await call("shoes", { decks: DECKS });
  const clientSeed = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const { shoe: token, remaining } = await call("shoes/cut", { shoe: uncut, client_seed: clientSeed });
  const preset = state.shoe?.preset ?? "standard";
  return withFigures({ token, remaining, commitment, clientSeed, preset, coups: [], language: language() });
}

export const changeRules = (preset) => withFigures({ ...state.shoe, preset });

export async function deal(count) {
  const { shoe } = state;
  const bets = Object.entries(state.stakes).map(([on, stake]) => ({ on, stake }));
  const dealt = await call("baccarat/deal", { shoe: shoe.token, bets, rules: shoe.preset, count });
  const changes = await withFigures({
    ...shoe,
    token: dealt.shoe,
    remaining: dealt.remaining,
    finished: dealt.finished,
    lastCoupNext: dealt.last_coup_next,
    burn: shoe.burn ?? dealt.burn,
    coups: [...shoe.coups, ...dealt.coups.map(record)],
    lastCoup: { ...dealt.coups.at(-1), preset: shoe.preset },
  });
  return { ...changes, balance: sum(state.balance, dealt.totals.net) };
}

export async function reveal() {
  const { server_seed } = await call("shoes/reveal", { shoe: state.shoe.token });
  return { shoe: { ...state.shoe, verdict: await verify(state.shoe, server_seed) } };
}

// Only the seed is taken from the reveal. The rest is what this page saw, or nothing would be proved.
async function verify({ commitment, clientSeed, coups }, serverSeed) {
  const seen = { commitment, client_seed: clientSeed, decks: DECKS, coups: coups.map(outcome) };
  return { ...(await call("baccarat/verify", { server_seed: serverSeed, ...seen })), serverSeed };
}

const outcome = ({ winner, player, banker }) => ({ winner, player, banker });
const record = (coup) => ({ ...outcome(coup), net: coup.bets.length ? coup.totals.net : null });

async function withFigures(shoe) {
  const [odds, roads] = await Promise.all([
    shoe.finished ? null : call("baccarat/odds", { shoe: shoe.token, rules: shoe.preset }),
    call("baccarat/roads", { results: shoe.coups.map(outcome) }),
  ]);
  return { shoe: { ...shoe, odds, roads } };
}

/** The shoe, with its sentences in the present language. */
async function retell(shoe) {
  if (shoe.language === language()) return {};
  const lastCoup = shoe.lastCoup && (await settleAgain(shoe.lastCoup));
  const verdict = shoe.verdict && (await verify(shoe, shoe.verdict.serverSeed));
  return { shoe: { ...shoe, lastCoup, verdict, language: language() } };
}

async function settleAgain({ player, banker, bets, preset }) {
  const stakes = bets.map(({ on, stake }) => ({ on, stake }));
  const coup = await call("baccarat/settle", {
    player: player.cards,
    banker: banker.cards,
    bets: stakes,
    rules: preset,
  });
  return { ...coup, preset };
}
