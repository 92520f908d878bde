// Amounts are decimal strings, as in the API, and never pass through a binary float.

import { number } from "./words.js";

const PLACES = 8; // the most that the API takes

export function sum(...amounts) {
  const total = amounts.reduce((units, amount) => units + inUnits(amount), 0n);
  const digits = `${total < 0n ? -total : total}`.padStart(PLACES + 1, "0");
  const decimal = `${digits.slice(0, -PLACES)}.${digits.slice(-PLACES)}`.replace(/\.?0*$/, "");
  return total < 0n ? `-${decimal}` : decimal;
}

function inUnits(amount) {
  const [whole, fraction = ""] = amount.split(".");
  return BigInt(whole + fraction.padEnd(PLACES, "0").slice(0, PLACES));
}

export function money(amount, signDisplay = "auto") {
  const minimumFractionDigits = amount.includes(".") ? 2 : 0;
  return number(amount, { minimumFractionDigits, maximumFractionDigits: PLACES, signDisplay }).replace(
    "-",
    "−",
  );
}

export const signed = (amount) => money(amount, "exceptZero");
