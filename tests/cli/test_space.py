import pytest
from click.testing import CliRunner

from codewort.cli.space import space
from tests.cli.process import run
from tests.web.test_lists import BIRDS, Owner


@pytest.fixture
async def anna(network):
    anna = Owner(network, "anna")
    await anna.add(BIRDS, "Vögel")
    await anna.add([f"Begriff {number}" for number in range(200)], "Riesig")
    return anna


async def test_the_operator_sees_the_largest_lists_and_deletes_them_beside_the_server(server, anna):
    shown = await run("space", "--data-dir", server.folder)
    largest, smallest, total = shown.stdout.splitlines()
    assert largest.endswith("Riesig") and smallest.endswith("Vögel")
    assert total == "Saved lists: 2, with 0.0 MB of 500 MB."

    await run("space", "--delete-above", "10", "--yes", "--data-dir", server.folder)
    assert await anna.titles() == ["Vögel"]


async def test_an_unknown_key_deletes_nothing(server, anna):
    result = await run(
        "space", "--delete", "none", "--delete-above", "1", "--yes", "--data-dir", server.folder
    )
    assert (result.returncode, result.stderr) == (1, "Error: There is no list with the key none.\n")
    assert len(await anna.titles()) == 2


async def test_a_folder_without_a_database_is_named_and_left_empty(tmp_path):
    result = await run("space", "--data-dir", tmp_path)
    assert result.stderr.startswith(f"Error: Cannot use the data folder {tmp_path}")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("answer", "left"), [("n", ["Riesig", "Vögel"]), ("y", ["Riesig"])])
async def test_a_list_is_deleted_by_its_key_only_after_a_yes(server, anna, answer, left):
    key = await anna.add(BIRDS, "Vögel")
    CliRunner().invoke(space, ["--delete", key, "--data-dir", str(server.folder)], input=answer)
    assert await anna.titles() == left
