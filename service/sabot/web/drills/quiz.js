// Setting and marking drills. The page keeps the scores and sends them back; the API does the rest.

import { call, knownRules, rulesWith } from "../page/api.js";
import { afresh, state } from "../page/store.js";
import { language } from "../page/words.js";

export const ROUND_LENGTH = 20;
const QUESTIONS_BEFORE_RETURN = 2;

/** The game whose house rules each kind of drill takes. */
export const GAME_OF = {
  total: "baccarat",
  third_card: "baccarat",
  call: "baccarat",
  winner: "baccarat",
  commission: "baccarat",
  payout: "baccarat",
  table: "baccarat",
  ruling: "baccarat",
  chemin_de_fer: "chemin-de-fer",
  pontoon: "pontoon",
};
const GAMES = [...new Set(Object.values(GAME_OF))];
const FIRST_SETTINGS = { kind: "third_card", hard: true, marked: false, presets: {} };

export const isReady = () => GAMES.every(knownRules) && state.drill?.language === language();

export async function prepare() {
  const rules = await rulesWith(...GAMES);
  return { rules, ...(await (state.drill ? retell(state.drill) : ask(FIRST_SETTINGS))) };
}

export async function ask(settings) {
  const { kind, hard } = settings;
  const due = state.missed.find((miss) => miss.course === course(settings) && miss.wait <= 0);
  const request = {
    kind,
    count: 1,
    rules: houseRules(settings),
    focus: hard ? "hard" : "natural",
    weights: Object.fromEntries(
      Object.entries(state.scores).map(([topic, { asked, correct }]) => [topic, { asked, correct }]),
    ),
    // A weight cannot bring back a topic that the hard cases leave out, and naming it can.
    topics: due && [due.topic],
  };
  const { seed, items } = await call("training/drills", request);
  return {
    drill: { settings, request: { ...request, seed }, item: items[0], steps: [], language: language() },
    ...(state.round.asked >= ROUND_LENGTH && afresh("round")),
  };
}

export async function mark(answer) {
  const { drill } = state;
  const [result] = (await marks([{ ...drill.item, answer }])).results;
  // A slip of the keyboard is no miss. Its reason is withheld, as that gives the answer.
  if (result.mistake === "unreadable_answer")
    return { drill: { ...drill, unreadable: { position: result.position } } };
  const { topic, topic_title: title, correct } = result;
  const { kind, question } = drill.item;
  return {
    drill: { ...drill, answer, result, unreadable: null },
    round: counted(state.round, correct),
    scores: {
      ...state.scores,
      [topic]: { ...counted(state.scores[topic], correct), title, sample: { kind, question } },
    },
    missed: stillMissed(course(drill.settings), result),
  };
}

const marks = (answers) => call("training/mark", { answers });

const counted = (tally, isCorrect) => ({
  asked: (tally?.asked ?? 0) + 1,
  correct: (tally?.correct ?? 0) + Number(isCorrect),
});

function houseRules({ kind, presets, marked }) {
  const base = presets[GAME_OF[kind]];
  return marked && GAME_OF[kind] === "baccarat" ? { base, commission_method: "marked" } : base;
}

// A topic comes back only in the kind and under the rules in which it was missed, since others may lack it.
const course = (settings) => JSON.stringify([settings.kind, houseRules(settings)]);

function stillMissed(course, { topic, correct }) {
  const others = state.missed
    .filter((miss) => miss.topic !== topic)
    .map((miss) => ({ ...miss, wait: miss.wait - 1 }));
  return correct ? others : [...others, { course, topic, wait: QUESTIONS_BEFORE_RETURN }];
}

/** The same question, mark and topics, in the present language. */
async function retell(drill) {
  if (drill.language === language()) return {};
  const [item] = (await call("training/drills", drill.request)).items;
  const result = drill.result && (await marks([{ ...item, answer: drill.answer }])).results[0];
  return { drill: { ...drill, item, result, language: language() }, scores: await retitled(state.scores) };
}

async function retitled(scores) {
  const entries = Object.entries(scores);
  if (!entries.length) return scores;
  const { results } = await marks(entries.map(([, { sample }]) => sample));
  return Object.fromEntries(
    entries.map(([topic, score], place) => [topic, { ...score, title: results[place].topic_title }]),
  );
}
