// boardgame.io's side of load_moves.py: `serve`, or `play PORT MATCHES MOVES`. Ends with its input.
// The game has a state like that of two-player Ludo, with dice and hidden hands, but hardly any
// rules; load_race.py is the same game. Storing in memory and leaving out undo favour the peer.
const seats = (make) => Array.from({ length: 2 }, make);
const game = {
  name: "race",
  disableUndo: true,
  setup: () => ({
    pieces: seats(() => [0, -1, -1, -1]),
    shields: seats(() => null),
    hands: seats(() => ["turbo"]),
    deckSize: 38,
    discardSize: 0,
    die: 0,
    phase: "roll",
  }),
  playerView: ({ G, playerID }) => {
    const { hands, ...open } = G;
    return { ...open, hand: hands[playerID], handSizes: hands.map((hand) => hand.length) };
  },
  moves: {
    roll: {
      client: false,
      move: ({ G, random }) => {
        G.die = random.D6();
        G.phase = "move";
      },
    },
    move: {
      client: false,
      move: ({ G, playerID, events }, piece) => {
        G.pieces[playerID][piece] = (G.pieces[playerID][piece] + G.die) % 40;
        G.phase = "roll";
        if (G.die !== 6) events.endTurn();
      },
    },
  },
};

async function serve() {
  const { Server } = require("boardgame.io/server");
  const server = Server({ games: [game], origins: [] });
  const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
  console.log(`bench ${appServer.address().port}`);
}

function until(clients, condition) {
  return new Promise((resolve) => {
    const check = () => clients.every((client) => condition(client.getState())) && resolve();
    for (const client of clients) client.onNews = check;
    check();
  });
}

async function play(port, matchCount, moves) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const socketOpts = { transports: ["websocket"], forceNew: true };
  const matches = [];
  for (let number = 0; number < matchCount; number++) {
    const clients = [];
    for (const playerID of ["0", "1"]) {
      const multiplayer = SocketIO({ server: `http://127.0.0.1:${port}`, socketOpts });
      const matchID = `${process.pid}-${number}`;
      const client = Client({ game, multiplayer, matchID, playerID, debug: false });
      client.subscribe(() => client.onNews?.());
      client.start();
      clients.push(client);
      await until(clients, (state) => state?.isConnected);
    }
    matches.push(clients);
  }
  console.log("bench ready");
  await new Promise((resolve) => process.stdin.once("data", resolve));
  await Promise.all(
    matches.map(async (clients) => {
      for (let move = 0; move < moves; move++) {
        const { G, ctx, _stateID } = clients[0].getState();
        const mover = clients[ctx.currentPlayer];
        if (G.phase === "roll") mover.moves.roll();
        else mover.moves.move(move % 4);
        await until(clients, (state) => state._stateID > _stateID);
      }
    }),
  );
  console.log(`bench ${matchCount * moves}`);
}

process.stdin.on("end", () => process.exit());
const [role, ...numbers] = process.argv.slice(2);
if (role === "serve") serve().then(() => process.stdin.resume());
else play(...numbers.map(Number));
