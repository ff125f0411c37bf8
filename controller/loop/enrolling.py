"""Works out which tags an enrolment asks for, from the games' kits. `sensing/enrolment.py` then takes the taps."""

from typing import Final

import engine
from controller.catalogue import tr
from controller.console.table_state import TableState
from controller.intents import Enrol
from controller.journal.rows import read_uid
from controller.sensing.enrolment import Wanted, untagged
from controller.sensing.tags import Taggable, all_kit, kit, read_name
from engine.errors import Refused, quoted, suggest

ENROL_COMMANDS: Final = ("start", "replace", "skip", "back", "stop")


def enrol(table: TableState, wanted: Enrol) -> None:
    enrolment = table.enrolment
    match wanted.command:
        case "start":
            game = engine.get_game(wanted.game or table.games.playing().setup.game.name)
            enrolment.begin(untagged(kit(table.games.layout_of(game)), table.tags))
        case "all":
            enrolment.begin(untagged(all_kit(), table.tags))
        case "replace":
            enrolment.begin([_replacement(table, wanted.tag)])
        case "skip":
            enrolment.skip()
        case "back":
            enrolment.back()
        case "stop":
            enrolment.stop()
        case _:
            raise Refused(
                tr(
                    "{name} is unknown. {advice}",
                    name=quoted(wanted.command),
                    advice=suggest(wanted.command, ENROL_COMMANDS),
                )
            )


def known_kit(table: TableState) -> dict[str, Taggable]:
    """Every game's pieces and cards, and those of the board in play."""
    match = table.games.match
    return all_kit() | (kit(match.state.layout) if match else {})


def _replacement(table: TableState, tag: str | None) -> Wanted:
    known = known_kit(table)
    if tag not in known:
        raise Refused(tr("There is no piece or card {name}. {advice}", name=quoted(tag), advice=suggest(tag, known)))
    lost = known[tag]
    # Nobody knows which of several like pieces is the lost one, so their old tags all stay.
    return Wanted(lost.name, lost.label, replaces=lost.count == 1)


def name_tag(table: TableState, uid: str, tag: str) -> None:
    """Enrols one tag without a tap."""
    match = table.games.match
    of_this_game = [*kit(match.state.layout), *match.state.legal_actions()] if match else []
    table.tags.change({read_uid(uid): read_name(tag, of_this_game)})
