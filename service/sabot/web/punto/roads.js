// The five roads, drawn at the grid positions that the API gives. Marks keep one size, and a long road scrolls.

import { html, svg } from "../page/lit.js";
import { panel, when } from "../page/parts.js";
import { say } from "../page/words.js";

const ROWS = 6;
const CELL = 20; // a mark is drawn about the middle of a square of this size

const middle = (place) => (place + 0.5) * CELL;

const pairs = ({ banker_pair, player_pair }) => svg`
  ${when(banker_pair, () => svg`<circle class="pair banker" cx="-6.5" cy="-6.5" r="3"/>`)}
  ${when(player_pair, () => svg`<circle class="pair player" cx="6.5" cy="6.5" r="3"/>`)}`;

const bead = (cell) =>
  svg`<circle r="9"/><text class="on-bead">${say(`bead.${cell.winner}`)}</text>${pairs(cell)}`;

const ring = (cell) => svg`
  <circle class="outline" r="7.5"/>
  ${when(cell.natural && !(cell.ties > 1), () => svg`<circle class="natural" r="3"/>`)}
  ${when(cell.ties === 1, () => svg`<path class="outline tie" d="M-8 8 8-8"/>`)}
  ${when(cell.ties > 1, () => svg`<text class="tie">${cell.ties}</text>`)}
  ${pairs(cell)}`;

const ROADS = {
  bead_plate: { mark: bead, pixels: 24 },
  big_road: { mark: ring, pixels: 24 },
  big_eye_boy: { mark: () => svg`<circle class="outline" r="7"/>`, pixels: 14 },
  small_road: { mark: () => svg`<circle r="8"/>`, pixels: 14 },
  cockroach_pig: { mark: () => svg`<path class="outline" d="M-7 7 7-7"/>`, pixels: 14 },
};

const KEY = [
  ["role.player", "player", () => ring({})],
  ["role.banker", "banker", () => ring({})],
  ["role.tie", "banker", () => ring({ ties: 1 })],
  ["roads.natural", "player", () => ring({ natural: true })],
  ["roads.player_pair", "banker", () => ring({ player_pair: true })],
  ["roads.banker_pair", "player", () => ring({ banker_pair: true })],
];

export function roads(grids) {
  const entry = ([words, colour, mark]) => html`
    <li>
      <svg class=${colour} viewBox="-10 -10 20 20" width="20" height="20" aria-hidden="true">${mark()}</svg>
      ${say(words)}
    </li>`;
  const inText = (name) => html`<p><b>${say(`road.${name}`)}</b><br>${inWords(grids[name])}</p>`;
  return panel(
    "roads",
    say("roads"),
    html`
    <div class="roads">${Object.keys(ROADS).map((name) => road(name, grids[name]))}</div>
    <ul class="key">${KEY.map(entry)}</ul>
    <p class="quiet">${say("roads.derived")}</p>
    <details><summary>${say("roads.in_words")}</summary>${Object.keys(ROADS).map(inText)}</details>`,
  );
}

function road(name, cells) {
  const { mark, pixels } = ROADS[name];
  const columns = 1 + Math.max(0, ...cells.map(({ column }) => column));
  const placed = (cell) => svg`
    <g class=${cell.winner ?? cell.color} transform="translate(${middle(cell.column)} ${middle(cell.row)})">
      ${mark(cell)}
    </g>`;
  return html`
    <div id=${name}>
      <h3 id="${name}-title">${say(`road.${name}`)}</h3>
      <div class="road" tabindex="0" role="group" aria-labelledby="${name}-title">
        <div class="grid-${pixels}">
          <svg role="img" aria-label=${inWords(cells)} viewBox="0 0 ${columns * CELL} ${ROWS * CELL}"
            width=${columns * pixels} height=${ROWS * pixels}>${cells.map(placed)}</svg>
        </div>
      </div>
    </div>`;
}

const alreadyShown = new WeakSet();

/** Scrolls each road to its newest mark, which after a long tail is not the furthest to the right. */
export function showNewestMarks() {
  for (const mark of document.querySelectorAll(".road g:last-of-type")) {
    if (alreadyShown.has(mark)) continue;
    alreadyShown.add(mark);
    const road = mark.closest(".road");
    road.scrollLeft += mark.getBoundingClientRect().right + CELL - road.getBoundingClientRect().right;
  }
}

const inWords = (cells) =>
  cells.map(({ winner, color }) => say(winner ? `role.${winner}` : `roads.${color}`)).join(", ") ||
  say("roads.empty");
