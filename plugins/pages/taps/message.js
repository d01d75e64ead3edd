// The lines that the taps have composed so far, and the button that copies them.

import { argueLine } from "./answers.js";
import { copy, copying } from "./copying.js";
import { h } from "./dom.js";
import { drafted } from "./draft.js";
import { button } from "./parts.js";
import { spoken, tapped } from "./sending.js";
import { change, state } from "./state.js";
import { play, playLine } from "./turn.js";
import { _ } from "./words.js";

/** In each slot what was tapped, or else what is being typed. */
function composed(view) {
  const turn = tapped("turn") ?? (drafted(view) && { where: "object", line: spoken(playLine(view, "play")) });
  const answer = tapped("answer") ?? (state.typed.argument && { where: "answer", line: spoken(argueLine()) });
  return [turn?.where !== "offer" && answer, turn].filter(Boolean);
}

/** It is drawn once, under the part of the page that its last line came from. */
export function message(view, where) {
  const lines = composed(view);
  if (lines.at(-1)?.where !== where) return null;
  const text = [view.table.moment, ...lines.map(({ line }) => line)].join("\n");
  const onclick = () => (where === "object" ? play(view, "play") : copy(text));
  const done = _("Copied, but not sent yet: paste it into a text file, and save that in this folder.");
  const clear = button("quiet", () => change({ draft: {}, typed: {}, trouble: null }), _("Start again"), {
    "data-do": "clear",
  });
  return h(
    "section.stack.message",
    h("div.row.spread", h("h2", _("Your move, to copy")), clear),
    copying(text, _("Copy"), done, onclick),
  );
}
