// One gesture is one action, however fast the server answers.

const CONTROL_THAT_TAKES_KEYS = "select, dialog *, input:not([type=radio], [type=checkbox])";

export function listenForInput() {
  addEventListener("click", dropSecondClick, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (isShortcut(event)) shortcutFor(event)?.click();
  });
}

// The second click of a pair would land on whatever the first has put under the pointer.
function dropSecondClick(event) {
  if (event.detail > 1 && event.target.closest("button:not([data-repeats])")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

const isShortcut = ({ repeat, ctrlKey, metaKey, altKey, target }) =>
  !(repeat || ctrlKey || metaKey || altKey || target.matches(CONTROL_THAT_TAKES_KEYS));

function shortcutFor({ key, code }) {
  // A Russian keyboard has no D, so there the key in its place serves.
  const pressed = /^[a-z0-9]$/i.test(key) ? key : code.replace(/^(Key|Digit)/, "");
  const buttons = [...document.querySelectorAll("[aria-keyshortcuts]")];
  return buttons.find((button) => button.ariaKeyShortcuts === pressed.toUpperCase());
}

let lastOffered;

/** A screen marks where play goes on with `data-focus`. The focus moves there when that place is new. */
export function moveFocus() {
  const offered = document.querySelector("[data-focus]");
  const isChoosing = document.activeElement.matches("select, [type=checkbox]");
  if (offered !== lastOffered && !isChoosing) offered?.focus();
  lastOffered = offered;
}
