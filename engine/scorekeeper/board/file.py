"""Reads a preset's file, and says in one line what is wrong with one."""

import re
from collections.abc import Collection, Sequence
from typing import Final

from engine.datafile import LARGEST_NUMBER, Section
from engine.errors import quoted
from engine.options import MOST_ROUNDS
from engine.score_pad import WAYS_TO_WIN
from engine.scorekeeper.board.formula import Formula, FormulaError, name_in_formulas, parse_formula
from engine.scorekeeper.board.preset import NamedSum, Preset, Tally
from engine.scorekeeper.board.words import with_phrases
from engine.scorekeeper.layout import SQUARES
from engine.scorekeeper.text import tr

MOST_COUNTERS: Final = 24
MOST_FORMULAS: Final = 12
MOST_STEPS: Final = 8
MOST_DICE: Final = 6
MOST_SIDES: Final = 100
LONGEST_LABEL: Final = 40
LONGEST_PREFIX: Final = 3


def read_preset(file: Section) -> Preset:
    dice, sides = _read_dice(file)
    total = file.flag("total", False)
    tallies = _read_tallies(file, total)
    preset = Preset(
        name=_short_text(file, "name", "", LONGEST_LABEL),
        dice=dice,
        sides=sides,
        throw_again=file.flag("throw_again", False),
        ring=file.flag("ring", False),
        turns=file.flag("turns", True),
        rotates=file.flag("rotates", False),
        wins=file.word("wins", WAYS_TO_WIN, "highest"),
        total=total,
        until=file.number("until", least=-LARGEST_NUMBER) if file.has("until") else None,
        at_once=file.flag("at_once", False),
        exactly=file.flag("exactly", False),
        knockout=file.flag("knockout", False),
        rounds=_read_rounds(file),
        tallies=tallies,
        sums=_read_sums(file, tallies),
    )
    _check_keys_agree(file, preset)
    return with_phrases(preset)


def _check_keys_agree(file: Section, preset: Preset) -> None:
    dice, sides = preset.dice, preset.sides
    if not preset.scoring_places:
        raise file.error("counters", tr("has nothing that scores. Give a counter or a formula scores = true"))
    if dice and not preset.turns:
        raise file.error("turns", tr("must be true where there are dice, which are thrown in turn"))
    for key, wanted in (("at_once", preset.at_once), ("exactly", preset.exactly)):
        if wanted and preset.until is None:
            raise file.error(key, tr("needs until, the score to play to"))
    if preset.exactly and any(each.scores for each in preset.sums):
        raise file.error("exactly", tr("cannot go with a formula that scores"))
    for key, wanted in (("ring", preset.ring), ("throw_again", preset.throw_again)):
        if wanted and not dice:
            raise file.error(key, tr("needs dice. Add a line such as {example}", example='dice = "2d6"'))
    if preset.ring and dice * sides >= SQUARES:
        cause = tr(
            "can throw {most}, and on the ring a throw must be less than {ring}", most=dice * sides, ring=SQUARES
        )
        raise file.error("dice", cause)
    if preset.knockout and preset.until is None:
        raise file.error("knockout", tr("needs until, the score at which a player is out"))
    if fault := until_fault(preset, preset.until, preset.tallies[0].start):
        raise file.error("until", fault)


def until_fault(preset: Preset, until: int | None, first_start: int) -> str | None:
    """Why no game could end at that score, when the first counter starts at `first_start`."""
    if until is None:
        return None
    counted = preset.scoring_tallies
    if until == preset.starting_score(first_start):
        return tr("The score to play to is {until}, which is where the score starts", until=until)
    least, most = sum(tally.least for tally in counted), sum(tally.most for tally in counted)
    if not least <= until <= most and not any(each.scores for each in preset.sums):
        return tr(
            "The score to play to is {until}, and the score only goes from {least} to {most}",
            until=until,
            least=least,
            most=most,
        )
    return None


def _read_dice(file: Section) -> tuple[int, int]:
    """The number of dice, and the number of sides on each."""
    if not file.has("dice"):
        return 0, 0
    written = file.text("dice")
    found = re.fullmatch(r"([0-9]{0,9}) ?d ?([0-9]{1,9})", written.casefold())
    if not found:
        raise file.error("dice", tr('must be written as in "2d6" or "d20", not {written}', written=quoted(written)))
    dice, sides = int(found[1] or 1), int(found[2])
    if not 1 <= dice <= MOST_DICE:
        raise file.error("dice", tr("must be 1 to {most} dice, not {count}", most=MOST_DICE, count=dice))
    if not 2 <= sides <= MOST_SIDES:
        raise file.error("dice", tr("must have 2 to {most} sides, not {count}", most=MOST_SIDES, count=sides))
    return dice, sides


def _read_rounds(file: Section) -> int | Formula | None:
    if not file.has("rounds"):
        return None
    written = file.value("rounds")
    if isinstance(written, str) and "players" in written.casefold():
        return _read_formula(file, "rounds", ["players"])
    return file.number("rounds", least=1, most=MOST_ROUNDS)


def _read_tallies(file: Section, total: bool) -> tuple[Tally, ...]:
    sections = file.sections("counters")
    if not 1 <= len(sections) <= MOST_COUNTERS:
        cause = tr("must have 1 to {most} counters, not {count}", most=MOST_COUNTERS, count=len(sections))
        raise file.error("counters", cause)
    tallies: list[Tally] = []
    for section in sections:
        tally = _read_tally(section, scores=total or not tallies)
        _check_is_new(section, tally, tallies)
        tallies.append(tally)
    return tuple(tallies)


def _check_is_new(section: Section, column: Tally | NamedSum, others: Sequence[Tally | NamedSum]) -> None:
    if any(column.id == other.id for other in others):
        raise section.error("id", tr("{word} is used twice", word=quoted(column.id)))
    if any(column.label.casefold() == other.label.casefold() for other in others):
        raise section.error("label", tr("{word} is used twice", word=quoted(column.label)))


def _read_tally(section: Section, scores: bool) -> Tally:
    name = section.word("id")
    label = _short_text(section, "label", name.replace("-", " ").capitalize(), LONGEST_LABEL)
    prefix = _short_text(section, "prefix", "", LONGEST_PREFIX)
    least = section.number("least", -LARGEST_NUMBER, least=-LARGEST_NUMBER)
    most = section.number("most", LARGEST_NUMBER, least=least)
    start = section.number("start", min(max(0, least), most), least=least, most=most)
    steps = _read_steps(section, least, most)
    tally = Tally(
        name,
        label,
        start,
        steps,
        least,
        most,
        prefix,
        scores=section.flag("scores", scores),
        pays=section.flag("pays", bool(steps)),
        resets=section.flag("resets", False),
        subtracts=section.flag("subtracts", False),
        out_at=section.number("out_at", least=least, most=most) if section.has("out_at") else None,
    )
    if tally.out_at == start:
        raise section.error("out_at", tr("is {start}, which is where the counter starts", start=start))
    if tally.resets and start:
        cause = tr("starts every round at 0, so the counter cannot start at {start}", start=start)
        raise section.error("resets", cause)
    return tally


def _read_steps(section: Section, least: int, most: int) -> tuple[int, ...]:
    # Every step goes both ways, so one that is written with a minus sign says nothing new.
    steps = sorted({abs(step) for step in section.numbers("steps", [1], least=-LARGEST_NUMBER)})
    if not steps:
        return ()
    if len(steps) > MOST_STEPS:
        cause = tr("must have at most {most} steps, not {count}", most=MOST_STEPS, count=len(steps))
        raise section.error("steps", cause)
    if steps[0] == 0:
        raise section.error("steps", tr("has a step of 0, which would change nothing"))
    if steps[-1] > most - least:
        cause = tr(
            "has a step of {step}, which does not fit from {least} to {most}", step=steps[-1], least=least, most=most
        )
        raise section.error("steps", cause)
    # From the middle of so narrow a range, the step could go neither up nor down.
    if 2 * steps[0] - 1 > most - least:
        cause = tr(
            "needs a smaller step than {step} to go from {least} to {most}", step=steps[0], least=least, most=most
        )
        raise section.error("steps", cause)
    return tuple(steps)


def _read_sums(file: Section, tallies: Sequence[Tally]) -> tuple[NamedSum, ...]:
    sections = file.sections("formulas", optional=True)
    if len(sections) > MOST_FORMULAS:
        cause = tr("must have at most {most} formulas, not {count}", most=MOST_FORMULAS, count=len(sections))
        raise file.error("formulas", cause)
    sums: list[NamedSum] = []
    for section in sections:
        name, each_round = section.word("id"), section.flag("each_round", False)
        label = _short_text(section, "label", name.replace("-", " ").capitalize(), LONGEST_LABEL)
        # A formula reads only those above it, so none can depend on itself. A round knows nothing of the totals.
        readable: list[Tally | NamedSum] = [*tallies, *(each for each in sums if each.each_round or not each_round)]
        figures = {name_in_formulas(column.id) for column in readable}
        formula = _read_formula(section, "value", sorted({*figures, "players", *(["round"] if each_round else [])}))
        if not formula.names & figures:
            raise section.error("value", tr("must read a counter, or a formula above it"))
        made = NamedSum(name, label, formula, each_round, section.flag("team", False), section.flag("scores", True))
        _check_is_new(section, made, [*tallies, *sums])
        sums.append(made)
    return tuple(sums)


def _read_formula(section: Section, key: str, known: Collection[str]) -> Formula:
    try:
        return parse_formula(section.text(key), known)
    except FormulaError as fault:
        raise section.error(key, str(fault)) from None


def _short_text(section: Section, key: str, default: str, longest: int) -> str:
    text = section.text(key, default)
    if len(text) > longest:
        raise section.error(key, tr("must be at most {most} characters, not {count}", most=longest, count=len(text)))
    return text
