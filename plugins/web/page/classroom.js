// Every table's progress, for the teacher and for the shared screen.

import { h } from "./dom.js";
import { hostTools, pauseButton, rematchButton, sheetLink, skipButton } from "./host.js";
import { badge, colourOf, sign, trouble, unseen } from "./parts.js";
import { asPlayed, masthead } from "./room.js";
import { standing, winnersText } from "./standing.js";
import { state } from "./state.js";
import { _, listing } from "./words.js";

function table(progress, at, party) {
  const over = progress.phase === "over";
  const away = party.host?.guests.filter((guest) => guest.table === at && guest.side && !guest.here) ?? [];
  const side = (one) => {
    const place = colourOf(progress, one.name);
    const waited = progress.waiting_for.includes(one.name);
    const done = Math.max(0, 1 - one.cards / progress.pile);
    return h(
      "li",
      { style: { "--done": one.resigned ? 0 : done }, class: [`side-${place}`, waited && "waited"] },
      badge(place),
      h("bdi", listing(one.members.map((name) => asPlayed(name, progress.bots)))),
      waited && [sign("…"), unseen(_("is being waited for"))],
      h("b", standing(one, one.cards)),
    );
  };
  return h(
    "section.panel.progress",
    { key: at },
    h("h2", _("Table {n}", { n: at + 1 }), h("small", !over && _("turn {n}", { n: progress.turn }))),
    h("ul", progress.sides.map(side)),
    h(
      "p.latest",
      over ? [sign("★"), winnersText(progress.winners)] : progress.object && _("“{text}”", { text: progress.object }),
    ),
    away.length > 0 && h("small", _("Away: {who}", { who: listing(away.map((guest) => guest.name)) })),
    party.host &&
      (over ? rematchButton(at, _("Rematch")) : h("details", h("summary", _("Stuck?")), skipButton(progress, at))),
  );
}

export const tables = (party) =>
  h(
    "div.tables",
    party.tables.map((progress, at) => table(progress, at, party)),
  );

export function classroom(view) {
  const { party } = view;
  const over = party.tables.filter((one) => one.phase === "over").length;
  const late =
    party.host?.guests.filter((guest) => !guest.side && guest.name !== view.you).map((guest) => guest.name) ?? [];
  return [
    masthead(party.host && [pauseButton(party, ""), sheetLink()], hostTools(view)),
    h(
      "main.classroom",
      h(
        "div.row.spread",
        h(
          "h1",
          party.paused ? _("Paused") : _("{over} of {all} tables have finished", { over, all: party.tables.length }),
        ),
        h("p.address", { translate: "no" }, party.url.replace(/^http:\/\//, "")),
      ),
      state.sheet !== "host" && trouble("host"),
      late.length > 0 && h("p", _("With no seat: {who}", { who: listing(late) })),
      tables(party),
    ),
  ];
}
