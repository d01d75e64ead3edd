// Before the deal, and for someone who comes after it.

import { dailyInvitation } from "./daily.js";
import { h } from "./dom.js";
import { nameForm } from "./door.js";
import { hostTools } from "./host.js";
import { badge, colourOf, sender, trouble } from "./parts.js";
import { choice, invitation, masthead, primer } from "./room.js";
import { order } from "./sending.js";
import { settings, whenSettled } from "./settings.js";
import { isWide, state } from "./state.js";
import { _, listing, plural } from "./words.js";

const teamNames = () => [_("Red"), _("Blue"), _("Green"), _("Yellow")];

function guests({ party }) {
  const guest = ({ name, team, watches }) => {
    const inTeam = team !== null && !watches && party.table_count === 1;
    const note = watches ? _("watching") : inTeam && teamNames()[team];
    return h("li", { key: name }, inTeam && badge(team), h("bdi", name), note && h("small", note));
  };
  return h(
    "section.panel",
    h(
      "h2",
      party.guests.length
        ? plural("{n} person is here", "{n} people are here", party.guests.length)
        : _("Nobody has joined yet"),
    ),
    party.guests.length > 0 && h("ul.guests", party.guests.map(guest)),
    party.plan.some((side) => side.length > 1) &&
      h("p.soft.plan", _("Teams: {teams}", { teams: party.plan.map((side) => side.join(" + ")).join(" · ") })),
    party.table_count > 1 && h("p.soft", _("They will be dealt into {n} tables.", { n: party.table_count })),
    party.host && !party.guests.length && advice(),
  );
}

function advice() {
  return h(
    "details",
    h("summary", _("The page does not open on a phone?")),
    h(
      "ul",
      h("li", _("Put the phone on the same Wi-Fi as this computer, and turn off any VPN.")),
      h("li", _("If this computer asks about its firewall, allow Python on private networks.")),
      h("li", _("Guest and school Wi-Fi often keeps devices apart. Use a phone's hotspot for everyone instead.")),
    ),
  );
}

function teamPicker({ party }) {
  const teams = party.table_count > 1 ? [] : teamNames().map((name, at) => [at, [badge(at), name]]);
  const pick = (team) => (team === "watch" ? order("team", "watch") : order("team", "pick", { team }));
  const options = [[null, _("Deal me in")], ...teams, ["watch", _("Just watch")]];
  const chosen = party.watches ? "watch" : teams.length ? party.team : null;
  // Up to four play alone, and seldom want teams.
  const open = party.guests.length > 4 && party.table_count === 1;
  const picker = choice(_("Your team"), "team", options, chosen, pick);
  return [h("details", { open }, h("summary", _("Pick a team, or just watch")), picker), trouble("team")];
}

function start({ party }) {
  const players = party.guests.filter((guest) => !guest.watches).length;
  if (!players) return null;
  const label = players === 1 && party.host.settings.bots < 2 ? _("Play against a bot") : _("Start the game");
  const deal = () => whenSettled().then(() => order("start", "start"));
  return h("div.stack", sender("main big", deal, label, { "data-do": "start" }), trouble("start"));
}

export function lobby(view) {
  const { party, you } = view;
  const own = you && [
    h("h1", _("Hello, {name}!", { name: you })),
    party.host ? start(view) : h("p", _("You are in. The game begins when the host starts it.")),
    teamPicker(view),
  ];
  const invite = h(
    "section.panel",
    h(you ? "h2" : "h1", you ? _("Invite others") : _("Join with your phone")),
    invitation(party),
  );
  const playHere = h(
    "details.panel",
    { open: !party.guests.length || !isWide() || Boolean(state.typed.name) },
    h("summary", _("Play on this device, with others or against a bot")),
    h("div.stack", nameForm(_("Join"))),
  );
  const columns = you
    ? [
        [h("section.panel", own), guests(view), dailyInvitation(), party.host ? invite : primer()],
        [party.host ? settings(party.host) : invite],
      ]
    : party.host
      ? [
          [!isWide() && playHere, invite],
          [start(view), guests(view), isWide() && playHere, settings(party.host), dailyInvitation()],
        ]
      : [[invite], [guests(view), primer()]];
  return [
    masthead(hostTools(view)),
    h(
      "main.columns",
      columns.map((column) => h("div.stack", column)),
    ),
  ];
}

export function latecomer(view) {
  const { party, you } = view;
  const enter = (label, fields) => sender("main", () => order("late", "enter", fields), label, { "data-do": "enter" });
  const team = (side) =>
    !side.resigned &&
    enter([badge(colourOf(party.tables[0], side.name)), _("Play with {who}", { who: listing(side.members) })], {
      table: 0,
      side: side.name,
    });
  const watch = (_table, table) =>
    sender(
      "",
      () => order("late", "watch", { table }),
      party.tables.length > 1 ? _("Table {n}", { n: table + 1 }) : _("Just watch"),
      {
        "data-do": "watch",
      },
    );
  return [
    masthead(hostTools(view)),
    h(
      "main.narrow",
      h(
        "section.panel",
        h("h1", _("Hello, {name}!", { name: you })),
        h(
          "p",
          party.tables.every((one) => one.phase === "over")
            ? _("A game has just ended. Pick a side for the next one.")
            : _("The game has begun, and you can still join. A team shares its cards."),
        ),
        h("div.stack", party.tables.length > 1 ? enter(_("Find me a seat"), {}) : party.tables[0].sides.map(team)),
        party.tables.length > 1 && h("p.soft", _("Or just watch:")),
        h("div.chips", party.tables.map(watch)),
        trouble("late"),
      ),
      primer(view),
    ),
  ];
}
