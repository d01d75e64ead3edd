// A game, on a player's phone or on the shared screen.

import { objectName, openPlay } from "./answers.js";
import { board } from "./board.js";
import { h } from "./dom.js";
import { picked } from "./draft.js";
import { ending } from "./ending.js";
import { hostTools, pauseButton } from "./host.js";
import { sideName, sign, trouble } from "./parts.js";
import { invitation, opener, primer } from "./room.js";
import { ruling } from "./ruling.js";
import { clock, headline, sides } from "./standing.js";
import { isAsked } from "./state.js";
import { composer, hand, isMyTurn, nextStep } from "./turn.js";
import { _, listing } from "./words.js";

export function news(view, most) {
  const lines = view.table.news.slice(-most).map(({ step, text }) => h("li", { key: step }, text));
  return lines.length > 0 && h("ol.news", { "aria-label": _("What has happened") }, lines);
}

/** Where there is no room for the news, what somebody has just said still shows. */
function talk({ table }) {
  const last = table.news.at(-1);
  return last?.is_talk && h("p.news", last.text);
}

function subtitle(view) {
  const { party, table, you } = view;
  if (isMyTurn(view)) return nextStep(view);
  if (view.phase === "over") {
    const people = view.sides.filter((side) => view.winners.includes(side.name)).flatMap((side) => side.members);
    if (view.winners.includes(table.side)) return _("Well played!");
    return `${people}` !== `${view.winners}` && listing(people);
  }
  if (party?.paused) return _("The host will let the game go on.");
  if (view.sides.some((side) => side.name === table.side && side.resigned)) return _("You have left this game.");
  if (!you || table.side) return null;
  if (party?.table.bots.includes(you)) return _("A bot is playing your seat. The host can give it back.");
  return party && (!party.side || party.may_return)
    ? _("You are watching. To play, open the menu.")
    : _("You are watching.");
}

/** Between plays, the shared screen keeps the last one in sight. */
function lastPlay(view) {
  const { latest } = view.table;
  if (!latest) return primer(view);
  return h("section.play", h("h2", sideName(view, latest.side), " ", _("said"), " ", objectName(view, latest.object)));
}

function underWay(view) {
  const { party, table, play } = view;
  const drafting = isMyTurn(view) && picked().length > 0;
  const ruled = !drafting && ruling(view);
  return [
    party?.paused && party.host && pauseButton(party),
    ruled,
    play ? openPlay(view) : isMyTurn(view) ? composer(view) : !table.side && lastPlay(view),
    play || drafting || ruled ? talk(view) : news(view, table.side ? 2 : 4),
    table.side && table.hand.length > 0 && hand(view),
    !view.you && !play && party && !party.locked && invitation(party),
  ];
}

export function table(view) {
  const { party } = view;
  const over = view.phase === "over";
  const asked = isAsked(view) && !party?.paused;
  const several = party?.table.of > 1;
  return h(
    "div.game",
    { class: [over && "over", view.play && "in-play"], "data-phase": view.phase, "data-step": view.table.step },
    h(
      "header",
      sides(view),
      !view.you && hostTools(view),
      opener("menu", sign("☰"), { "aria-label": _("Menu"), "data-do": "menu", key: "menu" }),
    ),
    h(
      "main",
      h(
        "div.headline",
        { class: asked && "asked" },
        h(
          "div.row.spread",
          h("h1", { tabindex: -1 }, over && sign("★"), headline(view)),
          several && h("small", _("Table {n}", { n: party.table.at + 1 })),
          clock(view),
        ),
        subtitle(view) && h("p", subtitle(view)),
        trouble("table"),
      ),
      board(view),
      h("div.beside", over ? ending(view) : underWay(view)),
    ),
  );
}
