// The hand, and a turn by taps: cards, a lit place, and an object.

import { h } from "./dom.js";
import { drafted, draftOf, letters, picked, toggle } from "./draft.js";
import { face } from "./face.js";
import { art, back, dressed, isPictured } from "./looks.js";
import { button, field, form, sender, sign, submit, trouble, unseen } from "./parts.js";
import { send } from "./sending.js";
import { change, changeDraft, state } from "./state.js";
import { _, listing, plural } from "./words.js";

export const isMyTurn = (view) => view.table.may_play && !view.party?.paused;

/** Until a side has made its first play, each step is explained. */
const isLearning = (view) => !view.table.have_played.includes(view.table.side) && !(view.party?.table.round > 1);

export function nextStep(view) {
  const learning = isLearning(view);
  if (!picked().length) {
    return learning
      ? _("1. Tap one or more of your cards that could describe the same thing as a card on the table.")
      : _("Tap the cards to lay.");
  }
  if (!drafted(view)) {
    if (state.draft.place) return _("That many do not fit there. Tap another lit place, or drop a card.");
    return learning ? _("2. Tap a lit place, to put them in line with that card.") : _("Tap a lit place.");
  }
  return learning ? _("3. Name something you can touch that fits every card of the line.") : _("Name your object.");
}

const typedObject = () => (state.typed.object ?? "").trim();

export const playLine = (view, verb) => `${verb} ${drafted(view).written}: ${typedObject()}`;

export async function play(view, verb) {
  if (!/[\p{L}\p{N}\p{S}]/u.test(typedObject())) {
    change({ trouble: { where: "object", text: _("Write your object first.") } });
  } else if (await send("object", playLine(view, verb))) {
    document.activeElement?.blur();
  }
}

/** The first tap lays the cards out and gives a letter, and the second gives the object. */
async function hint() {
  const { hinted } = state.draft;
  if (hinted) {
    state.typed.object = hinted.object;
    return changeDraft({ ...draftOf(hinted), hint: _("Try “{text}”, or something better.", { text: hinted.object }) });
  }
  // The engine's first hint is a nudge, and its second is the whole play.
  const answer = await send("hand", "hint", "hint");
  if (!answer?.hint) {
    const own = answer?.outcomes.at(-1).message ?? "";
    const stuck = _("No sure play comes to mind. Think of something unusual, or tap the hard cards and swap them.");
    return answer && changeDraft({ hint: own && !own.includes("«") ? own : stuck });
  }
  const letter = [...answer.hint.object][0].toUpperCase();
  const text = _("Something that starts with {letter} fits these. Tap Hint again for the answer.", { letter });
  return changeDraft({ ...draftOf(answer.hint), hinted: answer.hint, hint: text });
}

export function composer(view) {
  const draft = drafted(view);
  const told = state.draft.hint && h("p.hint", { role: "status" }, state.draft.hint);
  if (!draft) return told && h("section.composer", told);
  const last = view.objects.at(-1);
  const card = (one) =>
    h(
      "li",
      dressed(one, [one.isNew && "new"]),
      art(one),
      h("span", { lang: view.table.pack_language }, one.text),
      one.isNew && unseen(_("(yours)")),
    );
  const insist = sender("", () => play(view, "insist"), _("Insist, and let the table decide"), { "data-do": "insist" });
  const split =
    draft.nextSplit !== null &&
    button("quiet", () => changeDraft({ before: draft.nextSplit }), [sign("⇄"), _("Shift")], { "data-do": "shift" });
  return h(
    "section.composer",
    told,
    h("div.row.spread", h("h2", _("It must fit all {n}:", { n: draft.cards.length })), split),
    h("ul.must-fit", draft.cards.map(card)),
    view.table.variants.length > 0 &&
      h("p.remark", view.table.variants.join(" "), " ", last && _("The last object was “{text}”.", { text: last })),
    form(
      () => play(view, "play"),
      field("object", _("Your object"), {
        maxlength: 200,
        enterkeyhint: "send",
        autocapitalize: "none",
        lang: view.table.pack_language,
      }),
      submit(_("Play")),
    ),
    trouble("object", state.trouble?.doubt && insist),
  );
}

function swap(view) {
  const count = picked().length;
  if (!count) return sender("", () => send("hand", "pass"), _("Pass"), { "data-do": "pass", key: "pass" });
  const discard = () => {
    if (count <= view.box) return send("hand", `discard ${letters(picked()).join(" ")}`);
    const text = plural("The box has only {n} card left.", "The box has only {n} cards left.", view.box);
    return change({
      trouble: { where: "hand", text: view.box ? text : _("The box is empty. Play, or drop your cards and pass.") },
    });
  };
  return sender("", discard, _("Swap {n}", { n: count }), { "data-do": "discard", key: "discard" });
}

export function hand(view) {
  const { table } = view;
  const mine = isMyTurn(view);
  const card = (one, slot) => {
    const { text } = one;
    const [label] = letters([slot]);
    const props = { key: `${slot} ${text}`, ...dressed(one), lang: table.pack_language, "data-label": label };
    if (!mine) return h("div.card", props, art(one), face(text));
    const chosen = picked().includes(slot);
    return h(
      "button.card",
      { ...props, type: "button", "aria-pressed": chosen, onclick: () => toggle(slot) },
      art(one),
      face(text),
      chosen && sign("✓"),
    );
  };
  const { pile_size: pile, members } = view.sides.find((side) => side.name === table.side);
  return h(
    "section.hand",
    { "aria-label": _("Your hand") },
    h(
      "div.cards",
      { class: isPictured(view) && "pictured" },
      table.hand.map(card),
      mine
        ? h("div.stack", sender("", hint, _("Hint"), { "data-do": "hint" }), swap(view))
        : table.hand.length !== 3 && h("p.pile", pile > 0 && back(view), _("{n} more in your pile", { n: pile })),
    ),
    members.length > 1 &&
      isLearning(view) &&
      h("p.remark", _("{who} share these cards. Any of you can answer.", { who: listing(members) })),
    trouble("hand"),
  );
}
