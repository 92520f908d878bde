// The drills screen.

import { act } from "../page/actions.js";
import { html, keyed } from "../page/lit.js";
import { money } from "../page/money.js";
import { checkbox, hand, named, onwardButton, panel, presetSelect, select, submitted, when } from "../page/parts.js";
import { state } from "../page/store.js";
import { number, say } from "../page/words.js";
import { layout, stepList } from "./layout.js";
import { GAME_OF, ROUND_LENGTH, ask, mark } from "./quiz.js";
import { outOf, roundSummary, topicsPanel } from "./scores.js";

export { isReady, prepare } from "./quiz.js";
export const OWNS = ["drill", "scores", "round", "missed"];

export function view() {
  const { drill, round } = state;
  const { item, result, unreadable } = drill;
  const next = () => onwardButton("next", say("next"), () => ask(drill.settings));
  return html`
    <div class="felt">
      <p class="tally">
        <span>${say("question", { number: round.asked + (result ? 0 : 1), of: ROUND_LENGTH })}</span>
        <span>${say("score")} <b id="score">${outOf(round)}</b></span>
      </p>
      <div class="hands">${hands(item.question)}</div>
      ${keyed(drill.request.seed, question(drill))}
      <div id="feedback" role="status">
        ${when(unreadable, () => html`<p>${say("unreadable")}</p>`)}
        ${when(result, () => feedback(drill))}
        ${when(round.asked >= ROUND_LENGTH, roundSummary)}
      </div>
      <div class="buttons centred">${when(result, next)}</div>
    </div>
    <div class="column">
      ${panel("settings", say("drill"), settingsForm(drill.settings))}
      <details id="given" class="panel" open>
        <summary>${say("given")}</summary>
        ${item.given.map(({ text }) => html`<p>${text}</p>`)}
      </details>
      ${topicsPanel()}
    </div>`;
}

function hands({ cards, player, banker, player_third }) {
  return [
    { title: say("role.player"), role: "player", cards: player },
    { title: say("role.banker"), role: "banker", cards: banker },
    { title: say("the_hand"), cards },
    { title: say("player_drew"), role: "player", cards: player_third && [player_third] },
  ]
    .filter(({ cards }) => cards)
    .map(hand);
}

// The focus goes to the prompt and not to a choice, where a second Enter would answer unseen.
function question(drill) {
  const { prompt, choices, question } = drill.item;
  const answered = Boolean(drill.result);
  const controls = choices ? choiceButtons : question.bets ? layout : amountForm;
  return html`
    <p id="prompt" tabindex="-1" ?data-focus=${!answered && controls !== amountForm}>${prompt}</p>
    ${controls(drill, answered)}`;
}

function choiceButtons({ item, answer: chosen }, answered) {
  const button = (answer, place) => {
    const isDigit = Number.isInteger(answer);
    const key = isDigit ? answer : place + 1;
    return html`
      <button class=${answer === chosen ? "chosen" : ""} aria-keyshortcuts=${key} ?disabled=${answered}
        @click=${() => act(() => mark(answer))}>
        ${when(!isDigit, () => html`<kbd aria-hidden="true">${key}</kbd>`)}${item.labels[answer]}
      </button>`;
  };
  return html`<div id="choices" class="buttons centred">${item.choices.map(button)}</div>`;
}

const amountForm = ({ unreadable }, answered) =>
  when(
    !answered,
    () => html`
  <form class="buttons centred" @submit=${submitted(({ amount }) => act(() => mark(amount)))}>
    <label>
      ${say("amount")}
      <input id="amount" name="amount" inputmode="decimal" autocomplete="off" maxlength="30" required data-focus
        aria-describedby="prompt" aria-invalid=${Boolean(unreadable)}>
    </label>
    <button class="primary">${say("answer")}</button>
  </form>`,
  );

function feedback({ item, answer, result }) {
  const { correct, expected, mistake_title, cost, reason } = result;
  const rightAnswer = () => say("right_answer", { answer: item.labels?.[expected] ?? money(expected) });
  const compared = () => html`
    <p id="own-answer">${say("your_answer", { answer: item.labels?.[answer] ?? answer })}</p>
    ${when(!correct, () => html`<p>${rightAnswer()}</p>`)}`;
  const rightSteps = () =>
    html`<details><summary>${say("right_steps")}</summary>${stepList(expected)}</details>`;
  return html`
    <p><b class=${correct ? "win" : "lose"}>${correct ? say("right") : mistake_title}</b></p>
    ${when(!item.question.bets, compared)}
    ${when(!correct && cost, () => html`<p>${say("cost", { cost: number(cost, { maximumFractionDigits: 3 }) })}</p>`)}
    <p>${reason.text}</p>
    ${when(!correct && item.question.bets, rightSteps)}`;
}

function settingsForm(settings) {
  const set = (changes) => act(() => ask({ ...settings, ...changes }));
  const game = GAME_OF[settings.kind];
  const marking = () =>
    checkbox("marked", say("commission_marked"), settings.marked, (marked) => set({ marked }));
  const setPreset = (name) => set({ presets: { ...settings.presets, [game]: name } });
  return html`
    <div class="fields">
      ${select("kind", say("kind"), named("kind", Object.keys(GAME_OF)), settings.kind, (kind) => set({ kind }))}
      ${presetSelect(game, settings.presets[game], setPreset)}
      ${when(game === "baccarat", marking)}
      ${checkbox("hard", say("hard_cases"), settings.hard, (hard) => set({ hard }))}
    </div>`;
}
