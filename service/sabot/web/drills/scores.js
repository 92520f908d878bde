// How the learner is doing at the drills.

import { html } from "../page/lit.js";
import { facts, panel, when } from "../page/parts.js";
import { state } from "../page/store.js";
import { say } from "../page/words.js";

const WEAKEST_SHOWN = 3;

export const outOf = ({ asked, correct }) => say("out_of", { asked, correct });

export const topicsPanel = () =>
  panel("topics", say("topics"), html`<p class="quiet">${say("topics_hint")}</p>${topics(weakestFirst())}`);

export function roundSummary() {
  const weak = weakestFirst().filter(({ asked, correct }) => correct < asked);
  const weakest = () => html`<p>${say("weakest")}</p>${topics(weak.slice(0, WEAKEST_SHOWN))}`;
  return panel("summary", say("round_over", { score: outOf(state.round) }), when(weak.length, weakest));
}

const topics = (scores) => facts(scores.map((score) => [score.title, outOf(score)]));

const weakestFirst = () =>
  Object.values(state.scores).sort((a, b) => a.correct / a.asked - b.correct / b.asked || b.asked - a.asked);
