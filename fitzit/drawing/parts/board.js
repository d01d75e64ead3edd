// The grid, with the lit places and the play that is being put together; or the same places as a list.

import { follow, lookAt, toggleWhole, zoom } from "./camera.js";
import { h } from "./dom.js";
import { cardsOf, choosePlace, drafted, letters, picked, places } from "./draft.js";
import { face } from "./face.js";
import { art, dressed, isPictured } from "./looks.js";
import { recall, remember } from "./memory.js";
import { button, sign, unseen } from "./parts.js";
import { change, state } from "./state.js";
import { _ } from "./words.js";

let asList = recall("places") === "list";

const at = ({ x, y }) => ({ "--x": x, "--y": y });

function describe({ direction, end, cards }) {
  const values = { cards: cards.map((card) => card.text).join(" + ") };
  if (direction === "across") return end === "before" ? _("Left of: {cards}", values) : _("Right of: {cards}", values);
  return end === "before" ? _("Above: {cards}", values) : _("Below: {cards}", values);
}

/** The lit places are one stop of the Tab key, and the arrows go to the nearest in their direction. */
function onArrow(event, from, all) {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!way) return;
  event.preventDefault();
  const ahead = (place) => (place.x - from.x) * way[0] + (place.y - from.y) * way[1];
  const distance = (place) => ahead(place) + 2 * Math.abs((place.x - from.x) * way[1] + (place.y - from.y) * way[0]);
  const [next] = all.filter((place) => ahead(place) > 0).sort((one, other) => distance(one) - distance(other));
  if (next) event.target.parentNode.querySelector(`[data-place="${next.x},${next.y}"]`).focus({ preventScroll: true });
}

function litPlace(place, all, isTabStop) {
  const chosen = state.draft.place?.x === place.x && state.draft.place?.y === place.y;
  return button("place", () => choosePlace(place), sign(chosen ? "✓" : "+"), {
    key: `${place.x},${place.y}`,
    style: at(place),
    tabindex: isTabStop ? 0 : -1,
    "aria-label": describe(place),
    "aria-pressed": chosen,
    "data-place": `${place.x},${place.y}`,
    onkeydown: (event) => onArrow(event, place, all),
    onfocus: (event) => event.target.matches(":focus-visible") && lookAt(place),
  });
}

function felt(view, lit) {
  const { table } = view;
  const [grid, draft] = [cardsOf(view), drafted(view)];
  const latest = (table.latest?.line ?? [1]).map((number) => grid.get(number));
  const line = draft?.cards ?? latest;
  const inLine = new Set(line.map((card) => card.number));
  const laid = draft?.cards.filter((card) => card.isNew) ?? [];
  const free = lit.filter((place) => !laid.some((card) => card.x === place.x && card.y === place.y));
  const card = (one) => {
    const isNew = one.isNew || view.play?.new.includes(one.number);
    const disputed = one.number && one.number === view.challenge?.card;
    const standing = isNew ? "new" : inLine.has(one.number) ? "in-line" : view.play && "aside";
    const props = {
      key: one.number ?? `hand ${one.slot}`,
      ...dressed(one, [standing, disputed && "disputed"], at(one)),
      lang: table.pack_language,
      "data-label": one.number ?? letters([one.slot])[0],
      onclick: () => lookAt(one),
    };
    return h("div.card", props, art(one), face(one.text), disputed && sign("?"));
  };
  const key = [view.commitment, view.phase === "over", lit.length > 0, line.map(({ x, y }) => [x, y])].join();
  // A line that is too long for the sight is followed by its new cards.
  const fresh = line.filter((one) => one.isNew || (!draft && table.latest?.new.includes(one.number)));
  const subject = {
    all: [...view.grid, ...lit, ...laid],
    line,
    fresh: fresh.length ? fresh : line,
    key,
    whole: view.phase === "over",
    tall: isPictured(view),
  };
  return h(
    "div.felt",
    {
      tabindex: 0,
      role: "group",
      "aria-label": _("The cards on the table"),
      drawn: (element) => follow(element, subject),
    },
    h(
      "div.grid",
      { class: [picked().length > 0 && !draft && "inviting", subject.tall && "pictured"] },
      free.map((place, n) => litPlace(place, free, n === 0)),
      [...grid.values(), ...laid].map(card),
    ),
  );
}

/** One row for each line, those with the fewest cards to fit first. */
function list(view, lit) {
  const rows = new Map(lit.map((place) => [`${place.direction} ${place.cards.map((card) => card.number)}`, place]));
  const row = ([key, place]) => {
    const chosen = state.draft.place?.direction === place.direction && state.draft.place?.anchor === place.anchor;
    const cards = h("span", { lang: view.table.pack_language }, place.cards.map((card) => card.text).join(" + "));
    const way = place.direction === "across" ? [sign("↔"), unseen(_("Row:"))] : [sign("↕"), unseen(_("Column:"))];
    return h(
      "li",
      { key },
      button("", () => choosePlace(place), [way, cards, chosen && sign("✓")], { "aria-pressed": chosen }),
    );
  };
  return h("ul.places", [...rows].sort((one, other) => one[1].cards.length - other[1].cards.length).map(row));
}

function switchList() {
  asList = !asList;
  remember("places", asList ? "list" : "grid");
  change();
}

function tools(view, lit, listed) {
  const zoomBy = (factor, text, label) =>
    button("zoom", () => zoom(factor), sign(text), { "aria-label": label, key: text });
  if (view.grid.length === 1) return null;
  return h(
    "div.tools",
    lit.length > 0 && button("", switchList, listed ? _("Grid") : _("List"), { "data-do": "list", key: "list" }),
    !listed && [
      button("", toggleWhole, _("See all"), { "data-do": "whole", key: "whole" }),
      zoomBy(0.75, "−", _("Zoom out")),
      zoomBy(1 / 0.75, "+", _("Zoom in")),
    ],
  );
}

export function board(view) {
  const lit = view.party?.paused ? [] : places(view);
  const listed = asList && lit.length > 0 && view.grid.length > 1;
  return h(
    "section.board",
    { "aria-label": _("The table") },
    tools(view, lit, listed),
    listed ? list(view, lit) : felt(view, lit),
  );
}
