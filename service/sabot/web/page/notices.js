// What interrupts play: a wait, a failure, a question, and the request for an API key.

import { act } from "./actions.js";
import { keepKey } from "./key.js";
import { html } from "./lit.js";
import { submitted, when } from "./parts.js";
import { state, update } from "./store.js";
import { say } from "./words.js";

function close() {
  document.querySelector("dialog").close(); // which gives the focus back, as removing it would not
  update({ dialog: null });
}

function closeAndRun(work) {
  close();
  act(work);
}

export const notices = () => html`
  ${when(state.busy, () => html`<p id="busy" class="notice" role="status">${say("busy")}</p>`)}
  ${when(state.problem && !state.dialog, () => problem(state.problem))}
  ${when(state.dialog, () => (state.dialog.needsKey ? keyDialog(state.problem) : question(state.dialog)))}`;

function problem({ kind, detail, needsKey, work }) {
  const remedy = needsKey
    ? html`<button class="primary" @click=${() => update({ dialog: { needsKey } })}>${say("key.enter")}</button>`
    : html`<button class="primary" @click=${() => act(work)}>${say("retry")}</button>`;
  return html`
    <div id="problem" class="notice buttons" role="alert">
      <p>${say(`problem.${kind}`, { detail })}</p>
      ${when(kind !== "refused", () => remedy)}
      <button @click=${() => update({ problem: null })}>${say("close")}</button>
    </div>`;
}

const question = ({ words, work }) => html`
  <dialog aria-labelledby="asked" @cancel=${close}>
    <p id="asked">${say(words)}</p>
    <div class="buttons">
      <button autofocus @click=${close}>${say("cancel")}</button>
      <button id="agree" class="primary" @click=${() => closeAndRun(work)}>${say("agree")}</button>
    </div>
  </dialog>`;

function keyDialog({ kind, work }) {
  const useKey = ({ key }) => {
    keepKey(key);
    closeAndRun(work);
  };
  return html`
    <dialog aria-labelledby="asked" @cancel=${close}>
      <p id="asked">${say(`problem.${kind}`)}</p>
      <form class="buttons" @submit=${submitted(useKey)}>
        <label>${say("key.label")} <input name="key" type="password" autocomplete="off" required></label>
        <button class="primary">${say("key.use")}</button>
        <button type="button" @click=${close}>${say("cancel")}</button>
      </form>
    </dialog>`;
}
