// Staking at punto banco: the chips, the spots, and the list of what is staked.

import { change } from "../page/actions.js";
import { html } from "../page/lit.js";
import { money, sum } from "../page/money.js";
import { scrolling, when } from "../page/parts.js";
import { state, update } from "../page/store.js";
import { percent, say } from "../page/words.js";
import { presetInPlay } from "./shoe.js";

const CHIPS = ["1", "5", "25", "100"];

export const betNamed = (on) => presetInPlay().bets.find(({ name }) => name === on);

const stake = (on) => change({ stakes: { ...state.stakes, [on]: sum(state.stakes[on] ?? "0", state.chip) } });

function takeBack(on) {
  const { [on]: _, ...stakes } = state.stakes;
  change({ stakes });
}

const chip = (value) => html`
  <label class="chip chip-${value}">
    <input type="radio" name="chip" .checked=${value === state.chip} @change=${() => update({ chip: value })}>${value}
  </label>`;

export const chips = () =>
  html`<div class="chips" role="radiogroup" aria-label=${say("chip")}>${CHIPS.map(chip)}</div>`;

function spot({ name, title, main, paytable }) {
  const edge = state.shoe.odds?.bets[name].house_edge;
  return html`
    <button id="on-${name}" class="spot ${main ? name : ""}" data-repeats @click=${() => stake(name)}>
      <b>${title}</b>
      ${when(edge !== undefined, () => html`<small class="edge">${say("edge", { edge: percent(edge) })}</small>`)}
      ${when(state.stakes[name], () => html`<span class="stake">${money(state.stakes[name])}</span>`)}
      ${when(!main, () => html`<small class="paytable">${paytable}</small>`)}
    </button>`;
}

const spots = (areMain) => presetInPlay().bets.filter(({ main }) => main === areMain).map(spot);

export const mainSpots = () => html`<div id="main-bets">${spots(true)}</div>`;

export const sideSpots = () => html`
  <details id="side-bets">
    <summary>${say("side_bets")}</summary>
    ${scrolling(say("side_bets"), spots(false))}
  </details>`;

export function staked() {
  const stakes = Object.entries(state.stakes);
  const bet = ([on, amount]) => {
    const words = `${betNamed(on).title} ${money(amount)}`;
    return html`
      <button aria-label=${say("take_back", { bet: words })} @click=${() => takeBack(on)}>${words} ✕</button>`;
  };
  return when(
    stakes.length,
    () => html`
    <div id="staked" class="buttons" role="group" aria-labelledby="total-staked">
      <span id="total-staked">${say("staked", { amount: money(sum(...Object.values(state.stakes))) })}</span>
      ${stakes.map(bet)}
      <button id="clear" @click=${() => change({ stakes: {} })}>${say("clear_bets")}</button>
    </div>`,
  );
}
