// Keeping the view fresh: by a stream where that works, and by polling where it does not. It never stops trying.

import { recall, remember } from "./memory.js";
import { change, state } from "./state.js";
import { language } from "./words.js";

// A heartbeat comes every 15 seconds.
const SILENCE_MS = 22_000;
const POLL_MS = 2000;
const HIDDEN_POLL_MS = 20_000;
const RETRY_MS = 4000;
const PATIENCE_MS = 20_000;

/** The last part of this page's link. A host's page keeps it out of the address bar, which may be on a projector. */
export const secret = location.pathname.split("/").pop() || recall("host", "sessionStorage") || "";

let source = null;
let streaming = false;
let heardAt = 0;
let triedAt = 0;
let polledAt = 0;
let looks = 0;
let take = () => {};

export function urlOf(route, query = {}, link = secret) {
  const asked = new URLSearchParams({ ...query, ...(language.chosen ? { lang: language.chosen } : {}) });
  return `${link}/${route}?${asked}`;
}

export function hideHostLink() {
  if (remember("host", secret, "sessionStorage")) history.replaceState(null, "", "./");
}

/** The status and the JSON of an answer. The status is 0 if the game's own server gave none. */
export async function ask(url, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), body ? PATIENCE_MS : RETRY_MS * 2);
  const post = body
    ? { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) }
    : {};
  try {
    const response = await fetch(url, { ...post, signal: stop.signal });
    const skew = Date.parse(response.headers.get("date")) - Date.now();
    state.skew = Math.abs(skew) > 3000 ? skew : 0;
    return { status: response.status, json: await response.json() };
  } catch {
    return { status: 0, json: {} };
  } finally {
    clearTimeout(timer);
  }
}

/** A view that came by no stream may have been overtaken by one that did. */
export function offer(view) {
  const later = view.commitment === state.view?.commitment && view.table?.step > state.view?.table?.step;
  if (later || !streaming) take(view);
}

export async function poll() {
  polledAt = Date.now();
  const look = ++looks;
  const { status, json } = await ask(urlOf("view", document.hidden ? {} : { polling: 1 }));
  if (streaming || (look < looks && status !== 200)) return;
  if (status === 200) offer(json);
  else if (json.code === "no_link" || (json.code && !state.view)) change({ view: null, refusal: json, offline: false });
  else change({ offline: true });
  // A wrong code is not asked for again at once, since each try counts as a guess.
  if (status === 404 || status === 429) polledAt += HIDDEN_POLL_MS / 4;
}

function hangUp() {
  source?.close();
  source = null;
  streaming = false;
}

function listen() {
  hangUp();
  triedAt = Date.now();
  heardAt = triedAt;
  source = new EventSource(urlOf("events"));
  source.onmessage = (event) => {
    streaming = true;
    heardAt = Date.now();
    take(JSON.parse(event.data));
  };
  source.addEventListener("heartbeat", () => {
    heardAt = Date.now();
  });
  source.onerror = hangUp;
}

function keepUp() {
  const now = Date.now();
  // A browser has only six connections for all its tabs, so a hidden one gives its stream up.
  if (document.hidden || now - heardAt > SILENCE_MS) hangUp();
  const hasStream = state.view && !state.view.daily && state.view.party?.role !== "door";
  const mayListen = hasStream && !state.offline && !document.hidden;
  if (mayListen && !source && now - triedAt > RETRY_MS) listen();
  if (!streaming && now - polledAt > (document.hidden ? HIDDEN_POLL_MS : POLL_MS)) poll();
}

/** Start afresh. A phone that slept may hold a stream that is dead and says nothing. */
export async function reconnect() {
  hangUp();
  triedAt = Date.now();
  await poll();
  triedAt = 0;
  keepUp();
}

export function connect(onView) {
  take = onView;
  document.addEventListener("visibilitychange", reconnect);
  window.addEventListener("online", reconnect);
  window.addEventListener("pageshow", (event) => event.persisted && reconnect());
  setInterval(keepUp, 500);
  reconnect();
}

export const isStreaming = () => streaming;
