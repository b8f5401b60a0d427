"""The `codewort` command."""

from importlib import import_module

import click

# Each is imported only when it is run, so that checking a deck does not wait for a web server to load.
_COMMANDS = {
    "serve": ("serve", "serve"),
    "deck": ("deck", "deck"),
    "print": ("printing", "print_kit"),
    "solve": ("solve", "solve"),
    "recover": ("recover", "recover"),
    "space": ("space", "space"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="codewort")
def main() -> None:
    """Codewort, the party game for phones and a TV. With no command, it serves."""
