// The API key, which the trainer and the docs share until the tab is closed.

const NAME = "key";

export const apiKey = () => sessionStorage.getItem(NAME);
export const forgetKey = () => sessionStorage.removeItem(NAME);

// A header can hold no other characters, and fetch would fail as if the server were down.
export const keepKey = (key) => sessionStorage.setItem(NAME, key.trim().replace(/[^ -~]/g, "?"));
