// The page in a player's folder: the live table's parts, whose taps compose a move to copy.

import { openPlay } from "./answers.js";
import { board } from "./board.js";
import { draw, h } from "./dom.js";
import { drafted } from "./draft.js";
import { keep, restore } from "./keeping.js";
import { message } from "./message.js";
import { button } from "./parts.js";
import { answersALook, watch } from "./refreshing.js";
import { send } from "./sending.js";
import { change, isAsked, onChange, state } from "./state.js";
import { composer, hand, isMyTurn, nextStep } from "./turn.js";
import { _, language } from "./words.js";

const root = document.getElementById("taps");

function offers({ table }) {
  const offer = (line) => button("", () => send("offer", line), line, { "data-do": "offer" });
  return (
    table.offers.length > 0 &&
    h("section.stack.offers", h("h2", _("Did you mean one of these?")), table.offers.map(offer))
  );
}

function early(view) {
  const accepts = view.phase === "challenge" && isAsked(view);
  return h(
    "p.hint",
    _("You are next, and can send your own play now."),
    accepts && [" ", _("It counts as accepting.")],
  );
}

function paint() {
  const { view } = state;
  const mine = isMyTurn(view);
  const page = h(
    "div",
    offers(view),
    message(view, "offer"),
    view.play && openPlay(view),
    message(view, "answer"),
    mine && view.play && early(view),
    view.table.hand.length > 0 && view.phase !== "over" && hand(view),
    message(view, "hand"),
    mine && h("p.step", nextStep(view)),
    board(view),
    mine && drafted(view) && composer(view),
    message(view, "object"),
  );
  const wasNaming = root.querySelector(".composer");
  draw(root, page.children);
  if (!wasNaming && root.querySelector(".composer"))
    root.querySelector(".message").scrollIntoView({ block: "nearest" });
}

if (!answersALook()) {
  language.spoken = document.documentElement.lang;
  state.view = JSON.parse(root.dataset.view);
  const finishRestoring = restore();
  onChange(paint);
  paint();
  finishRestoring();
  window.addEventListener("resize", () => change());
  window.addEventListener("pagehide", keep);
  watch(keep);
}
