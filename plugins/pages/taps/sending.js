// A page in a folder can send nothing. What the parts send is put into the game's language, for the player to copy.

import { copy } from "./copying.js";
import { picked } from "./draft.js";
import { changeDraft, state } from "./state.js";

/** A letter holds an answer to the open question and, below it, the player's own turn. */
const slotOf = (where) => (where === "answer" ? "answer" : "turn");

/** What a slot's line was made from. The line lapses when that changes. */
const sourceOf = (slot) =>
  JSON.stringify(
    slot === "answer"
      ? [state.typed.argument, state.draft.shares]
      : [picked(), state.draft.place, state.draft.before, state.typed.object],
  );

/** `{ where, line }`, if a tap has filled this slot. */
export const tapped = (slot) => (state.draft[slot]?.source === sourceOf(slot) ? state.draft[slot] : null);

/** A line of the parts', in the game's words. What follows its colon is the player's own. */
export function spoken(line) {
  const { words } = state.view.table;
  if (line.move === "give")
    return `${words.give} ${line.shares.map(([name, count]) => `${count} ${words.to} ${name}`).join(", ")}`;
  return line.replace(/^[^:]*/, (head) => head.replace(/[a-z]+/g, (word) => words[word] ?? word));
}

export async function send(where, line) {
  const slot = slotOf(where);
  const isOffer = where === "offer";
  // An offered line is a whole answer, and goes with no other.
  const dropped = isOffer ? { answer: null } : state.draft.turn?.where === "offer" && { turn: null };
  changeDraft({ ...dropped, [slot]: { where, line: isOffer ? line : spoken(line), source: sourceOf(slot) } });
  const shown = document.querySelector(".message");
  shown.scrollIntoView({ block: "nearest" });
  await copy(shown.querySelector(".share").textContent);
  return null;
}
