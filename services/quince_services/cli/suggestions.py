"""`quince words suggestions`: the words that players vote in."""

from pathlib import Path

import click

from quince_services.cli.options import data_dir_option, open_store


@click.command()
@click.option("--language", "language_id", metavar="L", default="en", show_default=True)
@click.option(
    "--min-rounds", type=click.IntRange(1), default=1, help="Only words voted in this often."
)
@click.option("--counts", is_flag=True, help="Follow each word with its number of rounds.")
@data_dir_option
def suggestions(language_id: str, min_rounds: int, counts: bool, data_dir: Path | None) -> None:
    """Show the words that players vote in and the list lacks, most often first, one a line."""
    from quince.live import languages
    from quince.live.channels import votes

    store = open_store(data_dir)
    language = languages.find(store, language_id)
    if language is None:
        raise click.ClickException(
            f"There is no language {language_id!r}. See `quince words list`."
        )
    known = {*languages.words(store, language).words, *language.hidden}
    voted_in = votes.suggestions(store, language_id).items()
    rows = [
        (word, rounds) for word, rounds in voted_in if rounds >= min_rounds and word not in known
    ]
    for word, rounds in rows:
        click.echo(f"{word} {rounds}" if counts else word)
    if not rows:
        click.echo("No such word has been voted in yet.", err=True)
