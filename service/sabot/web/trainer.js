// Draws the screen that the address names, whenever the state changes.

import * as drills from "./drills/drills.js";
import { act, askFirst, change } from "./page/actions.js";
import { listenForInput, moveFocus } from "./page/input.js";
import { html, nothing, render } from "./page/lit.js";
import { notices } from "./page/notices.js";
import { select, when } from "./page/parts.js";
import { afresh, state, update, watch } from "./page/store.js";
import { WORDS, language, say } from "./page/words.js";
import * as punto from "./punto/punto.js";
import * as table from "./table/table.js";

// A screen has a `view`, which can be drawn once it `isReady`. `prepare` fetches what it lacks, and
// `OWNS` names the parts of the state that starting again forgets.
const SCREENS = { punto, drills, table };
const LANGUAGES = Object.entries(WORDS).map(([code, words]) => [code, words["language.name"]]);

const chooseLanguage = (language) => change({ language, problem: null });

const link = (name) => html`
  <a href="#${name}" aria-current=${name === state.screen ? "page" : nothing}>${say(`screen.${name}`)}</a>`;

function page(screen) {
  const startAgain = () => askFirst(`reset.${state.screen}`, async () => afresh(...screen.OWNS));
  return html`
    <header>
      <h1>Sabot</h1>
      <nav>${Object.keys(SCREENS).map(link)}<a href="docs">API</a></nav>
      ${select("language", say("language"), LANGUAGES, language(), chooseLanguage)}
    </header>
    <main aria-busy=${state.busy}>${when(screen.isReady(), screen.view)}</main>
    <footer>
      <button id="reset" @click=${startAgain}>${say("reset")}</button>
      ${notices()}
    </footer>`;
}

function draw() {
  const screen = SCREENS[state.screen];
  if (!screen.isReady() && !state.busy && !state.problem) return act(screen.prepare);
  document.documentElement.lang = language();
  document.title = `${say(`screen.${state.screen}`)} · Sabot`;
  render(page(screen), document.body);
  screen.afterDrawing?.();
  moveFocus();
  document.querySelector("dialog:not([open])")?.showModal();
}

function followAddress() {
  const name = location.hash.slice(1);
  update({ screen: Object.hasOwn(SCREENS, name) ? name : "punto", problem: null, dialog: null });
}

watch(draw);
listenForInput();
addEventListener("hashchange", followAddress);
followAddress();
