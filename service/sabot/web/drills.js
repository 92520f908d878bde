// The drills. The page keeps a tally by topic and sends it back as weights; the API does the rest.

import { call } from "./api.js";
import { $, action, card, definitions, element, inWords, option } from "./page.js";
import { layOut, markWrongStep, steps } from "./steps.js";

const topics = {};
const titles = {};
let item;

export async function openDrills() {
  const { Kind } = (await call("openapi.json")).components.schemas;
  $("#kind").replaceChildren(...Kind.enum.map(option));
  $("#kind").value = "third_card";
  $("#kind").onchange = $("#hard").onchange = action(ask);
  $("#next").onclick = action(async () => {
    await ask();
    $(item.choices ? "#choices button" : item.question.bets ? "#layout button" : "#amount input").focus();
  });
  $("#amount").onsubmit = action(() => mark($("#amount input").value));
  $("#done").onclick = action(() => mark(steps));
  await ask();
}

export function drillKey(key) {
  [...$("#choices").children].find((button) => button.ariaKeyShortcuts === key)?.click();
}

async function ask() {
  const focus = $("#hard").checked ? "hard" : "natural";
  [item] = (await call("v1/training/drills", { kind: $("#kind").value, count: 1, focus, weights: topics })).items;
  const { cards, player, banker, player_third, bets } = item.question;
  const hands = [
    ["Player", player, "player"],
    ["Banker", banker, "banker"],
    ["The hand", cards, ""],
    ["Player drew", player_third && [player_third], "player"],
  ];
  $("#question").replaceChildren(...hands.filter(([, held]) => held).map(hand));
  $("#prompt").textContent = item.prompt;
  $("#given").replaceChildren(...item.given.map(({ text }) => element("p", {}, text)));
  layOut(bets);
  $("#choices").replaceChildren(...(item.choices ?? []).map(choice));
  $("#amount").hidden = Boolean(item.choices || bets);
  $("#amount").reset();
  $("#feedback").replaceChildren();
  setAnswered(false);
}

function hand([title, cards, side]) {
  const held = element("div", { className: "cards" }, ...cards.map(card));
  return element("div", { className: `hand ${side}` }, element("h2", {}, title), held);
}

function choice(answer, place) {
  const isDigit = Number.isInteger(answer);
  const key = `${isDigit ? answer : place + 1}`;
  const hint = isDigit ? "" : element("kbd", { ariaHidden: true }, key);
  return element("button", { ariaKeyShortcuts: key, onclick: action(() => mark(answer)) }, hint, item.labels[answer]);
}

async function mark(answer) {
  if (!$("#next").hidden) return;
  const [result] = (await call("v1/training/mark", { answers: [{ ...item, answer }] })).results;
  const tally = (topics[result.topic] ??= { asked: 0, correct: 0 });
  tally.asked += 1;
  tally.correct += result.correct;
  titles[result.topic] = result.topic_title;
  markWrongStep(result.position);
  const cost = result.cost ? ` It costs ${result.cost.toFixed(3)} of a stake.` : "";
  const answerWas = item.question.bets ? "" : ` The answer: ${item.labels?.[result.expected] ?? result.expected}.`;
  const verdict = result.correct ? "Right." : `${result.mistake_title}.${answerWas}${cost}`;
  $("#feedback").replaceChildren(
    element("b", { className: result.correct ? "win" : "lose" }, verdict),
    element("p", {}, result.reason.text),
  );
  const scores = Object.entries(topics).map(([topic, { asked, correct }]) => [titles[topic], `${correct} of ${asked}`]);
  $("#topics").replaceChildren(...definitions(scores));
  setAnswered(true);
  $("#next").focus();
}

function setAnswered(answered) {
  $("#next").hidden = !answered;
  for (const control of document.querySelectorAll("#choices button, :is(#amount, #layout) :is(input, button)")) {
    control.disabled = answered;
  }
}
