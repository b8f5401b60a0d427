"""A clean stop of the server."""

from codewort.storage.checkpoints import INTERVAL_SECONDS


async def test_no_checkpoint_follows_the_last_write_however_long_that_takes(
    server, table, monkeypatch, caplog
):
    await table.reach("performing")
    store = server.services.store
    run = store.run

    async def run_slowly(*arguments):
        server.clock.advance(INTERVAL_SECONDS)
        return await run(*arguments)

    monkeypatch.setattr(store, "run", run_slowly)
    await server.stop()
    await server.services.tasks.finish()

    assert "background work failed" not in caplog.text
