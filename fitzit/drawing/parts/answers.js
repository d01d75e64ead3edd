// A play that is on the table: accepting it, challenging it, defending it, the vote and the gift.

import { h } from "./dom.js";
import { cardsOf } from "./draft.js";
import { art, dressed } from "./looks.js";
import { button, field, form, sender, sideName, sign, submit, trouble, unseen } from "./parts.js";
import { send } from "./sending.js";
import { changeDraft, isAsked, state } from "./state.js";
import { _, plural } from "./words.js";

const answer = (kind, line, label, props) =>
  sender(kind, () => send("answer", line), label, { "data-do": line, ...props });

export const objectName = (view, name) =>
  h("q.object", { class: name.length > 30 && "long", lang: view.table.pack_language }, name);

const said = (view, side, text) => text && h("p.said", sideName(view, side), h("q", text));

function line(view, mayChallenge) {
  const { play, challenge, table } = view;
  const grid = cardsOf(view);
  const card = (number) => {
    const one = grid.get(number);
    const { text } = one;
    const isNew = play.new.includes(number);
    const label = _("Challenge “{text}”", { text });
    const stood = table.challenged.includes(number) && h("small", sign("✓"), _("it stays"));
    return h(
      "li",
      { key: number, ...dressed(one, [isNew && "new"]) },
      art(one),
      h("span", { lang: table.pack_language, "data-label": number }, text),
      isNew && unseen(_("(new)")),
      stood || (mayChallenge && answer("", `challenge ${number}`, _("Challenge"), { "aria-label": label })),
    );
  };
  if (!challenge) return h("ul.line", play.line.map(card));
  const target =
    challenge.card === null ? _("Is it a thing you can touch, and new to this game?") : grid.get(challenge.card).text;
  return h(
    "div.dispute",
    h(
      "p",
      sideName(view, challenge.side),
      " ",
      challenge.card === null ? _("challenges the object:") : _("challenges this card:"),
    ),
    h("p.target", { lang: challenge.card === null ? null : table.pack_language }, target),
    said(view, challenge.side, challenge.reason),
    said(view, play.side, challenge.argument),
  );
}

/** Who has answered, and never how: votes are secret until they are all in. */
function answered(view) {
  const { table, waiting_for: waiting } = view;
  const asked =
    view.phase === "vote" ? table.voters : view.phase === "challenge" ? [...table.accepted, ...waiting] : [];
  const one = ({ name }) => {
    const mark = waiting.includes(name)
      ? [sign("…"), unseen(_("is being waited for"))]
      : [sign("✓"), unseen(_("has answered"))];
    return (
      asked.includes(name) &&
      h("li", { key: name, class: waiting.includes(name) && "waited" }, sideName(view, name), mark)
    );
  };
  return asked.length > 1 && h("ul.answered", view.sides.map(one));
}

function accepting(view) {
  return [
    answer("main big", "accept", [sign("✓"), _("Accept")]),
    !view.table.challenged.includes(null) &&
      answer("quiet", "challenge object", _("It is not a thing, or was named before")),
  ];
}

/** With two sides nobody is left to vote, and the referee hears only what is typed. */
const refereeSettles = ({ sides }) =>
  sides[0].words !== undefined && sides.filter((side) => !side.resigned).length === 2;

function howToArgue({ sides, table }) {
  const { words } = sides.find((side) => side.name === table.side);
  const listens = _(
    "The referee listens for a material (“it's wooden”), a toy, a state (“it's frozen”), a place, or what an unknown thing is.",
  );
  const cost = words
    ? plural(
        "If it is still in doubt, it spends your last word.",
        "If it is still in doubt, it spends one of your {n} words.",
        words,
      )
    : _("You have no words left: if it is still in doubt, it falls.");
  return h("p.hint", listens, " ", cost);
}

export const argueLine = () => `argue: ${state.typed.argument ?? ""}`;

function arguing(view) {
  return [
    form(
      () => send("answer", argueLine()),
      field("argument", _("Why does it fit?"), { maxlength: 300, enterkeyhint: "send" }),
      submit(_("Defend")),
    ),
    h(
      "div.row",
      answer("", "argue", view.table.by_post || refereeSettles(view) ? _("Nothing to add") : _("I said it aloud")),
      answer("", "concede", _("Give in")),
    ),
  ];
}

function voting() {
  return h(
    "div.row",
    answer("main big", "vote yes", [sign("✓"), _("It stands")]),
    answer("main big against", "vote no", [sign("✗"), _("It falls")]),
  );
}

const summed = (names) => [...new Set(names)].map((name) => [name, names.filter((one) => one === name).length]);

function giving(view) {
  const { gift, table } = view;
  const shares = state.draft.shares;
  // As JSON, since a name may hold anything.
  const give = (pairs) => send("answer", { move: "give", shares: pairs });
  const whole = (name) =>
    sender("main", () => give([[name, gift]]), plural("{n} card to {name}", "{n} cards to {name}", gift, { name }), {
      "data-do": "give",
    });
  const one = (name) => {
    const next = [...shares, name];
    const onclick = () => (next.length < gift ? changeDraft({ shares: next }) : give(summed(next)));
    const count = shares.filter((to) => to === name).length;
    return sender("main", onclick, [_("One to {name}", { name }), count > 0 && ` (${count})`], {
      "data-do": "give one",
    });
  };
  const rest = shares?.length
    ? sender("", () => give(summed(shares)), _("Give no more"), { "data-do": "give these" })
    : answer("quiet", "give none", _("Give nothing"));
  return [
    h("p", plural("You may give away {n} card.", "You may give away {n} cards.", gift - (shares?.length ?? 0))),
    h("div.stack", table.recipients.map(shares ? one : whole)),
    h(
      "div.row",
      !shares &&
        gift > 1 &&
        button("quiet", () => changeDraft({ shares: [] }), _("One by one"), { "data-do": "split" }),
      rest,
    ),
  ];
}

export function openPlay(view) {
  const { play, table, phase } = view;
  const asked = isAsked(view) && !view.party?.paused;
  const controls = { challenge: accepting, argue: arguing, vote: voting, gift: giving }[phase];
  const remark = ({ doubt, text }) => h("p.remark", doubt ? _("Laid despite a doubt: {text}", { text }) : text);
  const firstTime = asked && phase === "challenge" && view.objects.length < 2 && !(view.party?.table.round > 1);
  return h(
    "section.play",
    h("h2", sideName(view, play.side), " ", _("says"), " ", objectName(view, play.object)),
    play.heard && h("p.remark", _("After the argument, it counts as “{object}”.", { object: play.heard })),
    !asked && answered(view),
    phase !== "gift" && table.remarks.map(remark),
    firstTime && h("p.hint", _("If it fits every card, accept it. If not, challenge the one that fails.")),
    !(asked && phase === "gift") && line(view, asked && phase === "challenge"),
    asked && phase === "argue" && view.challenge.card !== null && refereeSettles(view) && howToArgue(view),
    asked && h("div.stack.controls", { key: phase }, controls(view)),
    table.answered_early && h("p.soft", _("Your answer is kept for when this challenge is settled.")),
    table.may_undo && !view.party?.paused && answer("", "undo", [sign("↶"), _("Undo")]),
    trouble("answer"),
  );
}
