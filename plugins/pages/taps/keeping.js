// What the player is in the middle of, carried over a reload for as long as it still makes sense.

import { recall, remember } from "./memory.js";
import { isAsked, state } from "./state.js";

const folds = () => [...document.querySelectorAll("details")];
const titleOf = (fold) => fold.firstElementChild.textContent;
const nameOf = ({ commitment, table }) => `${commitment} ${table.side}`;

/** What each thing is composed for. A play that is begun early is for the same turn when that comes. */
function purposes(view) {
  const { table, play } = view;
  return {
    answer: JSON.stringify([view.turn, view.phase, play?.object, play?.new, table.challenged, isAsked(view)]),
    turn: JSON.stringify([view.turn + (play ? 1 : 0), table.hand, table.may_play]),
  };
}

/** Whether a reload would now lose nothing. */
export function keep() {
  const { view, draft, typed } = state;
  const open = folds()
    .filter((fold) => fold.open)
    .map(titleOf);
  const kept = { purposes: purposes(view), draft, typed, open, field: document.activeElement?.name, scroll: scrollY };
  return remember(nameOf(view), JSON.stringify(kept), "sessionStorage") || !Object.keys({ ...draft, ...typed }).length;
}

/** It sets the state, and gives back what is left to do once the page is drawn. */
export function restore() {
  const { view } = state;
  const kept = JSON.parse(recall(nameOf(view), "sessionStorage")) ?? { purposes: {}, draft: {}, typed: {}, open: [] };
  const [sameQuestion, sameTurn] = Object.entries(purposes(view)).map(([name, now]) => kept.purposes[name] === now);
  const { answer, shares, turn, ...laid } = kept.draft;
  const lapsed =
    turn?.where === "object" || (turn?.where === "offer" && !(sameQuestion && view.table.offers.includes(turn.line)));
  state.draft = { ...(sameQuestion && { answer, shares }), ...(sameTurn && { ...laid, turn: lapsed ? null : turn }) };
  state.typed = {
    argument: sameQuestion ? kept.typed.argument : undefined,
    object: sameTurn ? kept.typed.object : undefined,
  };
  for (const fold of folds()) fold.open = kept.open.includes(titleOf(fold));
  history.scrollRestoration = "manual";
  return () => {
    if (kept.field) document.getElementsByName(kept.field)[0]?.focus({ preventScroll: true });
    scrollTo(0, sameQuestion || state.draft.picked?.length ? kept.scroll : 0);
  };
}
