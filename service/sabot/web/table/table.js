// The screen for chemin de fer, banque and pontoon. It draws whatever hands and actions the API lists.

import { act, askFirst } from "../page/actions.js";
import { html, keyed } from "../page/lit.js";
import { money, sum } from "../page/money.js";
import {
  cardsInText,
  facts,
  gain,
  hand,
  named,
  onwardButton,
  panel,
  presetSelect,
  scrolling,
  select,
  submitted,
  when,
} from "../page/parts.js";
import { state } from "../page/store.js";
import { percent, say } from "../page/words.js";
import { GAMES, LEARNER, advise, isBotsTurn, play, playOn, sitDown } from "./bots.js";

export { isReady, prepare } from "./bots.js";
export const OWNS = ["table"];

export function view() {
  const { table } = state;
  const { seats, round, last_round } = table.view;
  return html`
    <div class="felt">
      <p class="tally"><span>${say(`game.${table.game}`)}</span><span>${say("round", { round })}</span></p>
      <ul id="seats">${seats.map(seatBox)}</ul>
      <div class="hands many">${handsInSight(table).map(heldHand)}</div>
      <div id="latest" role="status">${table.news.map((line) => html`<p>${line}</p>`)}</div>
      ${keyed(table.token, turn(table))}
      <div role="status">${when(table.advice, () => advicePanel(table.advice))}</div>
    </div>
    <div class="column">
      ${when(last_round, () => panel("last-round", say("showdown", last_round), showdown(last_round)))}
      ${panel("settings", say("game"), settingsForm(table))}
      ${when(table.log.length, () => panel("log", say("log"), log(table.log)))}
    </div>`;
}

function nameOf(seat) {
  if (seat === null) return say("house");
  const { name } = state.table.view.seats[seat];
  return seat === LEARNER ? say("you", { name }) : name;
}

function seatBox({ chips }, seat) {
  const { stakes, banker, turn } = state.table.view;
  const stake = ({ on, amount }) => html`<small>${say(`stake_on.${on}`, { amount: money(amount) })}</small>`;
  return html`
    <li class=${seat === turn ? "to-act" : ""}>
      <b>${nameOf(seat)}</b>
      <span>${money(chips)}</span>
      ${when(seat === banker, () => html`<small class="banker">${say("holds_bank")}</small>`)}
      ${stakes.filter((each) => each.seat === seat).map(stake)}
    </li>`;
}

/** The public hands, with the learner's own as the learner sees them. */
function handsInSight({ view, own }) {
  const seen = own.hands.values();
  return view.hands.map((held) => (held.seat === LEARNER ? (seen.next().value ?? held) : held));
}

// In pontoon every hand but one is a player's, so the name says enough.
const holder = ({ seat, role }) =>
  state.table.game === "pontoon" && role === "player"
    ? nameOf(seat)
    : `${nameOf(seat)} · ${say(`role.${role}`)}`;

const heldHand = (held) => hand({ ...held, title: holder(held), marked: held.active });

function turn(table) {
  if (table.view.turn === null) return html`<p id="turn">${say("table_closed")}</p>`;
  if (isBotsTurn(table)) {
    return html`<div id="moves" class="buttons centred">${onwardButton("play-on", say("play_on"), playOn)}</div>`;
  }
  return html`
    <p id="turn" tabindex="-1" data-focus>${say("your_turn")}</p>
    <div id="moves" class="buttons centred">${table.own.actions.map(moveForm)}</div>
    <div class="buttons centred"><button id="advise" @click=${() => act(advise)}>${say("ask_advice")}</button></div>`;
}

const moveName = ({ type, on }) =>
  on ? `${say(`move.${type}`)} · ${say(`role.${on}`)}` : say(`move.${type}`);

function moveForm(action) {
  const { min, max } = action;
  const name = moveName(action);
  const range = () => html`
    <input name="amount" type="number" min=${min} max=${max} step="any" value=${min} required
      aria-label=${say("amount_for", { move: name, min: money(min), max: money(max) })}>`;
  return html`
    <form class="move" @submit=${submitted((fields) => act(() => play({ ...action, ...fields })))}>
      ${when(min !== max, range)}
      <button class="primary" value=${action.type}>${name} ${when(min && min === max, () => money(min))}</button>
    </form>`;
}

function advicePanel({ best, actions, assumes }) {
  const worth = (action) => [moveName(action), percent(action.expected_value, { signDisplay: "exceptZero" })];
  const content = html`
    <p><b>${say("best_move", { move: moveName({ type: best }) })}</b></p>
    <p class="quiet">${say("expected_gain")}</p>
    ${facts(actions.map(worth))}
    <p class="quiet">${assumes}</p>`;
  return panel("advice", say("advice"), content);
}

function showdown({ hands, results }) {
  const shown = (held) => [
    holder(held),
    html`${cardsInText(held.cards.filter(Boolean))} <b>${held.total}</b>`,
  ];
  const net = ([seat, own]) => [nameOf(seat), gain(sum(...own.map(({ net }) => net)))];
  return html`${facts(hands.map(shown))}${facts([...Map.groupBy(results, ({ seat }) => seat)].map(net))}`;
}

const log = (lines) =>
  scrolling(
    say("log"),
    html`<ul class="notes">${lines.toReversed().map((line) => html`<li>${line}</li>`)}</ul>`,
  );

function settingsForm({ game, preset, hasPlayed }) {
  const moveTo = (...choice) => {
    const work = () => sitDown(...choice);
    return hasPlayed ? askFirst("reset.table", work) : act(work);
  };
  return html`
    <div class="fields">
      ${select("game", say("game"), named("game", GAMES), game, moveTo)}
      ${presetSelect(game, preset, (name) => moveTo(game, name))}
      <button @click=${() => moveTo(game, preset)}>${say("new_table")}</button>
    </div>`;
}
