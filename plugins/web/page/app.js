// Which page a view is, and what happens when a new one comes.

import { classroom } from "./classroom.js";
import { connect, hideHostLink, secret } from "./connection.js";
import { daily, wantsDaily } from "./daily.js";
import { draw, h } from "./dom.js";
import { claim, connecting, door, noTable } from "./door.js";
import { claims } from "./host.js";
import { latecomer, lobby } from "./lobby.js";
import { pictures } from "./looks.js";
import { sheet } from "./sheets.js";
import { headline } from "./standing.js";
import { change, isAsked, isWide, onChange, state } from "./state.js";
import { table } from "./table.js";
import { _, language } from "./words.js";

const CALM_MS = 400;
const STALE_MS = 8000;

pictures.at = `${secret}/pictures/`;

function pageFor(view) {
  const { party } = view;
  if (view.daily) return daily;
  if (!party) return table;
  // The puzzle is for while one waits: a game that starts takes its players' phones back.
  if (wantsDaily() && (party.role === "door" || !party.playing)) return daily;
  if (party.role === "door") return door;
  if (party.role === "claim") return claim;
  if (!party.playing) return lobby;
  if (party.host && !view.table) return classroom;
  if (party.role === "guest" && !party.side && !(party.watches && view.table)) return latecomer;
  return view.table ? table : classroom;
}

function paint() {
  const { view } = state;
  const focused = document.activeElement;
  const page = view ? pageFor(view)(view) : secret && !state.refusal ? connecting() : noTable();
  const offline = state.offline && h("p.offline", { role: "alert" }, _("No connection. Still trying…"));
  const asked = view?.table && isAsked(view);
  const isOwn = view && [door, daily].includes(pageFor(view));
  document.documentElement.lang = language.spoken;
  document.documentElement.classList.toggle("shared", Boolean(view && !view.you && !isOwn));
  document.documentElement.classList.toggle("crowded", Boolean(view?.party?.host && !view.table && !isOwn));
  document.title = view?.table ? `${asked ? "● " : ""}${headline(view)} · FitzIt` : "FitzIt";
  draw(
    document.getElementById("page"),
    h("div", offline, view && !state.sheet && claims(view), page, view && sheet(view)).children,
  );
  // Whoever uses the keyboard would otherwise be sent back to the top of the page.
  if (!focused.isConnected) document.querySelector(".headline h1")?.focus({ preventScroll: true });
}

/** What tells one question from the next. Another side's answer to the same one does not change it. */
function questionOf(view) {
  return JSON.stringify(view?.table && [view.commitment, view.turn, view.phase, view.play?.new, view.table.challenged]);
}

function announce(view, before) {
  const seen = before?.commitment === view.commitment ? before.table.step : view.table.step;
  const told = view.table.news.filter(({ step }) => step > seen).map(({ text }) => text);
  if (questionOf(view) !== questionOf(before) || view.party?.paused !== before?.party?.paused)
    told.push(headline(view));
  if (told.length) document.getElementById("spoken").textContent = told.join(" ");
}

function onNewQuestion(view, before) {
  // An undone play is usually written again with a small change.
  const sameTurn = before?.commitment === view.commitment && before?.turn === view.turn;
  Object.assign(state, { draft: {}, calmAt: performance.now() + CALM_MS });
  Object.assign(state.typed, { argument: "" }, sameTurn ? {} : { object: "" });
  if (state.trouble?.where !== "table") state.trouble = null;
  setTimeout(change, CALM_MS + 20);
  if (view.table && isAsked(view)) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    window.scrollTo(0, 0);
  }
}

function take(view) {
  const before = state.view;
  language.spoken = language.chosen ?? view.language;
  if (view.party?.host && !before && isWide()) hideHostLink();
  if (questionOf(view) !== questionOf(before)) onNewQuestion(view, before);
  if (before && pageFor(view) !== pageFor(before)) window.scrollTo(0, 0);
  if (wantsDaily() && pageFor(view) !== daily) history.replaceState(null, "", location.pathname);
  if (view.table) announce(view, before);
  change({ view, refusal: null, offline: false });
}

function everySecond() {
  const { trouble } = state;
  if (trouble?.where === "table") {
    trouble.since ??= Date.now();
    if (Date.now() - trouble.since > STALE_MS) change({ trouble: null });
  }
  if (state.view?.table?.due) change();
}

onChange(paint);
paint();
window.addEventListener("resize", () => change());
window.addEventListener("hashchange", () => {
  change({ trouble: null });
  window.scrollTo(0, 0);
});
setInterval(everySecond, 1000);
if (secret) connect(take);
