// Calls to Sabot's public API. Paths are relative, so the page works behind a prefix too.

import { apiKey, forgetKey } from "./key.js";
import { state } from "./store.js";
import { language } from "./words.js";

const TIMEOUT_MS = 12_000;

/** `kind` names the page's own words for the failure, and `detail` holds the API's if it gave any. */
export class CallFailed extends Error {
  constructor(kind, detail) {
    super(detail ?? kind);
    Object.assign(this, { kind, detail });
  }
}

export async function call(path, body) {
  const key = apiKey();
  const { status, ok, text } = await send(`v1/${path}`, body, key);
  if (status === 401) {
    forgetKey();
    throw new CallFailed(key ? "wrong_key" : "no_key");
  }
  const answer = parsed(text);
  if (ok && answer) return answer;
  if (status === 429 || status === 503) throw new CallFailed("overloaded");
  throw status < 500 && answer?.detail ? new CallFailed("refused", answer.detail) : new CallFailed("failed");
}

/** A game's presets and their help, if they have been fetched in the present language. */
export const knownRules = (game) => state.rules[`${game} ${language()}`];

/** `state.rules`, with these games' among them. */
export async function rulesWith(...games) {
  const rules = { ...state.rules };
  for (const game of games) rules[`${game} ${language()}`] ??= await call(`${game}/rules`);
  return rules;
}

async function send(url, body, key) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: { "Accept-Language": language(), ...(key && { Authorization: `Bearer ${key}` }) },
      body: body && JSON.stringify(body),
      signal: patience.signal,
    });
    return { status: response.status, ok: response.ok, text: await response.text() };
  } catch {
    throw new CallFailed(patience.signal.aborted ? "timeout" : "unreachable");
  } finally {
    clearTimeout(timer);
  }
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null; // a proxy's error page
  }
}
