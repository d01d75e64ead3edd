// Moves and orders. Each is sent until it is answered, and the server counts it once.

import { ask, isStreaming, offer, poll, urlOf } from "./connection.js";
import { change, isBusy, state } from "./state.js";
import { _ } from "./words.js";

/** `crypto.randomUUID` is missing from a page that came by plain HTTP. */
export function newKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function post(where, route, body) {
  change({ sending: true, trouble: null });
  for (let tries = 1; ; tries++) {
    const { status, json } = await ask(urlOf(route), body);
    if (status === 200 || (json.code && status < 500 && ![408, 429].includes(status))) {
      change({ sending: false, trouble: status === 200 ? null : { where, text: json.message, code: json.code } });
      return status === 200 ? json : null;
    }
    change({ trouble: { where, text: `${json.message ?? _("No connection.")} ${_("Still trying…")}` } });
    await new Promise((resume) => setTimeout(resume, Math.min(tries, 5) * 600));
  }
}

/** The server's answer, or null if the lines were refused, which is then shown at `where`. */
export async function send(where, ...lines) {
  if (isBusy()) return null;
  const { commitment, table } = state.view;
  state.rulingSeen = `${commitment} ${table.ruling?.step}`;
  const answer = await post(where, "moves", { key: newKey(), table: commitment, lines: [table.moment, ...lines] });
  if (!answer) return null;
  offer(answer.view);
  const refused = answer.outcomes.find((outcome) => outcome.status === "refused");
  if (refused) change({ trouble: troubleOf(refused, answer.doubt, where) });
  return refused ? null : answer;
}

// The engine's own words for these quote the move language, which a phone never shows.
function troubleOf({ code, message }, doubt, where) {
  if (doubt) return { where, text: doubt, doubt: true };
  if (["stale", "wrong_phase", "not_your_turn", "bad_challenge"].includes(code)) {
    const isTeam = state.view.sides?.find((side) => side.name === state.view.table.side)?.members.length > 1;
    const text = isTeam
      ? _("That tap did nothing: someone in your team answered first, or the table had moved on.")
      : _("Too late: the table had moved on, so that tap did nothing. This is how it is now.");
    return { where: "table", text };
  }
  return { where, text: message };
}

export async function order(where, what, fields = {}) {
  if (state.sending) return null;
  const answer = await post(where, "orders", { do: what, ...fields });
  if (!isStreaming()) await poll();
  return answer;
}
