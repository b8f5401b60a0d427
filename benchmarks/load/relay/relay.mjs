// The baseline: a Socket.IO room relay. It keeps, checks and saves nothing.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
const io = new Server(http, { transports: ["websocket"], perMessageDeflate: false, serveClient: false });

io.on("connection", (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on("ink", (ink) => socket.to(room).emit("ink", ink));
});

// Asked for before memory is read, so that garbage does not count against the baseline.
process.on("SIGUSR2", () => globalThis.gc());

http.listen(0, "127.0.0.1", () => console.log(`Ready at http://127.0.0.1:${http.address().port}`));
