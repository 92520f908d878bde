// The one way in which the page acts on the API.

import { CallFailed } from "./api.js";
import { state, update } from "./store.js";

/**
 * Runs `work`, unless other work is under way. It returns its changes and makes none itself, so a
 * failure at any of its calls leaves the state as it was, and it can simply be run again.
 */
export async function act(work) {
  if (state.busy) return;
  update({ busy: true, problem: null });
  const changes = await work().catch((error) => failure(error, work));
  update({ ...changes, busy: false });
}

/** A change that needs no call. It is dropped too while work is under way, which would not have seen it. */
export function change(changes) {
  if (!state.busy) update(changes);
}

/** Acts only once the user has agreed to the question that these words ask. */
export const askFirst = (words, work) => change({ dialog: { words, work } });

function failure(error, work) {
  if (!(error instanceof CallFailed)) reportError(error);
  const { kind = "failed", detail } = error;
  const needsKey = kind === "no_key" || kind === "wrong_key";
  return { problem: { kind, detail, needsKey, work }, dialog: needsKey ? { needsKey } : null };
}
