// The words on a card, as large as they can be with none broken. Fonts differ too much to tell without measuring.

import { h } from "./dom.js";

const SIZES = [100, 92, 85, 78, 72, 66, 60, 52, 44];
const LARGE_SIZES = SIZES.slice(0, 5);
const ART_SHARES = [1, 0.8, 0.6];
const SLACK_PIXELS = 2;
const fitted = new WeakMap();

function fitsAt(sizes, words) {
  const card = words.parentNode;
  const { paddingTop, paddingBottom } = getComputedStyle(card);
  const room = card.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom) + SLACK_PIXELS;
  return sizes.some((size) => {
    words.style.fontSize = `${size}%`;
    return words.scrollWidth <= words.clientWidth && words.scrollHeight <= room;
  });
}

function fit(words) {
  const card = words.parentNode;
  if (!words.isConnected) return;
  const art = card.querySelectorAll(".picture, .icon").length;
  const key = `${words.textContent} ${window.innerWidth} ${art} ${card.closest(".pictured") && card.clientHeight}`;
  if (fitted.get(words) === key) return;
  fitted.set(words, key);
  words.style.overflowWrap = "normal";
  // The words are the game, so a picture shrinks before they become small.
  const beside = (share) => {
    card.style.setProperty("--share", share);
    return fitsAt(LARGE_SIZES, words);
  };
  if (!((art && ART_SHARES.some(beside)) || fitsAt(SIZES, words))) words.style.overflowWrap = "";
}

export const face = (text) => h("span.face", { drawn: fit }, text);
