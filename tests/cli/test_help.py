"""--help lists everything, by task."""

import re

import pytest
import typer

from corpusqa.cli.main import app

COMMANDS = typer.main.get_command(app).commands


def test_every_command_is_listed_once_with_the_main_five_first_and_none_is_cut_off(cli):
    text = cli("--help").out

    listed = re.findall(r"(?m)^  ([a-z-]+)  +[A-Z]", text)

    assert listed[:5] == ["profile", "sample", "review", "score", "report"]
    assert sorted(listed) == sorted(COMMANDS)
    assert "..." not in text.partition("\n")[2]


@pytest.mark.parametrize("name", ["sample", "report", "find"])
def test_every_option_is_listed_once_and_the_shared_ones_last(cli, name):
    text = cli(name, "--help").out

    listed = re.findall(r"(?m)^  (?:-\w, )?(--[\w-]+)", text)

    own = [
        next(spelt for spelt in option.opts if spelt.startswith("--"))
        for option in COMMANDS[name].params
        if option.param_type_name == "option"
    ]
    assert sorted(listed) == sorted([*own, "--help"])
    assert listed[-4:] == ["--audit", "--scheduler", "--json", "--help"]
