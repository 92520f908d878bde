// What the page uses of lit-html 3.3.3, whose files in vendor/ are as npm has them.

export { html, nothing, render, svg } from "../vendor/lit-html/lit-html.js";
export { keyed } from "../vendor/lit-html/directives/keyed.js";
