"""The `sabot` command. Each subcommand imports what it needs, after the environment is ready."""

import os
import sys
from contextlib import suppress
from typing import BinaryIO

import click

from sabot.serving.settings import SettingsError, new_key, read_settings


@click.group()
@click.version_option(package_name="sabot-api")
def main() -> None:
    """The rules of baccarat and its kin, as a REST service."""
    # Sabot's matrices are too small to gain from threads, and each would reserve memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@main.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="The port; 0 takes a free one.")
@click.option("--workers", default=2, type=click.IntRange(1), help="Worker processes; one a core is best.")
def serve(host: str, port: int, workers: int) -> None:
    """Serve the API, its docs and the trainer."""
    try:
        settings = read_settings()
    except SettingsError as error:
        raise click.ClickException(str(error)) from None

    from sabot.serving.server import Server

    def announce(url: str) -> None:
        with suppress(OSError):  # nobody may be there to read it
            click.echo(f"Sabot is at {url}, and its docs at {url}/docs")

    Server(settings, host, port, workers, announce).run()


@main.command()
def keygen() -> None:
    """Print a new key for SABOT_KEYS."""
    click.echo(new_key())


@main.command()
def openapi() -> None:
    """Print the OpenAPI spec."""
    from sabot.api import app
    from sabot.api.http.pages import as_yaml

    click.echo(as_yaml(app.openapi()).encode(), nl=False)


@main.command()
@click.argument("file", type=click.File("rb"))
@click.option("--rules", help="A preset's name, or rules as a JSON object.")
@click.option("--decks", help="The decks in a shoe, to count the cards of each.")
@click.option("--columns", help="The headings of any fields, as in winner:Result,returned:Paid.")
@click.option("--encoding", help="The encoding of a text file, such as cp1251.")
@click.option(
    "--payouts-include-stake",
    type=click.Choice(["true", "false"]),
    help="By default, the log's wins show this.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "json", "csv"]),
    default="table",
    help="How to print the findings.",
)
def audit(file: BinaryIO, form: str, **options: str | None) -> None:
    """Audit a log of punto banco: CSV, a workbook or JSON.

    Exits 1 if it finds anything, and 2 if FILE cannot be audited.
    """
    from sabot.cli.audit_report import audit_file

    has_findings = audit_file(file, {name: sent for name, sent in options.items() if sent}, form)
    sys.exit(1 if has_findings else 0)
