// What the host picks in the lobby.

import { h } from "./dom.js";
import { trouble } from "./parts.js";
import { choice, tick } from "./room.js";
import { order } from "./sending.js";
import { change } from "./state.js";
import { _, plural } from "./words.js";

/** The host's picks while they are on their way, so that a quick second tap does not undo the first. */
let wanted = null;
let sent = Promise.resolve();

export const whenSettled = () => sent;

function pick(current, changes) {
  const next = { ...current, ...changes };
  wanted = next;
  change();
  sent = sent.then(async () => {
    const taken = wanted === next && (await order("settings", "set", { settings: next }));
    const forget = () => {
      if (wanted === next) wanted = null;
      change();
    };
    // The view that has them may come a moment after the answer.
    setTimeout(forget, taken ? 2000 : 0);
  });
}

const toggled = (list, item, on) => (on ? [...list, item] : list.filter((other) => other !== item));

const withOwn = (values, own) => (values.includes(own) ? values : [...values, own]);

export function levelName(level) {
  return { easy: _("Easy"), casual: _("Casual"), normal: _("Normal"), hard: _("Hard") }[level] ?? level;
}

function rule(option, current, set) {
  const value = current.rules[option.name] ?? option.default;
  const setRule = (chosen) => set({ rules: { ...current.rules, [option.name]: chosen } });
  const label = option.help || option.name;
  if (typeof option.default === "boolean") return tick(label, value, setRule, { name: option.name });
  if (`${[...option.choices].sort()}` === "off,on") {
    return tick(label, value === "on", (on) => setRule(on ? "on" : "off"), { name: option.name });
  }
  if (option.choices.length && typeof option.default === "number") {
    const numbers = [1, 2, 3, 5].filter((n) => n >= option.least);
    const values = withOwn(withOwn([...numbers, ...option.choices], option.default), value);
    return choice(
      label,
      option.name,
      values.map((one) => [one, one === "off" ? _("Off") : one]),
      value,
      setRule,
    );
  }
  if (option.choices.length) {
    return choice(
      label,
      option.name,
      option.choices.map((one) => [one, one]),
      value,
      setRule,
    );
  }
  // No `value`, which would be put back while a number is half typed.
  const type = typeof option.default === "number" ? "number" : "text";
  const drawn = (input) => {
    if (input !== document.activeElement) input.value = value;
  };
  const onchange = (event) => setRule(event.target.value || option.default);
  return h("label.tick", h("input", { type, name: option.name, min: option.least, drawn, onchange }), h("span", label));
}

function houseRules(choices, current, set) {
  const variant = ({ id, about, rules }) => {
    const on = current.plugins.includes(id);
    const own = on && rules.map((option) => rule(option, current, set));
    return h(
      "div",
      { key: id },
      tick(about, on, (now) => set({ plugins: toggled(current.plugins, id, now) }), { name: id }),
      own,
    );
  };
  const others = choices.rules.filter((option) => option.name !== "pile").map((option) => rule(option, current, set));
  return h("details", h("summary", _("House rules")), others, h("h3", _("Variants")), choices.variants.map(variant));
}

function packs(choices, current, set) {
  const pack = ({ id, name, language, cards }) => {
    const label = [h("span", { lang: language }, name), cards && h("small", plural("{n} card", "{n} cards", cards))];
    return tick(label, current.packs.includes(id), (on) => set({ packs: toggled(current.packs, id, on) }), {
      name: id,
    });
  };
  const ownFirst = (one, other) => (other.language === current.language) - (one.language === current.language);
  return h("fieldset", { key: "packs" }, h("legend", _("Packs")), [...choices.packs].sort(ownFirst).map(pack));
}

export function settings({ settings: saved, choices, guests }) {
  const current = wanted ?? saved;
  const set = (changes) => pick(current, changes);
  const setLanguage = (language) => {
    const onlyBase = `${current.packs}` === `${current.language}-base`;
    set({ language, packs: onlyBase ? [`${language}-base`] : current.packs });
  };
  const pile = Number(current.rules.pile ?? 15);
  const length = (n) => [n, { 10: _("Short"), 15: _("Usual"), 20: _("Long") }[n] ?? plural("{n} card", "{n} cards", n)];
  const timer = (n) => [n, !n ? _("None") : n % 60 ? `${n} s` : `${n / 60} min`];
  const sizes = [[null, _("Automatic")], [0, _("All together")], ...[2, 3, 4, 6, 8].map((n) => [n, n])];
  const hasBot = current.bots > 0 || guests.length === 1;
  return h(
    "section.panel.settings",
    h("h2", _("The game")),
    trouble("settings"),
    choice(_("Length"), "pile", withOwn([10, 15, 20], pile).map(length), pile, (n) =>
      set({ rules: { ...current.rules, pile: n } }),
    ),
    choice(
      _("Bots"),
      "bots",
      [0, 1, 2, 3].map((n) => [n, n]),
      current.bots,
      (bots) => set({ bots }),
    ),
    hasBot &&
      choice(
        _("Their level"),
        "level",
        choices.levels.map((one) => [one, levelName(one)]),
        current.level,
        (level) => set({ level }),
      ),
    choice(
      _("Time for each answer"),
      "timer",
      withOwn([0, 30, 60, 120], current.timer).map(timer),
      current.timer,
      (n) => set({ timer: n }),
    ),
    guests.length > 3 &&
      choice(_("People at each table"), "size", sizes, current.table_size, (size) => set({ table_size: size })),
    choice(
      _("Language"),
      "language",
      [
        ["es", "Español"],
        ["en", "English"],
      ],
      current.language,
      setLanguage,
    ),
    h(
      "details",
      h(
        "summary",
        _("Cards: {packs}", {
          packs: current.packs.map((id) => choices.packs.find((one) => one.id === id)?.name ?? id).join(", "),
        }),
      ),
      packs(choices, current, set),
    ),
    houseRules(choices, current, set),
  );
}
