// The punto banco table. Every bet, draw, payout and figure comes from the API.

import { call, picture } from "./api.js";
import { $, action, card, definitions, element, inWords, option } from "./page.js";

const DECKS = 8;
const stakes = new Map();
let presets, shoe, commitment, clientSeed, burn, coups, edges;

const preset = () => presets.find(({ name }) => name === $("#preset").value);
const percent = (fraction) => `${(100 * fraction).toFixed(2)}%`;
const signed = (amount) => (Number(amount) > 0 ? `+${amount}` : amount.replace("-", "−"));

export async function openTable() {
  ({ presets } = await call("v1/baccarat/rules"));
  $("#preset").replaceChildren(...presets.map(({ name }) => option(name)));
  $("#main-bets").replaceChildren(...preset().bets.filter(({ main }) => main).map(spot));
  $("#side-bets").replaceChildren(...preset().bets.filter(({ main }) => !main).map(spot));
  $("#preset").onchange = action(refresh);
  $("#new-shoe").onclick = action(newShoe);
  $("#deal").onclick = action(() => deal(1));
  $("#deal-out").onclick = action(() => deal(shoe.remaining));
  $("#reveal").onclick = action(reveal);
  $("#clear").onclick = () => {
    stakes.clear();
    showSpots();
  };
  await newShoe();
}

export function tableKey(key) {
  if (key === "d") $("#deal").click();
}

function spot({ name, title, wins_when }) {
  const onclick = () => {
    stakes.set(name, (stakes.get(name) ?? 0) + Number($("[name=chip]:checked").value));
    showSpots();
  };
  const parts = [element("b", {}, title), element("small", {}), element("small", {}), element("output", {})];
  return element("button", { id: `on-${name}`, className: name, title: `Wins when ${wins_when}`, onclick }, ...parts);
}

function showSpots() {
  for (const [name, tiers] of Object.entries(preset().pays)) {
    const [, pays, edge, stake] = $(`#on-${name}`).children;
    const odds = [...new Set(Object.values(tiers).filter(Number))].sort((a, b) => a - b);
    pays.textContent = `${odds.length > 1 ? `${odds[0]}–${odds.at(-1)}` : odds[0]} to 1`;
    edge.textContent = edges ? `edge ${percent(edges.bets[name].house_edge)}` : "";
    stake.textContent = stakes.get(name) ?? "";
  }
}

async function newShoe() {
  const opened = await call("v1/shoes", { decks: DECKS });
  clientSeed = crypto.getRandomValues(new Uint32Array(2)).join("-");
  shoe = await call("v1/shoes/cut", { shoe: opened.shoe, client_seed: clientSeed });
  [commitment, burn, coups] = [opened.commitment, null, []];
  for (const side of ["player", "banker"]) showHand(side, { cards: [] });
  $("#verdict").textContent = "Place your bets, and deal.";
  $("#steps").replaceChildren(element("li", { className: "quiet" }, "Each draw is explained here. D deals."));
  $("#payouts").replaceChildren();
  await refresh();
}

async function deal(count) {
  if (shoe.finished) return;
  const bets = [...stakes].map(([on, stake]) => ({ on, stake }));
  shoe = await call("v1/baccarat/deal", { shoe: shoe.shoe, bets, rules: preset().name, count });
  burn ??= shoe.burn;
  coups.push(...shoe.coups);
  const coup = coups.at(-1);
  for (const side of ["player", "banker"]) showHand(side, coup[side], coup.winner === side);
  const over = shoe.coups.length > 1 ? ` over ${shoe.coups.length} coups` : "";
  const net = bets.length ? ` Your bets: ${signed(shoe.totals.net)}${over}.` : "";
  $("#verdict").textContent = (coup.winner === "tie" ? "A tie." : `${inWords(coup.winner)} wins.`) + net;
  $("#steps").replaceChildren(...coup.steps.map(({ reason }) => element("li", {}, reason.text)));
  $("#payouts").replaceChildren(
    ...coup.bets.map((bet) =>
      element("li", { className: bet.result }, element("b", {}, signed(bet.net)), ` ${bet.reason.text}`),
    ),
  );
  await refresh();
  if (shoe.finished) $("#reveal").focus();
}

function showHand(side, { cards, total }, won = false) {
  $(`#${side} .cards`).replaceChildren(...cards.map(card));
  $(`#${side} h2`).textContent = `${inWords(side)} ${total ?? ""}`;
  $(`#${side}`).classList.toggle("won", won);
}

async function refresh() {
  edges = shoe.finished ? null : await call("v1/baccarat/odds", { shoe: shoe.shoe, rules: preset().name });
  const results = coups.map(({ winner, player, banker }) => ({ winner, player, banker }));
  const roads = await picture("v1/baccarat/roads.svg", { results });
  URL.revokeObjectURL($("#roads").src);
  $("#roads").src = URL.createObjectURL(roads);
  $("#deal").hidden = $("#deal-out").hidden = Boolean(shoe.finished);
  $("#reveal").hidden = !shoe.finished;
  showSpots();
  showShoe(Object.entries(edges?.outcomes ?? {}).map(([who, { probability }]) => [`${inWords(who)} next`, percent(probability)]));
}

function showShoe(more) {
  const burnt = burn ? [["Burn", `${burn.shown}, and ${burn.count} unseen`]] : [];
  const facts = [["Coups", coups.length], ["Cards left", shoe.remaining], ...burnt, ...more];
  $("#shoe").replaceChildren(...definitions([...facts, ["Commitment", element("code", {}, commitment)]]));
}

async function reveal() {
  const { server_seed } = await call("v1/shoes/reveal", { shoe: shoe.shoe });
  const seen = { commitment, client_seed: clientSeed, decks: DECKS, coups };
  const { matches, coups_checked, mismatch } = await call("v1/baccarat/verify", { server_seed, ...seen });
  $("#verdict").textContent = matches
    ? `Verified: all ${coups_checked} coups follow from your cut and the seed that the server committed to.`
    : mismatch.text;
  showShoe([["Your seed", clientSeed], ["Server seed", element("code", {}, server_seed)]]);
}
