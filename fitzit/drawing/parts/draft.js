// The play that is being put together. Where cards fit comes from the view's openings: no rule is decided here.

import { changeDraft, state } from "./state.js";

const LETTERS = "abcde";

export const picked = () => state.draft.picked ?? [];

export const letters = (slots) => slots.map((slot) => LETTERS[slot]);

/** The grid's cards by number, each with its tint and look. */
export const cardsOf = (view) =>
  new Map(
    view.grid.map((card, at) => [card.number, { ...card, tint: view.table.tints[at], look: view.table.looks?.[at] }]),
  );

export function toggle(slot) {
  const now = picked().includes(slot) ? picked().filter((other) => other !== slot) : [...picked(), slot];
  changeDraft({ picked: now, before: undefined });
}

/** Each number of cards that could go before the run, with the rest of these going after it. */
function splits(opening, count) {
  return opening.room.flatMap((most, before) => (before <= count && count - before <= most ? [before] : []));
}

/** The cards that fill one end of a run, nearest first, with the old ones that they meet. */
function extend(opening, end, cards, grid) {
  const way = end === "before" ? -1 : 1;
  const [dx, dy] = opening.direction === "across" ? [way, 0] : [0, way];
  const found = [grid.get(opening.run.at(end === "before" ? 0 : -1))];
  cards.forEach((card, at) => {
    const met = opening[end][at].map((number) => grid.get(number));
    found.push({ ...card, x: found.at(-1).x + dx, y: found.at(-1).y + dy }, ...(way < 0 ? met.reverse() : met));
  });
  return found.slice(1);
}

/** The lit places: each end of each opening that has room for the picked cards. */
export function places(view) {
  const grid = cardsOf(view);
  const found = new Map();
  for (const opening of view.table.openings.filter((one) => splits(one, picked().length || 1).length)) {
    for (const end of ["after", "before"].filter((one) => opening[one].length)) {
      const [{ x, y }, ...met] = extend(opening, end, [{}], grid);
      const cards = [...opening.run.map((number) => grid.get(number)), ...met];
      const place = { x, y, end, direction: opening.direction, anchor: opening.run[0], cards };
      if (!found.has(`${x},${y}`)) found.set(`${x},${y}`, place);
    }
  }
  return [...found.values()].sort((one, other) => one.y - other.y || one.x - other.x);
}

export const choosePlace = (place) => changeDraft({ place, before: undefined });

/** The line as it would be laid, or null while there is none. */
export function drafted(view) {
  const { place } = state.draft;
  const opening = view.table.openings.find(
    (one) => one.direction === place?.direction && one.run.includes(place.anchor),
  );
  const ways = opening && picked().length ? splits(opening, picked().length) : [];
  if (!ways.length) return null;
  const grid = cardsOf(view);
  const before = ways.includes(state.draft.before) ? state.draft.before : ways.at(place.end === "before" ? -1 : 0);
  const fresh = picked().map((slot) => ({ ...view.table.hand[slot], slot, isNew: true }));
  const head = extend(opening, "before", fresh.slice(0, before).reverse(), grid).reverse();
  const tail = extend(opening, "after", fresh.slice(before), grid);
  const written = [...letters(picked().slice(0, before)), place.anchor, ...letters(picked().slice(before))];
  return {
    cards: [...head, ...opening.run.map((number) => grid.get(number)), ...tail],
    written: `${written.join(" ")} ${opening.direction}`,
    nextSplit: ways.length > 1 && picked().length > 1 ? ways[(ways.indexOf(before) + 1) % ways.length] : null,
  };
}

/** The draft that lays a hinted play. */
export function draftOf({ line, direction = "across" }) {
  const before = line.findIndex((card) => typeof card === "number");
  const slots = line.filter((card) => typeof card === "string").map((letter) => LETTERS.indexOf(letter));
  return { picked: slots, place: { direction, anchor: line[before], end: "after" }, before };
}
