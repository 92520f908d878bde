// The answer to a full-table drill: each bet has its buttons, and each press adds a step.

import { $, element, inWords } from "./page.js";

export const steps = [];

export function layOut(bets) {
  steps.length = 0;
  $("#layout").hidden = !bets;
  $("#layout-bets").replaceChildren(...(bets ?? []).map(row));
  $("#undo").onclick = () => show(steps.pop());
  show();
}

export const markWrongStep = (position) => $("#steps").children[position]?.classList.add("lose");

function row({ seat, on, stake }) {
  const name = `Seat ${seat}: ${stake} on ${inWords(on)}`;
  const input = element("input", { inputMode: "decimal", autocomplete: "off", placeholder: "Amount", ariaLabel: `Amount for ${name}` });
  const button = (action, needsAmount) => {
    const onclick = () => {
      if (needsAmount && !input.value) return input.focus();
      show(steps.push({ action, seat, on, amount: input.value || stake }));
      input.value = "";
    };
    return element("button", { type: "button", onclick }, inWords(action));
  };
  const controls = [button("take"), button("push"), input, button("pay", true), button("mark", true)];
  return element("div", { className: "buttons", role: "group", ariaLabel: name }, element("b", {}, name), ...controls);
}

function show() {
  const line = ({ action, seat, on, amount }) => `${inWords(action)} ${amount}: seat ${seat}, ${inWords(on)}`;
  $("#steps").replaceChildren(...steps.map((step) => element("li", {}, line(step))));
}
