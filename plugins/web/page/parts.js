// The small pieces that every page is made of.

import { reconnect } from "./connection.js";
import { h } from "./dom.js";
import { change, isBusy, state } from "./state.js";
import { _, choose, language } from "./words.js";

export const sign = (text) => h("span.sign", { "aria-hidden": true }, text);

export const unseen = (text) => h("span.unseen", text);

export const button = (kind, onclick, label, props = {}) =>
  h("button", { type: "button", class: kind, onclick, ...props }, label);

/** A button that sends something. It is never `disabled`, which would take the keyboard's focus from it. */
export const sender = (kind, onclick, label, props = {}) =>
  button(kind, onclick, label, { "aria-disabled": isBusy(), ...props });

export const opener = (sheet, label, props) => button("quiet", () => change({ sheet }), label, props);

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

/** A seat that a bot has taken over keeps its owner's name. */
export const asPlayed = (name, bots = []) =>
  bots.includes(name) && !/^bot/i.test(name) ? _("{name} (bot)", { name }) : name;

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

export function languageSwitch() {
  const [code, name] = language.spoken === "es" ? ["en", "English"] : ["es", "Español"];
  const onclick = () => {
    choose(code);
    change({ trouble: null });
    if (state.view || state.refusal) reconnect();
  };
  return button("quiet", onclick, name, { lang: code, "data-do": "language" });
}

const logo = () => h("span.logo", { translate: "no" }, "Fitz", h("b", "It"));

export const masthead = (...tools) => h("header.masthead", logo(), h("div.row", tools, languageSwitch()));

export function invitation({ url, code, locked }) {
  const address = url.replace(/^http:\/\//, "");
  return h(
    "div.invitation",
    h("img", { src: `${code}/qr.svg`, alt: _("QR code for joining"), width: 300, height: 300 }),
    h("p", locked ? _("The door is closed.") : _("Scan the code, or type:")),
    h("p.address", { translate: "no" }, address.slice(0, -code.length), h("b", code)),
  );
}

/** The game in one picture. */
export function primer(view) {
  const cards = [_("It makes a noise"), _("It is made of metal"), _("It hangs")];
  return h(
    "section.primer",
    h("h2", _("How to play")),
    h(
      "div.sample",
      cards.map((text, at) => h("span.card", { style: tinted(at * 4 + 1) }, text)),
    ),
    h("p.object", _("“A bell!”")),
    h(
      "p",
      _("Add cards to a line, and name one object that fits them all."),
      " ",
      view?.sides?.[0].score === undefined && _("The first with no cards wins."),
    ),
    view?.table?.variants.map((text) => h("p", text)),
  );
}

/** `options` are pairs of a value and its label. */
export function choice(legend, name, options, chosen, pick) {
  const option = ([value, label]) =>
    h("label.chip", h("input", { type: "radio", name, checked: value === chosen, onchange: () => pick(value) }), label);
  return h("fieldset", { key: name }, h("legend", legend), h("div.chips", options.map(option)));
}

export function tick(label, checked, set, props = {}) {
  const onchange = (event) => set(event.target.checked);
  return h("label.tick", h("input", { type: "checkbox", checked, onchange, ...props }), h("span", label));
}
