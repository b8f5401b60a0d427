"""Writes the client's types and constants, client/src/net/protocol.ts, from the server's own."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any, get_args

import msgspec

from codewort.api.answers import ListRefusal
from codewort.api.backup_routes import Restored
from codewort.api.game_routes import Suggestion
from codewort.api.limits import MAX_BACKUP_BYTES
from codewort.api.list_routes import MyLists
from codewort.api.room_routes import RoomInfo, Ticket
from codewort.decks.importing import backup
from codewort.decks.importing.preview import Preview
from codewort.decks.importing.report import Reading
from codewort.decks.limits import MAX_BYTES, MAX_HINT_LENGTH, MAX_TERM_LENGTH, MAX_TITLE_LENGTH, MIN_TERMS
from codewort.decks.word_list import WordList
from codewort.printing.glyphs import Unprintable
from codewort.rooms.insights import Hints
from codewort.rooms.limits import MAX_DRAWING_FILLS, MAX_FILL_POINTS
from codewort.rooms.registry import CODE_LENGTH, CODE_LETTERS
from codewort.rules.cards import Lang
from codewort.rules.computer.levels import COMPUTER_TEAM, PLAYERS_TEAM
from codewort.rules.letters import WORD_LENGTH
from codewort.rules.moves import MAX_TEXT, Action
from codewort.rules.play.roles import MIN_TEAM_SIZE
from codewort.rules.spelling import spelling
from codewort.table import messages
from codewort.table.hiding import COVER
from codewort.table.limits import MAX_DECKS_PER_ROOM, MAX_NAME_LENGTH, MAX_PLAYERS, MAX_WORDS_PER_GUEST
from codewort.table.recap.played_terms import PlayedTerms
from codewort.table.recap.story import Recap
from codewort.table.views.view import View
from codewort.web.hosting_routes import HostingStatus, HostKey, Quit
from codewort.web.recovery_routes import RecoveryHelp
from codewort.words.languages import WITH_DICTIONARY

CLIENT = Path(__file__).resolve().parent.parent / "client"
TARGET = CLIENT / "src/net/protocol.ts"

_ROOTS = (
    *(messages.Command, messages.Ink, messages.Ack, messages.Refusal, messages.Drawing, messages.Pong),
    *(View, Ticket, RoomInfo, Suggestion, Hints, Unprintable, Recap, Reading, ListRefusal),
    *(MyLists, WordList, Preview, Restored),
    PlayedTerms,
    *(HostKey, HostingStatus, Quit, RecoveryHelp),
)
_SCALARS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}


def _language(lang: Lang) -> dict[str, object]:
    """What the client has to know of a language of terms."""
    letters = spelling(lang)
    return {
        "alphabet": letters.alphabet,
        "written_out": letters.written_out,
        "dictionary": lang in WITH_DICTIONARY,
    }


_CONSTANTS = {
    "PROTOCOL": messages.PROTOCOL,
    "WORD_LENGTH": WORD_LENGTH,
    "COVER": COVER,
    "LANGUAGES": {lang: _language(lang) for lang in get_args(Lang)},
    "MIN_TEAM_SIZE": MIN_TEAM_SIZE,
    "PLAYERS_TEAM": PLAYERS_TEAM,
    "COMPUTER_TEAM": COMPUTER_TEAM,
    "ROOM_CODE_LETTERS": CODE_LETTERS,
    "ROOM_CODE_LENGTH": CODE_LENGTH,
    "MAX_WORDS_PER_GUEST": MAX_WORDS_PER_GUEST,
    "MAX_NAME_LENGTH": MAX_NAME_LENGTH,
    "MAX_PLAYERS": MAX_PLAYERS,
    "MAX_TEXT_LENGTH": MAX_TEXT,
    "MAX_HINT_LENGTH": MAX_HINT_LENGTH,
    "MAX_TERM_LENGTH": MAX_TERM_LENGTH,
    "MAX_DECKS_PER_ROOM": MAX_DECKS_PER_ROOM,
    "MAX_TITLE_LENGTH": MAX_TITLE_LENGTH,
    "MIN_TERMS": MIN_TERMS,
    "MAX_DRAWING_FILLS": MAX_DRAWING_FILLS,
    "MAX_FILL_POINTS": MAX_FILL_POINTS,
    "MAX_LIST_BYTES": MAX_BYTES,
    "BACKUP_FORMAT": backup.FORMAT,
    "MAX_BACKUP_BYTES": MAX_BACKUP_BYTES,
}

# For a struct and the field that tells its cases apart: the fields that each case never leaves null.
# A dot leads into a struct, or into each struct of a list. A test holds random games to this.
NEVER_NULL = {
    ("GameView", "phase"): {
        "picking": ["mode"],
        "partnering": ["mode", "round"],
        "ready": ["mode", "round"],
        "performing": ["mode", "round"],
        "stealing": ["mode", "round"],
        "drum_roll": ["mode", "round.verdict"],
        "asking": ["last", "asking"],
        "reveal": ["last"],
        "finished": ["teams.code_word"],
    },
    ("VerdictView", "kind"): {"guessed": ["team"]},
}

Schema = dict[str, Any]


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"])
    if "anyOf" in schema:
        return " | ".join(map(_type, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if schema["type"] == "array":
        item = _type(schema["items"])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if schema["type"] != "object":
        return _SCALARS[schema["type"]]
    if "properties" not in schema:
        return f"Record<string, {_type(schema['additionalProperties'])}>"
    # Fields with defaults are optional only where they can be left out: in what the client sends, and in
    # the few messages that omit defaults.
    sparse = schema["title"] in _SPARSE
    fields = {}
    for name, field in schema["properties"].items():
        optional = sparse and name not in schema["required"]
        fields[f"{name}?" if optional else name] = _type(field)
    return _object(fields)


def _object(fields: dict[str, str]) -> str:
    return "{\n" + "".join(f"{name}: {kind};\n" for name, kind in fields.items()) + "}"


def _not_null(schema: Schema, path: list[str], schemas: dict[str, Schema]) -> str:
    """The type of a value that is not null, and neither is what lies along the path inside it."""
    [schema] = [option for option in schema.get("anyOf", [schema]) if option.get("type") != "null"]
    if not path:
        return _type(schema)
    if schema.get("type") == "array":
        return f"({_not_null(schema['items'], path, schemas)})[]"
    struct = schema["$ref"]
    name, *rest = path
    return f"{struct} & {{ {name}: {_not_null(schemas[struct]['properties'][name], rest, schemas)} }}"


def _cases(struct: str, tag: str, schemas: dict[str, Schema]) -> str:
    """A struct as a union that narrows by its tag."""
    never_null = NEVER_NULL[struct, tag]
    properties = schemas[struct]["properties"]
    varying = {path.split(".")[0] for paths in never_null.values() for path in paths}
    shared = {name: _type(field) for name, field in properties.items() if name not in {tag, *varying}}
    cases = []
    for value in properties[tag]["enum"]:
        fields = {tag: json.dumps(value)}
        fields |= {name: _type(properties[name]) for name in sorted(varying)}
        for path in never_null.get(value, []):
            name, *rest = path.split(".")
            fields[name] = _not_null(properties[name], rest, schemas)
        cases.append(_object(fields))
    return f"{_object(shared)} & ({' | '.join(cases)})"


def _offer_types(schemas: dict[str, Schema]) -> list[str]:
    """An offer's choices are values for the first field of its action."""
    choices = {}
    for reference in schemas["Command"]["properties"]["action"]["anyOf"]:
        tag, *fields = schemas[reference["$ref"]]["properties"].values()
        choices[tag["enum"][0]] = _type(fields[0]) if fields else "never"
    return [
        f"export type Choices = {_object(choices)};",
        "export type ActionType = keyof Choices;",
        "export type Offer<T extends ActionType = ActionType> = "
        + _object(
            {"type": "T", "choices?": "Choices[T][]", "overrule?": "boolean", "typed_only?": "boolean"}
        ),
    ]


def _structs(base: type[msgspec.Struct]) -> list[type[msgspec.Struct]]:
    return [found for child in base.__subclasses__() for found in (child, *_structs(child))]


_SPARSE = {
    struct.__name__
    for struct in _structs(msgspec.Struct)
    if struct.__struct_config__.omit_defaults or issubclass(struct, Action | messages.Command)
}


def generate() -> str:
    _, schemas = msgspec.json.schema_components(_ROOTS, ref_template="{name}")
    types = {name: _type(schema) for name, schema in schemas.items() if name != "Offer"}
    types |= {struct: _cases(struct, tag, schemas) for struct, tag in NEVER_NULL}
    parts = [
        "// Written by scripts/protocol_types.py. Do not edit.",
        "\n".join(f"export const {name} = {json.dumps(value)};" for name, value in _CONSTANTS.items()),
        *_offer_types(schemas),
        *(f"export type {name} = {kind};" for name, kind in sorted(types.items())),
    ]
    source = "\n\n".join(parts)
    deno = [sys.executable, "-m", "deno", "fmt", "--ext", "ts", "-"]
    return subprocess.run(deno, input=source, cwd=CLIENT, capture_output=True, text=True, check=True).stdout


if __name__ == "__main__":
    TARGET.write_text(generate())
