"""The entry point: turns errors into messages and exit statuses."""

import atexit
import gc
import os
import sys
from copy import copy
from typing import Annotated

import typer

from corpusqa import __version__
from corpusqa.cli import (  # noqa: F401
    audit_commands,
    check_commands,
    compare_commands,
    edit_commands,
    exchange_commands,
    parsing_commands,
    profile_commands,
    review_commands,
    search_commands,
    suspect_commands,
    team_commands,
    upkeep_commands,
)
from corpusqa.cli.command import app
from corpusqa.cli.output import note, prepare_streams
from corpusqa.core.trouble import explain


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"corpusqa {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def _app_for(arguments: list[str]) -> typer.Typer:
    """typer works out the options of every command that it has, which takes a tenth of a short command's time."""
    named = copy(app)
    named.registered_commands = [command for command in app.registered_commands if command.name in arguments[:1]]
    return named if named.registered_commands else app


def main() -> None:
    # No command multiplies large matrices, and starting BLAS's threads costs more than a small profile.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    gc.set_threshold(100_000)  # The default searches for cycles over and over while the libraries are imported.
    atexit.register(gc.freeze)  # Spares looking for cycles in all that is about to go.
    try:
        _app_for(sys.argv[1:])(prog_name="corpusqa")
    except Exception as error:
        if (message := explain(error)) is None:
            raise
        note(f"Error: {message}")
        sys.exit(2)
