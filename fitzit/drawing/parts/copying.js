// A text to copy.

import { h } from "./dom.js";
import { button } from "./parts.js";
import { change } from "./state.js";
import { _ } from "./words.js";

let copied = { text: null, done: false };

/** A page that came by plain HTTP has no `navigator.clipboard`. If the old way fails too, the text is left selected. */
export async function copy(text) {
  getSelection().selectAllChildren(document.querySelector(".share"));
  let done = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    done = document.execCommand("copy");
  }
  if (done) getSelection().removeAllRanges();
  copied = { text, done };
  change();
}

/** The text with its button, and what to say once it is copied. */
export function copying(text, label, done, onclick = () => copy(text)) {
  const told = copied.done ? done : _("Press and hold the text to copy it.");
  return [
    h("pre.share", text),
    button("main big", onclick, label, { "data-do": "copy" }),
    h("p.soft.copied", { role: "status" }, copied.text === text && told),
  ];
}
