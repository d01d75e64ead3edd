// What a pack gives its cards to wear: a colour, an icon, a picture and a back.

import { h } from "./dom.js";
import { tinted } from "./parts.js";
import { change } from "./state.js";

const RETRY_MS = [3000, 15_000, 60_000];
const lacking = new Set();

/** `at` is what a picture's address starts with. A page that is opened from a disk has none, and shows no picture. */
export const pictures = { at: null };

const addressOf = (name) => (name && pictures.at !== null && !lacking.has(name) ? `${pictures.at}${name}.webp` : null);

/** A card does without a picture that does not come. It may have been the Wi-Fi, so it is tried again out of sight. */
function lack(name, address) {
  if (lacking.has(name)) return;
  const retry = ([wait, ...later]) => {
    const onload = () => lacking.delete(name) && change();
    if (wait) setTimeout(() => Object.assign(new Image(), { onload, onerror: () => retry(later), src: address }), wait);
  };
  lacking.add(name);
  retry(RETRY_MS);
  change();
}

// The card's words say all that the game needs, so a screen reader skips its pictures.
function image(spec, name) {
  const src = addressOf(name);
  return src && h(spec, { key: name, src, alt: "", draggable: "false", onerror: () => lack(name, src) });
}

const icon = (look) =>
  image("img.icon", look?.icon) || (look?.emoji && h("span.icon", { "aria-hidden": true }, look.emoji));

/** The picture and the icon, to go before a card's words. */
export const art = ({ look }) => [image("img.picture", look?.picture), icon(look)];

/** The class and the style of a card, or of a line that stands for one. */
export function dressed({ tint, look }, classes = [], style = {}) {
  const colour = look?.colour;
  const worn = [colour && "coloured", addressOf(look?.picture) ? "with-picture" : icon(look) && "with-icon"];
  return {
    class: [...classes, ...worn],
    style: { ...style, ...tinted(tint), "--colour": colour ?? "", "--wash": colour ? `${colour}26` : "" },
  };
}

export const back = ({ table }) => image("img.back", table.back);

/** Whether cards are drawn taller, to have room for pictures. */
export const isPictured = ({ table }) => Boolean(table.pictured) && pictures.at !== null;
