"""`quince words`: the word lists of a server.

The commands import the store as they run: it loads redis, which the lobby must not do this early.
"""

from pathlib import Path

import click

from quince.lexicon.shipped import is_shipped, shipped_languages
from quince_services.cli.options import data_dir_option, settings_for
from quince_services.cli.suggestions import suggestions
from quince_services.cli.word_import import checked_id, import_


@click.group(commands=[import_, suggestions])
def words() -> None:
    """Import, list and remove word lists."""


@words.command("list")
@data_dir_option
def list_(data_dir: Path | None) -> None:
    """Show the languages that players can choose."""
    from quince.live import languages
    from quince_services.cli.stored import any_store

    settings = settings_for(data_dir)
    offered = list(shipped_languages().values())
    if settings.redis_url or (settings.data_dir / "redis").is_dir():
        with any_store(settings) as store:
            offered = languages.every(store)
    width = max(len(language.id) for language in offered)
    click.echo(f"{'ID':{width}}  {'WORDS':>9}  {'SOURCE':8}  NAME")
    for each in offered:
        source = "shipped" if is_shipped(each) else "imported"
        click.echo(f"{each.id:{width}}  {each.word_count:>9,}  {source:8}  {each.name}")


@words.command()
@click.argument("language_id", metavar="L", callback=checked_id)
@click.option("--yes", is_flag=True, help="Do not ask before deleting its channels' results.")
@data_dir_option
def remove(language_id: str, yes: bool, data_dir: Path | None) -> None:
    """Remove an imported list. Its channels close, each after the round that it is playing."""
    from quince.live import languages
    from quince.play import word_lists
    from quince_services.cli.stored import any_store

    shipped = language_id in shipped_languages()
    with any_store(settings_for(data_dir)) as store:
        language = languages.imported(store, language_id)
        if language is None:
            raise click.ClickException(
                f"{language_id!r} ships with Quince. Only an imported list can be removed."
                if shipped
                else f"There is no list {language_id!r}. `quince words list` shows them all."
            )
        if not (yes or shipped) and (rounds := word_lists.rounds_at_stake(store, language)):
            question = f"Its channels will close, and their results go (rounds: {rounds:,}). Go on?"
            click.confirm(question, abort=True)
        closed = word_lists.remove(store, language)
    click.echo(f"Removed {language_id}." + (" The shipped list is back." if shipped else ""))
    if closed:
        click.echo(f"Channels that close with it, after any round under way: {closed:,}.")
