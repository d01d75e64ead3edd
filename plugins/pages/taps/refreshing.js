// Noticing that the file has been written again. A page on a disk cannot read itself, but it can open itself in a
// hidden frame, which tells it its version. So it reloads only for news, and never onto a file that is half there.

const FRAME = "fitzit-look";
const LOOK_MS = 4000;
const CALM_MS = 3000;
const BLIND_MS = 60000;

const { version } = document.querySelector("header").dataset;

/** Whether this page is that frame. It tells nothing of the game, since it cannot know who is asking. */
export function answersALook() {
  if (window.name === FRAME) parent.postMessage(version, "*");
  return window.name === FRAME;
}

/** `mayReload` is asked just before each reload. */
export function watch(mayReload) {
  let frame = null;
  let onDisk = null;
  let touchedAt = 0;

  function look() {
    const address = new URL(location.href);
    address.searchParams.set("look", Date.now());
    frame?.remove();
    frame = Object.assign(document.createElement("iframe"), { name: FRAME, hidden: true, src: address });
    document.body.append(frame);
  }

  function reloadIfDue() {
    const idle = performance.now() - touchedAt;
    // Where no frame has ever answered, the only way to look is to reload.
    const due = onDisk === null ? idle > BLIND_MS : onDisk !== version && idle > CALM_MS;
    if (due && mayReload()) location.reload();
  }

  function round() {
    if (document.hidden) return;
    if (onDisk === null) reloadIfDue();
    look();
  }

  window.addEventListener("message", ({ source, data }) => {
    if (source !== frame?.contentWindow) return;
    onDisk = data;
    reloadIfDue();
  });
  for (const name of ["pointerdown", "keydown", "input", "wheel"]) {
    window.addEventListener(name, () => {
      touchedAt = performance.now();
    });
  }
  document.addEventListener("visibilitychange", round);
  setInterval(round, LOOK_MS);
  round();
}
