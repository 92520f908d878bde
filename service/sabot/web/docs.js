// The interactive reference. Swagger UI could keep the key itself, but only in localStorage, which outlives the tab.

import { apiKey, forgetKey, keepKey } from "./page/key.js";

const alsoDoing = (effect) => (original) => (payload) => {
  effect(payload);
  return original(payload);
};

const wrapActions = {
  authorize: alsoDoing((schemes) => keepKey(Object.values(schemes)[0].value ?? "")),
  logout: alsoDoing(forgetKey),
};

const docs = SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#docs",
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null, // the default is another host
  plugins: [() => ({ statePlugins: { auth: { wrapActions } } })],
  onComplete() {
    const [scheme] = docs.specSelectors.securityDefinitions()?.keys() ?? [];
    if (scheme && apiKey()) docs.preauthorizeApiKey(scheme, apiKey());
  },
});
