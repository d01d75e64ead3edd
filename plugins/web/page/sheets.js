// What opens over the page: the menu, the rules, the room's code and the host's controls.

import { tables } from "./classroom.js";
import { urlOf } from "./connection.js";
import { h } from "./dom.js";
import { claims, hostSheet } from "./host.js";
import { button, field, form, sender, sideName, sign, submit, trouble } from "./parts.js";
import { invitation, languageSwitch, opener, primer, tick } from "./room.js";
import { order, send } from "./sending.js";
import { wordsLeft } from "./standing.js";
import { change, state } from "./state.js";
import { news } from "./table.js";
import { _, listing } from "./words.js";

let rulebook = { key: null, text: "" };

const close = () => change({ sheet: null });

function rules(view) {
  const key = `${view.commitment} ${view.language}`;
  if (rulebook.key !== key) {
    rulebook = { key, text: "" };
    const keep = (text) => {
      rulebook = { key: text ? key : null, text };
      if (text) change();
    };
    fetch(urlOf("rules.txt"))
      .then((answer) => (answer.ok ? answer.text() : ""))
      .then(keep, () => keep(""));
  }
  const section = ([title, ...body]) => [h("h3", title), h("p", body.join(" "))];
  return [
    primer(view),
    rulebook.text
      .split("\n\n")
      .filter(Boolean)
      .map((part) => section(part.split("\n"))),
  ];
}

function words(view) {
  const playing = view.sides.filter((side) => !side.resigned);
  return [
    h(
      "p",
      _("With nobody to vote, the referee settles a challenge: a reasonable card stays, and an impossible one falls."),
    ),
    h(
      "p",
      _("A doubtful card stays on your word, which spends one. With no words left, it falls. Giving in spends none."),
    ),
    playing.map((side) => h("p", sideName(view, side.name), `: ${wordsLeft(side)}`)),
  ];
}

async function say() {
  if (state.typed.say?.trim() && (await send("say", `say: ${state.typed.say}`)))
    change({ typed: { ...state.typed, say: "" } });
}

function ownSeat(view) {
  const { side, trusting } = view.table;
  const resign = async () => confirm(_("Leave this game for good?")) && (await send("say", "resign")) && close();
  return [
    form(
      say,
      field("say", _("Say something to the table"), { maxlength: 300, enterkeyhint: "send" }),
      submit(_("Send")),
    ),
    trouble("say"),
    view.phase !== "over" && [
      tick(_("Accept every play without asking me"), trusting.includes(side), (on) =>
        send("say", on ? "trust" : "distrust"),
      ),
      sender("quiet", resign, _("Leave the game"), { "data-do": "resign" }),
    ],
  ];
}

function menu(view) {
  const { party, table, objects } = view;
  const teams = view.sides.filter((side) => `${side.members}` !== side.name);
  const sitDown = () => order("late", "enter").then((done) => done && close());
  return [
    h(
      "div.chips",
      party?.host && opener("host", _("Host"), { class: "main", "data-do": "host" }),
      view.you && party && (!party.side || party.may_return) && sender("main", sitDown, _("Find me a seat")),
      opener("rules", _("How to play"), { class: "", "data-do": "rules" }),
      languageSwitch(),
    ),
    trouble("late"),
    teams.map((side) => h("p", h("b", side.name), `: ${listing(side.members)}`)),
    objects.length > 0 && [h("h3", _("Already named")), h("p", { lang: table.pack_language }, objects.join(" · "))],
    table.news.length > 0 && [h("h3", _("What has happened")), news(view, table.news.length)],
    table.side && ownSeat(view),
  ];
}

/** A host who plays at one table of a class still sees them all. */
const hosting = (view) => [hostSheet(view), view.party.table?.of > 1 && tables(view.party)];

export function sheet(view) {
  const [title, isPossible, content] =
    {
      menu: [_("Menu"), view.table, menu],
      rules: [_("The rules"), true, rules],
      words: [_("Giving your word"), view.sides?.[0].words !== undefined, words],
      invite: [_("Join with your phone"), view.party?.url, () => invitation(view.party)],
      host: [_("Host"), view.party?.host, hosting],
    }[state.sheet] ?? [];
  if (!isPossible) {
    state.sheet = null;
    return null;
  }
  const onclick = (event) => event.target === event.currentTarget && close();
  return h(
    "dialog",
    {
      key: state.sheet,
      "aria-label": title,
      onclose: close,
      onclick,
      drawn: (dialog) => dialog.open || dialog.showModal(),
    },
    h(
      "div.stack",
      h(
        "div.row.spread",
        h("h2", title),
        button("quiet", close, sign("✕"), { "aria-label": _("Close"), "data-do": "close" }),
      ),
      claims(view),
      content(view),
    ),
  );
}
