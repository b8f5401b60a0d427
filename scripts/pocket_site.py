"""What `scripts/build-pocket` and `scripts/run-pocket` do once the project is set up."""

from contextlib import suppress
from pathlib import Path

import click
from environment import ROOT
from pocket.build import build_site
from pocket.serving import static_server

SITE = ROOT / "dist/pocket"


@click.group()
def main() -> None:
    pass


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path), default=SITE)
def build(folder: Path) -> None:
    """Build the pocket edition into FOLDER, or into dist/pocket."""
    build_site(folder)
    click.echo(f"The pocket edition is in {folder}.")


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8001, show_default=True)
def serve(port: int) -> None:
    """Build the pocket edition, and serve it on this computer."""
    build_site(SITE)
    try:
        server = static_server(SITE, port)
    except OSError as error:
        raise click.ClickException(f"Port {port}: {error.strerror}. Choose another with --port.") from None
    click.echo(f"Open http://localhost:{server.server_port}/ in a browser. Ctrl-C stops the server.")
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


main()
