// A page with nothing but the client's end of the engine, for tests to call.
import { Engine } from "../../client/src/worker/engine.ts";

const troubles = [];
const engine = new Engine((trouble) => troubles.push(trouble));
const lines = new Map();

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const base64Of = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

globalThis.bench = {
  engine,
  troubles,
  start: (worker) => engine.start(worker).then(() => "ready", (failure) => failure.reason),
  async answer(method, path, token, body) {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await engine.fetch(path, { method, headers, body: bytesOf(body) });
    return [response.status, base64Of(new Uint8Array(await response.arrayBuffer()))];
  },
  open(number, path) {
    const line = engine.openSocket(path);
    line.onmessage = ({ data }) => heard(number, data);
    line.onclose = () => heard(number, null);
    lines.set(number, line);
  },
  say: (number, text) => lines.get(number)?.send(text),
  close: (number) => lines.get(number)?.close(),

  /** Rolls and skips in turn, with no test in between whose work would be measured too. */
  async rollAndSkip(number, commands, pauseMs) {
    const line = lines.get(number);
    const passOn = line.onmessage;
    let view;
    let answered;
    line.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "view") view = message;
      else answered(message);
    };
    const send = (seat, moment, action) => {
      line.send(JSON.stringify({ type: "command", id: crypto.randomUUID().slice(0, 8), seat, moment, action }));
      return new Promise((resolve) => answered = resolve);
    };
    await send(null, null, { type: "lock", locked: true });
    for (let done = 1; done < commands; done++) {
      const roller = view.you.seats.find(({ offers }) => offers.some(({ type }) => type === "roll"));
      const answer = await send(roller?.id ?? null, view.game.moment, { type: roller ? "roll" : "skip" });
      if (answer.type !== "ack") throw new Error(JSON.stringify(answer));
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
    line.onmessage = passOn;
    passOn({ data: JSON.stringify(view) });
  },

  /** Stores a database's file as every release has to find it, or gives the one that is stored. */
  async shelf(file) {
    const request = indexedDB.open(`codewort:${location.pathname}`, 1);
    request.onupgradeneeded = () => ["pages", "notes"].map((name) => request.result.createObjectStore(name));
    await new Promise((resolve) => request.onsuccess = resolve);
    const transaction = request.result.transaction("pages", "readwrite");
    const bytes = bytesOf(file ?? "");
    for (let offset = 0; offset < bytes.length; offset += 4096) {
      transaction.objectStore("pages").put(bytes.slice(offset, offset + 4096), offset);
    }
    const pages = transaction.objectStore("pages").getAll();
    await new Promise((resolve) => transaction.oncomplete = resolve);
    request.result.close();
    return base64Of(new Uint8Array(await new Blob(pages.result).arrayBuffer()));
  },
};
