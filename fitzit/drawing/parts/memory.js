// What the browser remembers. It may refuse to, and the game goes on without it.

export function recall(name, store = "localStorage") {
  try {
    return window[store].getItem(`fitzit:${name}`);
  } catch {
    return null;
  }
}

export function remember(name, value, store = "localStorage") {
  try {
    window[store].setItem(`fitzit:${name}`, value);
    return true;
  } catch {
    return false;
  }
}
