// The pieces that the party's pages share.

import { reconnect } from "./connection.js";
import { h } from "./dom.js";
import { button, tinted } from "./parts.js";
import { change, state } from "./state.js";
import { _, choose, language } from "./words.js";

export const opener = (sheet, label, props) => button("quiet", () => change({ sheet }), label, props);

/** A seat that a bot has taken over keeps its owner's name. */
export const asPlayed = (name, bots = []) =>
  bots.includes(name) && !/^bot/i.test(name) ? _("{name} (bot)", { name }) : name;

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
