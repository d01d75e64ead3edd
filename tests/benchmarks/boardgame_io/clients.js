// Four clients. Each line of input is a match's moves, and is answered with their times and sizes.
// They are bare sockets, since boardgame.io's own client would add its optimistic update and its store to the time.
const { createInterface } = require("node:readline");
const { io } = require("socket.io-client");

const PLAYERS = ["0", "1", "2", "3"];
const PATIENCE_MS = 20_000;
const address = `http://127.0.0.1:${process.argv[2]}/cards`;

const next = (socket, event) => new Promise((resolve) => socket.once(event, (...args) => resolve(args)));

async function sit(match, player) {
  const socket = io(address, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", match, player, undefined, PLAYERS.length);
  await next(socket, "sync");
  return socket;
}

async function play(match, moves) {
  const sockets = [];
  for (const player of PLAYERS) sockets.push(await sit(match, player));
  const result = { seconds: [], sizes: [] };
  for (const [stateID, { player, change }] of moves.entries()) {
    const action = { type: "MAKE_MOVE", payload: { type: "make", args: [change], playerID: player } };
    const arrivals = Promise.all(sockets.map((socket) => next(socket, "update")));
    const start = performance.now();
    sockets[player].emit("update", action, stateID, match, player);
    const updates = await arrivals;
    result.seconds.push((performance.now() - start) / 1000);
    if (updates.some(([, state]) => state._stateID !== stateID + 1)) throw new Error("A move was not made.");
    result.sizes.push(Buffer.byteLength(JSON.stringify(updates[0])));
  }
  for (const socket of sockets) socket.close();
  return result;
}

async function main() {
  let matches = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    const patience = setTimeout(() => {
      throw new Error("The server did not answer.");
    }, PATIENCE_MS);
    console.log(JSON.stringify(await play(`match-${matches++}`, JSON.parse(line))));
    clearTimeout(patience);
  }
}

main();
