// The small pieces that every page is made of.

import { h } from "./dom.js";
import { change, isBusy, state } from "./state.js";

export const sign = (text) => h("span.sign", { "aria-hidden": true }, text);

export const unseen = (text) => h("span.unseen", text);

export const button = (kind, onclick, label, props = {}) =>
  h("button", { type: "button", class: kind, onclick, ...props }, label);

/** A button that sends something. It is never `disabled`, which would take the keyboard's focus from it. */
export const sender = (kind, onclick, label, props = {}) =>
  button(kind, onclick, label, { "aria-disabled": isBusy(), ...props });

/** A side has a shape as well as a colour. */
export const badge = (at) => h("span.badge", { class: `side-${at}`, "aria-hidden": true });

const COLOURS = [/^(red|roj[oa]s?)\b/i, /^(blue|azul(es)?)\b/i, /^(green|verdes?)\b/i, /^(yellow|amarill[oa]s?)\b/i];

/** A team that is named for a colour has it, and the other sides take the rest in order. */
export function colourOf({ sides }, name) {
  const owners = COLOURS.map((colour) => sides.find((side) => colour.test(side.name)));
  const rest = sides.filter((side) => !owners.includes(side));
  return owners.map((owner) => owner ?? rest.shift()).findIndex((side) => side?.name === name);
}

export const sideName = (view, name) => h("span.named", badge(colourOf(view, name)), h("bdi", name));

export const tinted = (tint) => ({ "--hue": (tint ?? 0) * 30 });

export function field(name, label, props = {}) {
  const oninput = (event) => {
    state.typed[name] = event.target.value;
    change(state.trouble?.where === name ? { trouble: null } : {});
  };
  const input = { name, type: "text", autocomplete: "off", value: state.typed[name] ?? "", oninput, ...props };
  return h("input", { "aria-label": label, placeholder: label, ...input });
}

export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form.row", { onsubmit }, children);
}

export const submit = (label) => h("button.main", { type: "submit", "aria-disabled": isBusy() }, label);

/** The refusal that belongs to this place of the page, if there is one. `wayOut` goes with it. */
export function trouble(where, ...wayOut) {
  if (state.trouble?.where !== where) return null;
  const drawn = (element) => {
    if (element.shown !== state.trouble) element.scrollIntoView({ block: "nearest" });
    element.shown = state.trouble;
  };
  return h("div.trouble", { role: "alert", "data-where": where, drawn }, h("p", state.trouble.text), wayOut);
}
