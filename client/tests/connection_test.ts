import assert from "node:assert/strict";
import { SOCKET_PATIENCE_MS, STATES, UPGRADE_AFTER_MS } from "../src/net/states.ts";
import { drawing, refusal, view } from "./support.ts";
import { offlineTab, onlineTab, Tab } from "./tab.ts";

const HOUR_MS = 3_600_000;

function pollingTab(): Tab {
  const tab = new Tab();
  tab.socket.fail();
  tab.poller.comeUp();
  return tab;
}

Deno.test("every state hears of each open transport's coming up and failing", () => {
  for (const [name, { open, carrier, on }] of Object.entries(STATES)) {
    assert.ok(!carrier || open.includes(carrier), name);
    for (const kind of open) {
      assert.ok(on[`${kind}_down`] && on.too_fast, name);
      if (kind !== carrier) assert.equal(STATES[on[`${kind}_up`] ?? "closed"].carrier, kind, name);
    }
  }
});

Deno.test("a device is online once the view and the drawing are in", () => {
  const { socket, connection, clock } = new Tab();
  socket.bring(view());
  assert.ok(!connection.online);
  socket.bring(drawing());
  assert.ok(connection.online);
  assert.deepEqual(connection.view, view());
  assert.equal(clock.timersSet, 0);
});

Deno.test("polling joins a socket that hangs, and yields to it if it answers after all", () => {
  const tab = new Tab();
  tab.clock.advance(SOCKET_PATIENCE_MS - 1);
  assert.deepEqual(tab.openKinds, ["socket"]);
  tab.clock.advance(1);
  tab.poller.comeUp();
  assert.ok(tab.connection.online);
  tab.socket.comeUp();
  assert.deepEqual(tab.openKinds, ["socket"]);
});

Deno.test("a polling device keeps trying for a socket, and stays online while it does", () => {
  const tab = pollingTab();
  assert.equal(tab.awaitRetry(), UPGRADE_AFTER_MS);
  tab.socket.fail();
  assert.ok(tab.connection.online);
  assert.equal(tab.awaitRetry(), UPGRADE_AFTER_MS);
  tab.socket.comeUp();
  assert.deepEqual(tab.openKinds, ["socket"]);
});

Deno.test("a server that is out of reach is tried soon, then every three seconds, then soon again", () => {
  const tab = offlineTab();
  const delays = [];
  for (let tries = 0; tries < 6; tries++) {
    delays.push(tab.awaitRetry());
    tab.socket.fail();
    tab.poller.fail();
  }
  assert.deepEqual(delays, [250, 500, 1000, 2000, 3000, 3000]);
  tab.reconnect().fail();
  assert.equal(tab.awaitRetry(), 250);
});

Deno.test("tabs that fail together come back apart", () => {
  const delays = [0, 1].map((chance) => {
    const tab = new Tab([], () => chance);
    tab.socket.comeUp().fail();
    return tab.awaitRetry();
  });
  assert.deepEqual(delays, [125, 250]);
});

Deno.test("a tab that is told too_fast backs off to two minutes, and does not poll instead", () => {
  const tab = new Tab();
  const seconds = [];
  for (let tries = 0; tries < 8; tries++) {
    tab.socket.bring(refusal("too_fast"));
    seconds.push(tab.awaitRetry() / 1000);
  }
  assert.deepEqual(seconds, [2, 4, 8, 16, 32, 64, 120, 120]);
  assert.equal(tab.poller, undefined);
});

Deno.test("a tab whose room is gone stops for good", () => {
  const tab = new Tab();
  tab.socket.bring(refusal("no_room"));
  tab.clock.advance(HOUR_MS);
  tab.wake();
  assert.equal(tab.connection.fatal?.reason, "no_room");
  assert.deepEqual(tab.openKinds, []);
});

Deno.test("a displaced tab stays away until it is looked at again", () => {
  const tab = onlineTab();
  tab.socket.bring(refusal("too_many_connections"));
  tab.clock.advance(HOUR_MS);
  assert.equal(tab.connection.fatal?.reason, "too_many_connections");
  assert.deepEqual(tab.openKinds, []);
  tab.wake();
  tab.socket.comeUp();
  assert.equal(tab.connection.fatal, null);
  assert.ok(tab.connection.online);
});

Deno.test("waking replaces even a socket that looks alive", () => {
  const tab = onlineTab();
  tab.wake();
  assert.deepEqual(tab.transports.map((transport) => transport.open), [false, true]);
});

Deno.test("closing leaves no transport and no timer", () => {
  for (const tab of [new Tab(), onlineTab(), offlineTab(), pollingTab()]) {
    tab.connection.close();
    assert.deepEqual(tab.openKinds, []);
    assert.equal(tab.clock.timersSet, 0);
  }
});

Deno.test("a device knows that the host has quit, until the server is back", () => {
  const tab = onlineTab();
  tab.socket.bring({ type: "quit" });
  tab.socket.fail();
  tab.awaitRetry();
  assert.ok(tab.connection.hostHasQuit);
  tab.socket.comeUp();
  assert.ok(!tab.connection.hostHasQuit);
});
