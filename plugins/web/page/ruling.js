// How the latest challenge ended, with everyone's vote.

import { h } from "./dom.js";
import { sideName, sign } from "./parts.js";
import { state } from "./state.js";
import { _ } from "./words.js";

export function ruling(view) {
  const { ruling: ruled, spoken } = view.table;
  if (
    !ruled ||
    (view.challenge && view.play.object !== ruled.object) ||
    state.rulingSeen === `${view.commitment} ${ruled.step}`
  )
    return null;
  const values = { object: ruled.object, card: ruled.card };
  const ofCard = ruled.stays ? _("“{object}” fits “{card}”", values) : _("“{object}” does not fit “{card}”", values);
  const ofObject = ruled.stays ? _("“{object}” stands", values) : _("“{object}” does not count", values);
  const vote = ([side, yes]) => h("li", sideName(view, side), sign(yes ? "✓" : "✗"), yes ? _("yes") : _("no"));
  return h(
    "section.ruling",
    { key: ruled.step, class: !ruled.stays && "against" },
    h("h2", sign(ruled.stays ? "✓" : "✗"), ruled.card === null ? ofObject : ofCard),
    ruled.votes.length > 0 && h("ul.answered", ruled.votes.map(vote)),
    ruled.conceded && h("p", _("{name} gave in.", { name: ruled.side })),
    ruled.reason && h("p", { lang: spoken }, ruled.reason),
  );
}
