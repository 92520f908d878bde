// Playing chemin de fer, banque or pontoon against bots, by the protocol that the three games share.

import { call, knownRules, rulesWith } from "../page/api.js";
import { state } from "../page/store.js";
import { language, say } from "../page/words.js";

export const GAMES = ["chemin-de-fer", "banque", "pontoon"];
export const LEARNER = 0;

const SEATS = [0, 1, 2, 3];
const CHIPS = "1000";
const MIN_STAKE = "10"; // bots stake the least, and a bank of 1 would leave nothing to share out
const LINES_KEPT = 60;
const LINES_OF_NEWS = 3;

export const isReady = () => GAMES.every(knownRules) && state.table?.language === language();

export async function prepare() {
  const rules = await rulesWith(...GAMES);
  return { rules, ...(state.table ? retell(state.table) : await sitDown(GAMES[0])) };
}

export async function sitDown(game, preset) {
  const seats = SEATS.map((seat) => ({ name: say(`name.${seat}`), chips: CHIPS }));
  const opened = await call(`${game}/tables`, { seats, rules: { base: preset, min_stake: MIN_STAKE } });
  return playBots(after({ game, preset, log: [], language: language() }, opened));
}

export async function play(action) {
  const played = await move(state.table, action);
  return playBots({ ...played, hasPlayed: true }, showdowns(state.table));
}

export const playOn = () => playBots(state.table);

export const advise = async () => ({ table: { ...state.table, advice: await advice(state.table) } });

export const isBotsTurn = ({ view }) => view.turn !== null && view.turn !== LEARNER;

// Bots wait after each showdown, so that the learner sees every one, and so that they never play on for ever.
async function playBots(table, showdownsSeen = showdowns(table)) {
  while (isBotsTurn(table) && showdowns(table) === showdownsSeen) {
    table = await move(table, (await advice(table)).action);
  }
  return { table };
}

const showdowns = ({ view }) => view.last_round?.round ?? 0;

const advice = ({ game, token }) => call(`${game}/tables/advice`, { table: token });

async function move(table, action) {
  return after(
    table,
    await call(`${table.game}/tables/act`, { table: table.token, seat: table.view.turn, action }),
  );
}

function after(table, { table: token, public: { events, ...view }, private: seats }) {
  // A settlement speaks of "the player", and here there are several.
  const sentence = ({ type, seat, reason }) =>
    type === "settle" ? `${view.seats[seat].name}: ${reason.text}` : reason.text;
  const log = [...table.log, ...events.map(sentence)].slice(-LINES_KEPT);
  // Pontoon deals on at once, and the shuffle is not what the learner wants to hear of.
  const results = events.filter(({ type }) => type === "settle").map(sentence);
  const news = results.length ? results : log.slice(-LINES_OF_NEWS);
  return { ...table, token, view, own: seats[LEARNER], log, news, advice: null };
}

// Past events cannot be asked for again, so the log starts afresh in a new language.
const retell = (table) =>
  table.language === language()
    ? {}
    : { table: { ...table, log: [], news: [], advice: null, language: language() } };
