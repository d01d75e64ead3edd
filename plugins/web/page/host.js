// The host's controls.

import { urlOf } from "./connection.js";
import { h } from "./dom.js";
import { sender, sign, trouble } from "./parts.js";
import { opener, tick } from "./room.js";
import { order } from "./sending.js";
import { change, state } from "./state.js";
import { _, listing } from "./words.js";

const command = (what, label, fields, kind = "") =>
  sender(kind, () => order("host", what, fields), label, { "data-do": what, key: what });

function sure(what, label, question, fields) {
  const onclick = async () => {
    if (confirm(question) && (await order("host", what, fields)) && what === "lobby") change({ sheet: null });
  };
  return sender("", onclick, label, { "data-do": what, key: what });
}

export const pauseButton = ({ paused }, kind) =>
  command("pause", paused ? _("Go on") : _("Pause"), { on: !paused }, paused ? "main" : kind);

export const hostTools = ({ party }) => party?.host && opener("host", _("Host"), { "data-do": "host" });

export const skipButton = (table, at) =>
  command("skip", _("Stop waiting for {who}", { who: listing(table.waiting_for) }), { table: at, step: table.step });

export const rematchButton = (at, label) => command("rematch", label, { table: at }, "main");

export const sheetLink = () => h("a.button", { href: urlOf("plays.xlsx"), download: "" }, _("Download the plays"));

/** Phones that say that they are someone who is already here. */
export function claims({ party }) {
  const claim = ({ name, ticket }) =>
    h(
      "div.notice",
      { key: ticket, role: "alert" },
      h("p", _("A phone with the number {ticket} asks for {name}'s seat.", { name, ticket })),
      h(
        "div.row",
        sender("main", () => order("host", "admit", { ticket, yes: true }), _("Hand it over"), { "data-do": "admit" }),
        sender("", () => order("host", "admit", { ticket, yes: false }), _("Refuse")),
      ),
    );
  return (
    party?.host?.claims.length > 0 && h("aside.claims", { "aria-label": _("Requests") }, party.host.claims.map(claim))
  );
}

function presence(guest) {
  if (guest.bot) return _("a bot plays");
  if (guest.awaited) return _("no phone yet");
  return guest.here ? "" : _("away");
}

function guestControls(guest, { party, you }) {
  const { name, table } = guest;
  const side = party.tables[table]?.sides.find((one) => one.name === guest.side);
  const playing = side && !side.resigned && party.tables[table].phase !== "over";
  const moveTo = (_table, at) =>
    (at !== table || !guest.side) &&
    sender(
      "",
      () => order("host", "seat", { name, table: at }),
      party.tables.length > 1 ? _("To table {n}", { n: at + 1 }) : _("Give a seat"),
      {
        "data-table": at,
      },
    );
  const where = party.tables.length > 1 && table !== null && _("Table {n}", { n: table + 1 });
  return h(
    "details",
    { key: name, "data-guest": name },
    h("summary", h("bdi", name), h("small", [where, presence(guest)].filter(Boolean).join(" · "))),
    h(
      "div.chips",
      playing &&
        (guest.bot || guest.may_return
          ? command("seat", _("Give the seat back"), { name, table })
          : command("tobot", _("Let a bot play"), { name })),
      name !== you &&
        sure(
          "newphone",
          _("New phone"),
          _("End {name}'s link? They can then scan the code and tap their name.", guest),
          { name },
        ),
      party.tables.map(moveTo),
      name !== you && sure("remove", _("Remove"), _("Remove {name} from the party?", guest), { name }),
    ),
  );
}

export function hostSheet(view) {
  const { party } = view;
  const [only] = party.tables.length === 1 ? party.tables : [];
  const question = party.tables.every((table) => table.phase === "over")
    ? _("Go back to the lobby? The tally starts again.")
    : _("Leave the game unfinished, and go back to the lobby?");
  const toLobby = sure("lobby", _("Back to the lobby"), question);
  return [
    state.sheet === "host" && trouble("host"),
    h(
      "div.chips",
      party.playing && [pauseButton(party), only && only.phase !== "over" && skipButton(only, 0), toLobby],
      party.host.has_plays && sheetLink(),
      opener("invite", _("Show the code"), { class: "" }),
      h(
        "a.button",
        { href: party.host.screen, target: "_blank", rel: "noreferrer" },
        _("Screen with no controls"),
        sign("↗"),
      ),
    ),
    tick(_("Let nobody new in"), party.locked, (on) => order("host", "lock", { on }), { name: "lock" }),
    party.host.guests.length > 0 && h("h3", _("People")),
    party.host.guests.map((guest) => guestControls(guest, view)),
  ];
}
