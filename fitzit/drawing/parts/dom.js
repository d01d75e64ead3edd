// Drawing. A page is described afresh at every change, and only the differences reach the document, so a push never
// wipes what someone is typing. Every string becomes a text node, and nothing is ever parsed as HTML.

const PROPERTIES = ["value", "checked"];
const drawn = new WeakMap();

/** `h("p.note", { id: "a" }, "text")`. The attributes may be left out, and children that are false or null are. */
export function h(spec, ...rest) {
  const first = rest[0];
  const props = first?.constructor === Object && !first.spec ? rest.shift() : {};
  const children = rest.flat(Infinity).filter((child) => child || child === 0);
  return { spec, props, children: children.map((child) => (child.spec ? child : { spec: "#text", text: `${child}` })) };
}

export function draw(parent, children) {
  const counts = new Map();
  const keys = children.map(({ spec, props }) => {
    counts.set(spec, (counts.get(spec) ?? 0) + 1);
    return `${spec} ${props?.key ?? counts.get(spec)}`;
  });
  const wanted = new Set(keys);
  const old = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key;
    if (wanted.has(key) && !old.has(key)) old.set(key, node);
    else node.remove();
  }
  children.forEach((child, at) => {
    const node = old.get(keys[at]) ?? create(child);
    old.delete(keys[at]);
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    if (child.spec !== "#text") update(node, child, drawn.get(node)?.props ?? {});
    else if (node.data !== child.text) node.data = child.text;
    drawn.set(node, { key: keys[at], props: child.props });
  });
}

function create({ spec }) {
  return spec === "#text" ? document.createTextNode("") : document.createElement(spec.split(".")[0]);
}

function update(element, { spec, props, children }, before) {
  const classes = [...spec.split(".").slice(1), ...[props.class].flat()].filter(Boolean).join(" ");
  if (element.className !== classes) element.className = classes;
  for (const name of new Set([...Object.keys(before), ...Object.keys(props)])) {
    if (!["key", "class", "drawn", ...PROPERTIES].includes(name) && props[name] !== before[name]) {
      set(element, name, props[name]);
    }
  }
  draw(element, children);
  // After the children, since a list can take only a value that it holds.
  for (const name of PROPERTIES) {
    if (name in props && element[name] !== props[name]) element[name] = props[name];
  }
  if (props.drawn) queueMicrotask(() => props.drawn(element));
}

function set(element, name, value) {
  // A handler that returned false would cancel its event.
  if (name.startsWith("on")) element[name] = value ? (event) => void value(event) : null;
  else if (name === "style") for (const [key, one] of Object.entries(value ?? {})) element.style.setProperty(key, one);
  else if (value === undefined || value === null) element.removeAttribute(name);
  else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, value);
  else element.toggleAttribute(name, value);
}
