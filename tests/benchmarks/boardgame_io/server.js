// boardgame.io's server, with a game that has fitzit's state and no rules. It prints its port.
const { ActivePlayers } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const MOST_NEWS = 12;

const game = {
  name: "cards",
  disableUndo: true,
  setup: () => ({ grid: [], hands: {}, play: null, news: [] }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    make: ({ G, playerID }, { laid, hand, play, news }) => {
      G.grid.push(...laid);
      G.hands[playerID] = hand;
      G.play = play;
      G.news.push(...news);
      G.news.splice(0, G.news.length - MOST_NEWS);
    },
  },
  playerView: ({ G, playerID }) => ({ ...G, hands: { [playerID]: G.hands[playerID] } }),
};

// Its own `run` would listen on every address.
const listener = Server({ games: [game], origins: false }).app.listen(0, "127.0.0.1", () => {
  console.log(listener.address().port);
});
process.stdin.on("end", () => process.exit()).resume();
