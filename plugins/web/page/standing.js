// How a game stands, in words: the sides, the open question, and the time that is left.

import { h } from "./dom.js";
import { back } from "./looks.js";
import { badge, colourOf, unseen } from "./parts.js";
import { asPlayed, opener } from "./room.js";
import { isAsked, state } from "./state.js";
import { _, language, listing, plural } from "./words.js";

export function standing(side, cards = side.hand_size + side.pile_size) {
  if (side.resigned) return _("has left");
  return typeof side.score === "number"
    ? plural("{n} point", "{n} points", side.score)
    : plural("{n} card", "{n} cards", cards);
}

export const winnersText = (winners) =>
  plural("{who} wins!", "{who} share the win!", winners.length, { who: listing(winners) });

export const wordsLeft = ({ words: n }) => plural("{n} word left", "{n} words left", n);

function words(side) {
  const label = `${side.name}: ${wordsLeft(side)}`;
  return opener("words", plural("{n} word", "{n} words", side.words), { "aria-label": label, "data-do": "words" });
}

export function sides(view) {
  const side = (one) => {
    const current = view.phase !== "over" && one.name === view.table.current;
    const isTeam = one.members.length > 1 || one.members[0] !== one.name;
    return h(
      "li",
      { class: [current && "current", one.resigned && "gone"], title: listing(one.members) },
      h(
        "span.named",
        badge(colourOf(view, one.name)),
        h("bdi", isTeam ? one.name : asPlayed(one.name, view.party?.table.bots)),
        one.name === view.table.side && h("small", _("you")),
      ),
      isTeam && h("small.members", listing(one.members)),
      h("b", current && unseen(_("has the turn")), !one.resigned && back(view), standing(one)),
      one.words !== undefined && !one.resigned && view.phase !== "over" && words(one),
    );
  };
  return h("ol.sides", { "aria-label": _("Who is playing") }, view.sides.map(side));
}

export function headline(view) {
  const who = listing(view.waiting_for);
  if (view.phase === "over") return winnersText(view.winners);
  if (view.party?.paused) return _("Paused");
  if (isAsked(view)) {
    return {
      play: _("Your turn!"),
      challenge: _("Does it fit all {n} cards?", { n: view.play?.line.length }),
      argue: _("You are challenged!"),
      vote: _("Your vote"),
      gift: _("You have earned a gift!"),
    }[view.phase];
  }
  return {
    play: _("It is {who}'s turn", { who }),
    challenge: _("Waiting for {who}", { who }),
    argue: _("{who} is defending the play", { who }),
    vote: _("Waiting for the vote of {who}", { who }),
    gift: _("{who} is choosing a gift", { who }),
  }[view.phase];
}

export function clock({ table }) {
  if (!table.due) return table.holiday ? h("span.clock", _("Paused")) : null;
  const left = Math.max(0, Math.round(table.due - (Date.now() + state.skew) / 1000));
  const format = { weekday: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  const text =
    left < 3600
      ? `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`
      : _("until {when}", { when: new Date(table.due * 1000).toLocaleString(language.spoken, format) });
  return h(
    "span.clock",
    { role: "timer", "aria-label": _("Time left: {time}", { time: text }), class: left <= 10 && "short" },
    text,
  );
}
