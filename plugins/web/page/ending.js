// The end: who won, the best plays, the running tally and the rematch.

import { h } from "./dom.js";
import { rematchButton } from "./host.js";
import { sender, sideName, sign, trouble } from "./parts.js";
import { order } from "./sending.js";
import { levelName } from "./settings.js";
import { state } from "./state.js";
import { _, listing, plural } from "./words.js";

function bestPlay(view, { side, object, cards, withstood }) {
  const lang = view.table.pack_language;
  return h(
    "li",
    h("div.row.spread", h("q.object", { lang }, object), sideName(view, side)),
    h("p", { lang }, cards.join(" · ")),
    withstood && h("small", _("withstood a challenge")),
  );
}

function tally(view) {
  const wins = new Map(Object.entries(view.party.table.wins));
  const side = ({ name }) => h("li", { key: name }, h("b", wins.get(name) ?? 0), sideName(view, name));
  return h("section.tally", h("h2", _("Games won")), h("ul", view.sides.map(side)));
}

/** For someone who played alone against bots. */
function record({ party, you }) {
  const { player, text, advice, next } = party.table.record;
  const label = _("Play on level: {level}", { level: levelName(next) });
  return h(
    "section.record",
    h("p", h("b", text)),
    advice && h("p", advice),
    next && you === player && sender("main", () => order("again", "level"), label, { "data-do": "level" }),
  );
}

function rematch({ party, you }) {
  const { at, rematch: asked } = party.table;
  const again = sender(
    "main big",
    () => order("again", "again"),
    asked.includes(you) ? _("Waiting for the others…") : _("Rematch!"),
    {
      "data-do": "again",
    },
  );
  return h(
    "div.stack",
    party.host ? rematchButton(at, _("Rematch!")) : party.side && again,
    asked.length > 0 &&
      h("p.soft", plural("{who} wants a rematch.", "{who} want a rematch.", asked.length, { who: listing(asked) })),
    trouble("again"),
    state.sheet !== "host" && trouble("host"),
  );
}

export function ending(view) {
  const { why, best } = view.table.ending;
  return [
    why && h("p.soft", why),
    view.party && [tally(view), view.party.table.record && record(view), rematch(view)],
    best.length > 0 &&
      h(
        "section.best",
        h("h2", sign("★"), _("The best plays")),
        h(
          "ol",
          best.map((play) => bestPlay(view, play)),
        ),
      ),
  ];
}
