// The latest view, and what this page alone knows: what is open, what is being typed, and what went wrong.

export const state = {
  view: null,
  /** Why there is no view: the server's refusal, with its `code` and `message`. */
  refusal: null,
  offline: false,
  /** The server's clock less this device's, in milliseconds. */
  skew: 0,
  sending: false,
  /** `{ where, text, doubt }`: a refusal, and the place of the page that it belongs to. */
  trouble: null,
  sheet: null,
  /** The text of each field, by its name. */
  typed: {},
  /** What is being put together for the open question. It is dropped with that question. */
  draft: {},
  /** Taps are ignored until then, so that the second half of a double tap cannot answer an unseen question. */
  calmAt: 0,
  /** The ruling that was in sight when this player last moved. They need not be shown it again. */
  rulingSeen: null,
};

let painter = () => {};

export function onChange(paint) {
  painter = paint;
}

export function change(changes = {}) {
  Object.assign(state, changes);
  painter();
}

export function changeDraft(changes) {
  change({ draft: { ...state.draft, ...changes }, trouble: null });
}

export const isAsked = (view) => view.waiting_for.includes(view.table.side);

export const isWide = () => matchMedia("(min-width: 46rem)").matches;

export const isBusy = () => state.sending || performance.now() < state.calmAt;
