// The daily puzzle. The server judges and scores; this page draws its board, and keeps the diary that it hands back.

import { ask } from "./connection.js";
import { copying } from "./copying.js";
import { h } from "./dom.js";
import { face } from "./face.js";
import { recall, remember } from "./memory.js";
import { button, field, form, sender, sign, submit, tinted, trouble, unseen } from "./parts.js";
import { masthead } from "./room.js";
import { change, state } from "./state.js";
import { _, language, plural } from "./words.js";

const HASH = "#reto";
const TINTS = [5, 7, 1, 10, 3, 8, 0, 6, 9];

let board = null;
let warning = "";
/** The diary, where the browser cannot keep it or must not. */
let unkept = null;
/** The language that the board was last asked for in, or null if it must be asked for again. */
let askedIn = null;

export const wantsDaily = () => location.hash === HASH;

export const dailyInvitation = () =>
  h(
    "a.button.daily-link",
    { href: HASH, "data-do": "daily" },
    sign("★"),
    h("span", _("Daily puzzle"), h("small", _("Nine cards, two minutes, on your own"))),
  );

async function play(move = {}) {
  if (state.sending) return false;
  askedIn = language.spoken;
  change({ sending: true, trouble: null });
  const diary = unkept ?? recall("daily") ?? "";
  // Whatever is too long to be a diary is damaged, and the server says so.
  const body = { diary: diary.slice(0, 4000), date: board?.date, ...move };
  const { status, json } = await ask(`reto/orders?lang=${askedIn}`, body);
  if (status === 200) {
    unkept = json.keep && remember("daily", json.diary) ? null : json.diary;
    board = json.board;
    warning = json.warning || warning;
    if (json.keep && unkept) warning = _("This browser keeps nothing, so your streak will not be saved.");
  }
  const text = status === 200 ? json.refused?.message : (json.message ?? _("No connection."));
  change({ sending: false, trouble: text ? { where: "daily", text } : null });
  return !text;
}

async function nameObject() {
  const object = state.typed.daily?.trim();
  if (!object) return;
  if (!(await play({ object }))) {
    document.querySelector("[name=daily]")?.select();
    return;
  }
  change({ typed: { ...state.typed, daily: "" } });
  const told = [takes(board.objects.at(-1)), board.verdict ?? cardsLeft()];
  document.getElementById("spoken").textContent = told.join(". ");
  if (board.over) window.scrollTo(0, 0);
}

async function giveUp() {
  if (confirm(_("Give up, and see a solution? It ends your streak.")) && (await play({ give_up: true })))
    window.scrollTo(0, 0);
}

const cardsLeft = () => plural("{n} card is left", "{n} cards are left", board.left.length);

const texts = (places) => places.map((at) => board.cards[at]).join(" · ");

const takes = ({ object, taken }) =>
  taken.length
    ? plural("“{object}” takes {n} card", "“{object}” takes {n} cards", taken.length, { object })
    : _("“{object}” takes no card", { object });

/** A card stays in its place once it is taken, with the colour of the object that took it. */
function cards() {
  const card = (text, at) => {
    const by = board.objects.findIndex(({ taken }) => taken.includes(at));
    if (by < 0) return h("li.card.left", face(text));
    const object = board.objects[by].object;
    return h("li.card.taken", { style: tinted(TINTS[by]) }, face(text), sign("✓"), unseen(`(${object})`));
  };
  return h("ul.puzzle", { "aria-label": cardsLeft() }, board.cards.map(card));
}

function named() {
  const one = (attempt, at) => {
    const doubts = at === board.objects.length - 1 ? attempt.doubtful : [];
    return h(
      "li",
      { key: at, style: tinted(TINTS[at]), class: !attempt.taken.length && "plain" },
      takes(attempt),
      doubts.length > 0 &&
        h(
          "small",
          plural("Only sometimes, so it stays: {cards}", "Only sometimes, so they stay: {cards}", doubts.length, {
            cards: texts(doubts),
          }),
        ),
    );
  };
  return board.objects.length > 0 && h("ol.attempts", board.objects.map(one).reverse());
}

const streak = () =>
  board.streak > 0 && h("b.streak", sign("🔥"), plural("Streak: {n} day", "Streak: {n} days", board.streak));

function underWay() {
  const used = board.objects.length;
  const label = _("Object {n}", { n: used + 1 });
  return [
    h("p", _("Clear the cards with as few objects as you can. The par is {par}.", board)),
    cards(),
    form(
      nameObject,
      field("daily", label, { maxlength: 60, enterkeyhint: "go", autocapitalize: "none" }),
      submit(_("Try it")),
    ),
    trouble("daily"),
    named(),
    used === 0 && h("p.hint", _("Name one object, with no adjectives. It takes every card that it surely fits.")),
    board.most - used <= 3 &&
      h("p.hint", plural("You have {n} object left.", "You have {n} objects left.", board.most - used)),
    sender("quiet", giveUp, _("Give up"), { "data-do": "give up" }),
  ];
}

function finished() {
  const step = ({ object, taken }) => h("li.plain", h("b", object), h("small", texts(taken)));
  return [
    h(
      "section.panel.verdict",
      h("h2", board.verdict),
      copying(board.share, _("Copy the result"), _("Copied. Paste it into a chat: it gives nothing away.")),
      board.best > board.streak &&
        h("p.soft", plural("Your best streak is {n} day.", "Your best streak is {n} days.", board.best)),
      board.streak !== null && h("p.soft", _("There is a new puzzle tomorrow.")),
    ),
    trouble("daily"),
    h("h2", _("One way to do it with {par}", board)),
    h("ol.attempts.solution", board.solution.map(step)),
    board.objects.length > 0 && [h("h2", _("Your way")), cards(), named()],
  ];
}

export function daily(view) {
  if (askedIn !== language.spoken && !state.sending) {
    askedIn = language.spoken;
    queueMicrotask(play);
  }
  const day = board && new Date(`${board.date}T12:00`).toLocaleDateString(language.spoken, { dateStyle: "long" });
  const back = view.party && h("a.button.quiet", { href: "#", "data-do": "back" }, sign("‹"), _("Back"));
  const retry = trouble(
    "daily",
    button("", () => play(), _("Try again")),
  );
  return [
    masthead(back),
    h(
      "main.narrow.daily",
      h("div.row.spread", h("h1", _("Daily puzzle"), h("small", day)), board && streak()),
      warning && h("p.hint", { role: "alert" }, warning),
      board ? (board.over ? finished() : underWay()) : retry,
    ),
  ];
}

// A phone that is picked up the next morning shows the new puzzle. One in the middle of a puzzle keeps it.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && (board?.over || !board?.objects.length)) askedIn = null;
});
window.addEventListener("hashchange", () => {
  askedIn = null;
});
