// What part of the grid is in sight. It follows the line in play, and people can pan and zoom.

/** From one cell to the next, in pixels at a scale of 1. board.css and looks.css have the same figures. */
const pitch = () => ({ x: 144, y: subject.tall ? 144 : 106 });
const SCALES = [0.12, 6];
const READABLE = 0.74;
const DRAG_PIXELS = 7;

/** The middle of the sight, in cells. */
const camera = { x: 0, y: 0, scale: 1 };
const pointers = new Map();
let felt = null;
let subject = { all: [], line: [], fresh: [], key: "", whole: false };
let dragged = 0;
let movedByHand = false;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** 1 on a phone, and more where the page is read from further away. */
const typeSize = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;

function boxOf(cells) {
  const [xs, ys] = [cells.map((cell) => cell.x), cells.map((cell) => cell.y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

function scaleFor(box) {
  const [wide, high] = [(box.right - box.left + 1.1) * pitch().x, (box.bottom - box.top + 1.1) * pitch().y];
  return Math.min(felt.clientWidth / wide, felt.clientHeight / high);
}

function show(glide) {
  const all = boxOf(subject.all);
  camera.x = clamp(camera.x, all.left, all.right);
  camera.y = clamp(camera.y, all.top, all.bottom);
  const x = felt.clientWidth / 2 - (camera.x + 0.5) * pitch().x * camera.scale;
  const y = felt.clientHeight / 2 - (camera.y + 0.5) * pitch().y * camera.scale;
  const { style } = felt.firstElementChild;
  style.transitionDuration = glide ? "" : "0s";
  style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${camera.scale})`;
}

/** The whole grid while its words can be read, and after that the line in play with what lies round it. */
function recentre(glide = true, whole = subject.whole) {
  const readable = READABLE * typeSize();
  const [all, line] = [boxOf(subject.all), boxOf(subject.line)];
  const least = whole ? SCALES[0] : clamp(scaleFor(line), readable * 0.8, readable);
  camera.scale = clamp(scaleFor(all), least, typeSize() * 1.2);
  // Room under the last row for the buttons that lie over the board.
  const tools = camera.scale < scaleFor(all) + 0.01 ? 0 : 0.5;
  const aim = scaleFor(line) < camera.scale ? boxOf(subject.fresh) : line;
  const middle = (from, to, first, last, cells) => {
    const reach = cells / 2 - 0.55;
    return last - first <= 2 * reach ? (first + last) / 2 : clamp((from + to) / 2, first + reach, last - reach);
  };
  camera.x = middle(aim.left, aim.right, all.left, all.right, felt.clientWidth / pitch().x / camera.scale);
  camera.y = middle(aim.top, aim.bottom, all.top, all.bottom + tools, felt.clientHeight / pitch().y / camera.scale);
  movedByHand = whole !== subject.whole;
  show(glide);
}

/** The whole grid or, if that is what is in sight, the line in play again. */
export const toggleWhole = () => recentre(true, camera.scale > scaleFor(boxOf(subject.all)) + 0.01);

export function zoom(factor, glide = true) {
  camera.scale = clamp(camera.scale * factor, ...SCALES);
  movedByHand = true;
  show(glide);
}

function pan(dx, dy, glide = false) {
  camera.x -= dx / pitch().x / camera.scale;
  camera.y -= dy / pitch().y / camera.scale;
  movedByHand = true;
  show(glide);
}

export function lookAt({ x, y }) {
  Object.assign(camera, { x, y, scale: Math.max(camera.scale, READABLE * typeSize()) });
  movedByHand = true;
  show(true);
}

function onMove(event) {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const other = [...pointers.values()].find((one) => one !== last);
  const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
  const apart = (one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
  pointers.set(event.pointerId, event);
  dragged += Math.hypot(dx, dy);
  if (other) zoom(apart(event) / apart(last), false);
  if (dragged > DRAG_PIXELS) pan(dx / pointers.size, dy / pointers.size);
}

function onKey(event) {
  const step = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
  if (!step || event.target !== felt) return;
  event.preventDefault();
  pan(step[0] * pitch().x * camera.scale, step[1] * pitch().y * camera.scale, true);
}

function onWheel(event) {
  event.preventDefault();
  if (event.ctrlKey) zoom(Math.exp(clamp(-event.deltaY, -25, 25) / 100), false);
  else pan(-event.deltaX, -event.deltaY);
}

const resizing = new ResizeObserver(() => felt.isConnected && (movedByHand ? show(false) : recentre(false)));
window.addEventListener("pointermove", onMove);
for (const name of ["pointerup", "pointercancel"])
  window.addEventListener(name, (event) => pointers.delete(event.pointerId));

function attach(element) {
  felt = element;
  resizing.disconnect();
  resizing.observe(felt);
  felt.addEventListener("pointerdown", (event) => {
    dragged = 0;
    pointers.set(event.pointerId, event);
  });
  // A drag that ends on a lit place is no tap.
  felt.addEventListener("click", (event) => event.detail && dragged > DRAG_PIXELS && event.stopPropagation(), true);
  felt.addEventListener("keydown", onKey);
  felt.addEventListener("wheel", onWheel, { passive: false });
  // A browser scrolls to whatever has the focus, which would put the camera out.
  felt.addEventListener("scroll", () => felt.scrollTo(0, 0));
}

/** Call it after each drawing. It moves only when `key` changes, so that it leaves alone someone who is looking round. */
export function follow(element, next) {
  const [isNew, changed] = [element !== felt, next.key !== subject.key];
  subject = next;
  if (isNew) attach(element);
  if (isNew || changed) recentre(!isNew);
}
