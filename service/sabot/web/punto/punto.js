// The punto banco screen.

import { act, askFirst } from "../page/actions.js";
import { html } from "../page/lit.js";
import { money } from "../page/money.js";
import {
  cardsInText,
  facts,
  gain,
  hand,
  onwardButton,
  panel,
  presetSelect,
  scrolling,
  when,
} from "../page/parts.js";
import { state } from "../page/store.js";
import { percent, say } from "../page/words.js";
import { betNamed, chips, mainSpots, sideSpots, staked } from "./bets.js";
import { roads } from "./roads.js";
import { changeRules, deal, newShoe, presetInPlay, reveal } from "./shoe.js";

export { isReady, prepare } from "./shoe.js";
export { showNewestMarks as afterDrawing } from "./roads.js";
export const OWNS = ["balance", "chip", "stakes", "shoe"];

export function view() {
  const { shoe } = state;
  return html`
    <div class="column">
      <div class="felt">
        <p class="tally">
          <span>${say("balance")} <b id="balance">${money(state.balance)}</b></span>
          <span id="coups">${say("coups", { count: shoe.coups.length })}</span>
        </p>
        <div class="hands">${["player", "banker"].map((role) => side(role, shoe.lastCoup))}</div>
        <div class="result" role="status">${result(shoe)}</div>
        ${mainSpots()}
        <div class="controls">${chips()}${nextStep(shoe)}</div>
        ${staked()} ${sideSpots()}
      </div>
      ${roads(shoe.roads)}
      ${when(shoe.coups.length, () => panel("history", say("history"), history(shoe.coups)))}
    </div>
    <div class="column">
      ${panel("coup", say("this_coup"), explanation(shoe.lastCoup))}
      ${panel("rules", say("rules"), houseRules(shoe))}
      ${panel("shoe", say("this_shoe"), html`${facts(shoeFacts(shoe))}${shoeButtons(shoe)}`)}
    </div>`;
}

const side = (role, coup) =>
  hand({ title: say(`role.${role}`), role, ...coup?.[role], marked: coup?.winner === role });

function result({ lastCoup, lastCoupNext, verdict }) {
  if (verdict) {
    const words = verdict.matches ? say("verified", { count: verdict.coups_checked }) : verdict.mismatch.text;
    return html`<p id="verdict">${words}</p>`;
  }
  const payout = ({ on, net }) => html`<li>${betNamed(on).title} ${gain(net)}</li>`;
  return html`
    <p id="verdict">
      ${lastCoup?.announcement.text ?? say("place_bets")} ${when(lastCoupNext, () => say("last_coup"))}
    </p>
    <ul id="payouts">${lastCoup?.bets.map(payout)}</ul>`;
}

function nextStep({ finished, verdict }) {
  // A second Enter on Reveal must not sweep its verdict away, so this button takes no focus.
  if (verdict) return html`<button class="primary" @click=${() => act(newShoe)}>${say("new_shoe")}</button>`;
  if (finished) return onwardButton("reveal", say("reveal"), reveal);
  const dealOne = () => act(() => deal(1));
  return html`<button id="deal" class="primary" aria-keyshortcuts="D" @click=${dealOne}>${say("deal")}</button>`;
}

function explanation(coup) {
  if (!coup) return html`<p class="quiet">${say("coup_hint")}</p>`;
  const settled = ({ net, reason }) => html`<li>${gain(net)} ${reason.text}</li>`;
  return html`
    <ol id="steps" class="notes">${coup.steps.map(({ reason }) => html`<li>${reason.text}</li>`)}</ol>
    <ul id="settled" class="notes">${coup.bets.map(settled)}</ul>`;
}

function houseRules({ preset }) {
  // The summary speaks for Player and Banker.
  const others = new Set(
    ["tie", ...Object.keys(state.stakes)].filter((on) => on !== "player" && on !== "banker"),
  );
  return html`
    ${presetSelect("baccarat", preset, (chosen) => act(() => changeRules(chosen)))}
    <p>${presetInPlay().summary}</p>
    <ul class="notes">${[...others].map((on) => html`<li>${betNamed(on).paytable}</li>`)}</ul>`;
}

function shoeFacts({ remaining, burn, odds, commitment, clientSeed, verdict }) {
  const chance = ([winner, { probability }]) => [
    say("chance", { winner: say(`role.${winner}`) }),
    percent(probability),
  ];
  return [
    [say("cards_left"), remaining],
    burn && [say("burn"), say("burnt", { card: cardsInText([burn.shown]), count: burn.count })],
    ...Object.entries(odds?.outcomes ?? {}).map(chance),
    [say("commitment"), html`<code>${commitment}</code>`],
    [say("client_seed"), html`<code>${clientSeed}</code>`],
    verdict && [say("server_seed"), html`<code>${verdict.serverSeed}</code>`],
  ].filter(Boolean);
}

function shoeButtons({ coups, finished, remaining }) {
  const replace = () => (coups.length && !finished ? askFirst("ask.new_shoe", newShoe) : act(newShoe));
  const dealOut = () => askFirst("ask.deal_out", () => deal(remaining));
  return html`
    <div class="buttons">
      <button id="deal-out" ?disabled=${finished} @click=${dealOut}>${say("deal_out")}</button>
      <button id="new-shoe" @click=${replace}>${say("new_shoe")}</button>
    </div>`;
}

function history(coups) {
  const held = ({ cards, total }) => html`<td><b>${total}</b> <small>${cardsInText(cards)}</small></td>`;
  const row = ({ player, banker, winner, net }, place) => html`
    <tr>
      <th scope="row">${place + 1}</th>${held(player)}${held(banker)}
      <td class=${winner}>${say(`role.${winner}`)}</td>
      <td>${when(net, () => gain(net))}</td>
    </tr>`;
  const headings = ["coup", "role.player", "role.banker", "result", "net"].map(
    (key) => html`<th scope="col">${say(key)}</th>`,
  );
  return scrolling(
    say("history"),
    html`<table><thead><tr>${headings}</tr></thead><tbody>${coups.map(row).reverse()}</tbody></table>`,
  );
}
