// Getting in: the room's code, a name, and the way back to a seat.

import { ask, urlOf } from "./connection.js";
import { dailyInvitation } from "./daily.js";
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { button, field, form, sender, submit, trouble } from "./parts.js";
import { masthead, primer } from "./room.js";
import { newKey, order } from "./sending.js";
import { change, state } from "./state.js";
import { _ } from "./words.js";

const key = newKey();
/** The seat that this browser already has in the room: undefined until it has been looked for. */
let earlier;

const page = (...content) => [masthead(), h("main.narrow", content)];

async function knock(what, name) {
  const answer = await order("name", what, { name, key });
  if (!answer) return;
  remember(`room:${state.view.party.code}`, answer.link);
  remember("name", name);
  location.assign(answer.link);
}

async function lookForEarlierSeat(code) {
  earlier = null;
  const link = recall(`room:${code}`);
  const { json } = link ? await ask(urlOf("view", {}, link)) : { json: {} };
  if (json.you) earlier = { link, name: json.you };
  state.typed.name ??= earlier ? "" : (recall("name") ?? "");
  change();
}

export function nameForm(label) {
  const name = state.typed.name ?? "";
  const itIsMe = sender("", () => knock("return", name), _("That's me, on another phone"), { "data-do": "return" });
  return [
    form(
      () => knock("join", name),
      field("name", _("Your name"), { maxlength: 24, autocomplete: "nickname", enterkeyhint: "go" }),
      submit(label),
    ),
    trouble("name", state.trouble?.code === "name_taken" && itIsMe),
  ];
}

export function door({ party }) {
  if (earlier === undefined) lookForEarlierSeat(party.code);
  const seats = party.awaited.map((name) => sender("main", () => knock("join", name), name, { key: name }));
  return page(
    h(
      "section.panel",
      h("h1", _("Who are you?")),
      earlier && h("a.button.main", { href: earlier.link }, _("Go on as {name}", earlier)),
      seats.length > 0 && h("div.stack.seats", seats),
      (earlier || seats.length > 0) && h("p.soft", _("Or someone new:")),
      nameForm(_("Join")),
    ),
    dailyInvitation(),
    primer(),
  );
}

export function claim({ party }) {
  return page(
    h(
      "section.panel",
      h("h1", _("Ask the host for {name}'s seat", party)),
      h("p", _("They have been asked. Tell them this number:")),
      h("p.object", party.ticket),
    ),
  );
}

/** For the bare address, and for one that leads nowhere. */
export function noTable() {
  const go = () => location.assign((state.typed.code ?? "").replace(/[^a-z]/gi, "").toUpperCase() || "./");
  return page(
    h(
      "section.panel",
      h("h1", state.refusal?.message ?? _("Join a game")),
      state.refusal &&
        h("p", _("If you were playing, your seat may have gone to another phone, or the party may have stopped.")),
      h("p", _("Scan the host's code, or type its five letters:")),
      form(go, field("code", _("Code"), { autocapitalize: "characters", spellcheck: "false" }), submit(_("Join"))),
    ),
  );
}

export function connecting() {
  const retry = button("", () => location.reload(), _("Try again"));
  return page(state.offline && h("section.panel", h("h1", _("Looking for the table…")), retry));
}
