"""The installed boards that a backup holds, and what is said of a restore."""

from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from controller.catalogue import tr
from controller.journal.transfer import Imported, Incoming
from controller.play.boards import Boards
from controller.service.owner.backup_file import BoardTexts
from controller.settings import SETTINGS
from engine import DataError, PitbossError
from engine.datafile import LARGEST_TOML, decode, read_bytes
from engine.errors import printable
from engine.language import translated
from engine.views import listed

MOST_LINES: Final = 10
"""How many games are told of one by one, for each thing that can be said of a game."""


def installed_boards(data_folder: Path) -> BoardTexts:
    """Those of a game that has been removed are kept too, as its stored games are."""
    texts: BoardTexts = {}
    for file in sorted(data_folder.glob("boards/*/*.toml")):
        with suppress(DataError):  # A stray file that is no text is no board, and must not stop a backup.
            texts.setdefault(file.parent.name, {})[file.stem] = decode(read_bytes(file, LARGEST_TOML), file.name)
    return texts


def add_boards(data_folder: Path, texts: BoardTexts) -> list[str]:
    """Installs those that are new, as with games and tags, and returns what there is to say about it."""
    ours, added, known, remarks = installed_boards(data_folder), 0, 0, []
    for game, boards in texts.items():
        for name, text in boards.items():
            try:
                if ours.get(game, {}).get(name) == text:
                    known += 1
                else:
                    Boards(data_folder).install_content(text.encode(), f"{name}.toml", name, replace=False)
                    added += 1
            except PitbossError as error:
                remarks.append(
                    tr(
                        'The board "{name}" for {game} is left out: {error}',
                        name=printable(name),
                        game=printable(game),
                        error=printable(str(error)),
                    )
                )
    return [tr("Boards added: {added}, already here: {known}", added=added, known=known), *remarks] if texts else []


def outcome_in_words(result: Imported, incoming: Incoming, has_pads: bool = True) -> list[str]:
    counts = [tr("Games added: {added}, already here: {known}", added=len(result.games), known=result.known_games)]
    if has_pads or result.tags:
        counts.append(tr("Tags added: {count}", count=result.tags))
    lines = [". ".join(counts)]
    if incoming.left_out:
        lines.append(tr("Games left out, because the file has them wrong: {count}", count=incoming.left_out))
        lines += [printable(fault) for fault in incoming.faults]
    for uid, name in result.clashes.items():
        lines.append(tr("Tag {uid} keeps the name that it has here, and is not {name}", uid=uid, name=printable(name)))
    for game_id, cause in result.unplayable.items():
        lines.append(tr("Game {id} can be read but not played here: {cause}", id=str(game_id), cause=printable(cause)))
    older = [
        tr(
            "Game {older} is an older copy of game {newer}, and is kept among the discarded",
            older=str(older),
            newer=str(newer),
        )
        for older, newer in result.replaced.items()
    ]
    updated = [
        tr(
            "Game {id} was discarded, brought back or given other seats since, and is now as the file has it",
            id=str(game),
        )
        for game in result.updated
    ]
    discarded = [
        tr("Game {id} is among the discarded, and can be brought back", id=str(game)) for game in result.known_discarded
    ]
    for remarks in (older, updated, discarded):
        lines += remarks[:MOST_LINES]
        if len(remarks) > MOST_LINES:
            lines.append(tr("The same goes for {count} more", count=len(remarks) - MOST_LINES))
    return lines


class RestoredSettings(NamedTuple):
    """The keys of the backup's settings that differ from the table's, by what became of them."""

    used: list[str]
    kept: list[str]
    wrong: list[str]


def settings_in_words(settings: RestoredSettings) -> list[str]:
    outcomes = {
        tr("Settings taken from the backup"): settings.used,
        tr("Settings that stay as they were chosen here"): settings.kept,
        tr("Settings left out, because the file has them wrong"): settings.wrong,
    }
    lines = [
        f"{words}: {listed([translated(SETTINGS[key].noun) for key in keys])}"
        for words, keys in outcomes.items()
        if keys
    ]
    return lines or [tr("The backup's settings are the same as this table's")]
