// Small pieces that several screens draw.

import { act } from "./actions.js";
import { knownRules } from "./api.js";
import { html, keyed, nothing } from "./lit.js";
import { signed } from "./money.js";
import { say } from "./words.js";

// The selector keeps a phone from drawing a suit as an emoji.
const SUITS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };

const rankShown = (rank) => (rank === "T" ? "10" : rank);

export const cardsInText = (cards) => cards.map(([rank, suit]) => rankShown(rank) + SUITS[suit]).join(" ");

function card(code) {
  if (!code) return html`<span class="card back" role="img" aria-label=${say("card.face_down")}></span>`;
  const [rank, suit] = code;
  const name = say(`card.${suit}`, { rank: "AJQK".includes(rank) ? say(`rank.${rank}`) : rankShown(rank) });
  const face = html`
    <span class="card suit-${suit}" role="img" aria-label=${name}><b>${rankShown(rank)}</b>${SUITS[suit]}</span>`;
  return keyed(code, face); // a new element, so that it is seen to be dealt
}

export const hand = ({ title, role = "", cards = [], total, marked }) => html`
  <div class="hand ${role} ${marked ? "marked" : ""}">
    <h2>${title} <span class="total">${total}</span></h2>
    <div class="cards">${cards.map(card)}</div>
  </div>`;

export const panel = (id, title, content) => html`
  <section id=${id} class="panel" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2>
    ${content}
  </section>`;

/** A list that scrolls by itself, and so must be within the keyboard's reach. */
export const scrolling = (label, content) => html`
  <div class="scrolling" tabindex="0" role="group" aria-label=${label}>${content}</div>`;

/** The button with which play goes on. It takes the focus when it appears. */
export const onwardButton = (id, label, work) => html`
  <button id=${id} class="primary" data-focus @click=${() => act(work)}>${label}</button>`;

export const facts = (pairs) =>
  html`<dl>${pairs.map(([term, value]) => html`<dt>${term}</dt><dd>${value}</dd>`)}</dl>`;

export const gain = (amount) =>
  html`<b class=${["lose", "", "win"][Math.sign(amount) + 1]}>${signed(amount)}</b>`;

export const when = (condition, draw) => (condition ? draw() : nothing);

export const named = (group, names) => names.map((name) => [name, say(`${group}.${name}`)]);

// The two controls below undo the user's change at once. They show it only when the state has it.

export function select(id, label, options, chosen, choose) {
  const onChange = ({ target }) => {
    const wanted = target.value;
    target.value = chosen;
    choose(wanted);
  };
  const option = ([value, text]) =>
    keyed(value, html`<option value=${value} .selected=${value === chosen}>${text}</option>`);
  return html`
    <label><span>${label}</span> <select id=${id} @change=${onChange}>${options.map(option)}</select></label>`;
}

export function checkbox(id, label, checked, choose) {
  const onChange = ({ target }) => {
    target.checked = checked;
    choose(!checked);
  };
  return html`<label><input id=${id} type="checkbox" .checked=${checked} @change=${onChange}> ${label}</label>`;
}

/** The choice among a game's presets. With none chosen, it shows the game's default. */
export function presetSelect(game, chosen, choose) {
  const { names, default: usual } = knownRules(game);
  return select("preset", say("house_rules"), named("preset", names), chosen ?? usual, choose);
}

/** A handler for a form's submission, which gives `use` the form's fields. */
export const submitted = (use) => (event) => {
  event.preventDefault();
  use(Object.fromEntries(new FormData(event.target, event.submitter)), event.target);
};
