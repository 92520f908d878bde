// The one state from which the screen is drawn.

const PREFIX = `sabot:1:${location.pathname}:`; // raise the number when a stored part changes its shape

const STORED = {
  language: null,
  balance: "1000",
  chip: "25",
  stakes: {},
  shoe: null,
  drill: null,
  scores: {},
  round: { asked: 0, correct: 0 },
  missed: [],
  table: null,
};
const PASSING = { screen: null, rules: {}, busy: false, problem: null, dialog: null };

export const state = { ...PASSING, ...stored() };

let changed;

export function watch(listener) {
  changed = listener;
  // Another tab has played on, and this one must not deal from the older token.
  addEventListener("storage", () => {
    Object.assign(state, stored());
    changed();
  });
}

export function update(changes) {
  Object.assign(state, changes);
  for (const name in changes) if (name in STORED) write(name);
  changed();
}

export const afresh = (...names) => Object.fromEntries(names.map((name) => [name, STORED[name]]));

function stored() {
  return Object.fromEntries(Object.keys(STORED).map((name) => [name, read(name) ?? STORED[name]]));
}

function read(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

function write(name) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(state[name]));
  } catch {
    // Storage is full or forbidden. Play goes on, until a reload.
  }
}
