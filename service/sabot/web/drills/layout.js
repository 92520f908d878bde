// The full-table drill. The trainee picks a bet on the layout and says what to do with it, step by step.

import { act, change } from "../page/actions.js";
import { knownRules } from "../page/api.js";
import { html } from "../page/lit.js";
import { money } from "../page/money.js";
import { submitted, when } from "../page/parts.js";
import { state } from "../page/store.js";
import { say } from "../page/words.js";
import { mark } from "./quiz.js";

const SEATS = [1, 2, 3, 4, 5, 6, 7];

const revise = (changes) => change({ drill: { ...state.drill, ...changes } });
const titleOf = (on) => knownRules("baccarat").presets[0].bets.find(({ name }) => name === on).title;
const isSameBet = (one, other) => one.seat === other?.seat && one.on === other?.on;
const betInWords = ({ seat, on }) => `${say("seat", { seat })}, ${titleOf(on)}`;

export function layout(drill, answered) {
  const { item, steps, result, unreadable } = drill;
  const box = (seat) => html`
    <div class="box" role="group" aria-label=${say("seat", { seat })}>
      ${item.question.bets
        .filter((bet) => bet.seat === seat)
        .reverse()
        .map((bet) => spot(bet, drill, answered))}
      <span class="number" aria-hidden="true">${seat}</span>
    </div>`;
  return html`
    <div id="layout">${SEATS.map(box)}</div>
    ${when(!answered, () => tools(drill))}
    ${stepList(steps, (result ?? unreadable)?.position)}
    ${when(!answered, () => undoAndDone(steps))}`;
}

function undoAndDone(steps) {
  const undo = () => revise({ steps: steps.slice(0, -1), unreadable: null });
  const done = () => act(() => mark(steps));
  return html`
    <div class="buttons centred">
      <button id="undo" ?disabled=${!steps.length} @click=${undo}>${say("undo")}</button>
      <button id="done" class="primary" ?disabled=${!steps.length} @click=${done}>${say("done")}</button>
    </div>`;
}

function spot(bet, { steps, picked }, answered) {
  const done = steps.filter((step) => isSameBet(bet, step));
  return html`
    <button id="bet-${bet.seat}-${bet.on}" class="spot ${bet.on}" aria-pressed=${isSameBet(bet, picked)}
      ?disabled=${answered} @click=${() => revise({ picked: bet })}>
      <b>${titleOf(bet.on)}</b>
      <span class="stake">${money(bet.stake)}</span>
      ${done.map(({ action }) => html`<small>✓ ${say(`step.${action}`)}</small>`)}
    </button>`;
}

function tools({ picked, steps }) {
  const add = (action, amount) =>
    revise({ steps: [...steps, { action, seat: picked.seat, on: picked.on, amount }] });
  const addWithAmount = ({ action, amount }, form) => {
    add(action, amount);
    form.reset();
  };
  const whole = (action) =>
    html`<button type="button" value=${action} @click=${() => add(action)}>${say(`step.${action}`)}</button>`;
  const counted = (action) => html`<button name="action" value=${action}>${say(`step.${action}`)}</button>`;
  return html`
    <form @submit=${submitted(addWithAmount)}>
      <fieldset id="tools" class="buttons centred" ?disabled=${!picked}>
        <legend>${picked ? betInWords(picked) : say("pick_a_bet")}</legend>
        ${["take", "push"].map(whole)}
        <input name="amount" inputmode="decimal" autocomplete="off" maxlength="30" required
          aria-label=${say("amount")} placeholder=${say("amount")}>
        ${["pay", "mark"].map(counted)}
      </fieldset>
    </form>`;
}

export function stepList(steps, wrongPlace) {
  // A trainee's amount may be any text, so it is only given the last digit of its cents.
  const shown = (amount) => (/^\d+\.\d$/.test(amount) ? `${amount}0` : amount);
  const line = (step, place) => html`
    <li class=${place === wrongPlace ? "lose" : ""}>
      ${betInWords(step)}: ${say(`step.${step.action}`)} ${shown(step.amount)}
      ${when(place === wrongPlace, () => "✗")}
    </li>`;
  return html`<ol class="steps">${steps.map(line)}</ol>`;
}
