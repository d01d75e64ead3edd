// The words on a card, as large as they can be with none broken. Fonts differ too much to tell without measuring.

import { h } from "./dom.js";

const SIZES = [100, 92, 85, 78, 72, 66, 60, 52, 44];
const SLACK_PIXELS = 2;
const fitted = new WeakMap();

function fit(words) {
  const card = words.parentNode;
  const key = `${words.textContent} ${window.innerWidth}`;
  if (!words.isConnected || fitted.get(words) === key) return;
  fitted.set(words, key);
  words.style.overflowWrap = "normal";
  const { paddingTop, paddingBottom } = getComputedStyle(card);
  const room = card.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom) + SLACK_PIXELS;
  const fits = SIZES.some((size) => {
    words.style.fontSize = `${size}%`;
    return words.scrollWidth <= words.clientWidth && words.scrollHeight <= room;
  });
  if (!fits) words.style.overflowWrap = "";
}

export const face = (text) => h("span.face", { drawn: fit }, text);
