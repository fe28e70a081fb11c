"""Every command, option and setting, one a line."""

import click

from quince.settings import Settings
from quince_services.cli import main


def command_lines():
    return {*_lines_of(main, "quince"), *_settings()}


def _lines_of(command, name):
    yield name
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            yield from (f"{name} {flag}" for flag in parameter.opts + parameter.secondary_opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from _lines_of(command.get_command(context, word), f"{name} {word}")


def _settings():
    asked_for = set()

    class Environment(dict):
        def get(self, name, default=None):
            asked_for.add(name)
            return default

    Settings.from_env(Environment())
    return asked_for
