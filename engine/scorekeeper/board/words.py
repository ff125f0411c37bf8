"""The titles and labels of the presets that come with Pitboss, as phrases that can be translated.

They are found by their English, and not by the preset's name, because a stored game brings its own copy of the preset.
So when a preset is reworded, its old words must stay here.
"""

import re
from dataclasses import replace
from typing import Final

from engine.datafile import word_of
from engine.language import translated
from engine.scorekeeper.board.preset import ONLY_CATEGORY, Preset
from engine.scorekeeper.text import tr_later, tr_n

_TITLES: Final = (
    tr_later("Plain points"),
    tr_later("6 nimmt!"),
    tr_later("7 Wonders"),
    tr_later("Azul"),
    tr_later("Bank"),
    tr_later("Bank on the ring"),
    tr_later("Carcassonne"),
    tr_later("Catan"),
    tr_later("Chess"),
    tr_later("Commander"),
    tr_later("Cribbage"),
    tr_later("Darts 501"),
    tr_later("First to a number"),
    tr_later("Hearts"),
    tr_later("Life totals"),
    tr_later("Lowest wins"),
    tr_later("Monopoly"),
    tr_later("Pandemic"),
    tr_later("Rummy"),
    tr_later("Score pad"),
    tr_later("Scrabble"),
    tr_later("Spades"),
    tr_later("Ticket to Ride"),
    tr_later("Uno"),
    tr_later("Wingspan"),
    tr_later("Wizard"),
    tr_later("Yahtzee"),
)
_LABELS: Final = (
    # Translators: in several presets.
    tr_later("Points"),
    # Translators: in 6 nimmt!
    tr_later("Bull heads"),
    # Translators: in 7 Wonders.
    tr_later("Military"),
    tr_later("Coins held"),
    tr_later("Wonder"),
    tr_later("Civilian"),
    tr_later("Commerce"),
    tr_later("Guilds"),
    tr_later("Compasses"),
    tr_later("Gears"),
    tr_later("Tablets"),
    tr_later("Treasury"),
    tr_later("Science"),
    # Translators: in Azul.
    tr_later("Score track"),
    tr_later("Complete rows"),
    tr_later("Complete columns"),
    tr_later("Complete colours"),
    tr_later("Bonus"),
    # Translators: in several presets.
    tr_later("Cash"),
    # Translators: in Carcassonne.
    tr_later("During play"),
    tr_later("Unfinished roads"),
    tr_later("Unfinished cities"),
    tr_later("Unfinished monasteries"),
    tr_later("Fields"),
    # Translators: in Chess.
    tr_later("Material taken"),
    # Translators: in Commander.
    tr_later("Life"),
    tr_later("Poison"),
    tr_later("Commander damage"),
    # Translators: in Pandemic.
    tr_later("Cures"),
    tr_later("Outbreaks"),
    # Translators: in Score pad.
    tr_later("Board"),
    tr_later("Cards"),
    tr_later("Goals"),
    tr_later("Money"),
    tr_later("Other"),
    # Translators: in Spades.
    tr_later("Bid"),
    tr_later("Tricks"),
    tr_later("Toward the bid"),
    tr_later("Contract"),
    tr_later("Bags"),
    tr_later("Nil"),
    tr_later("Ten bags"),
    # Translators: in Ticket to Ride.
    tr_later("Routes"),
    tr_later("Tickets completed"),
    tr_later("Tickets failed"),
    tr_later("Longest path"),
    # Translators: in Wingspan.
    tr_later("Birds"),
    tr_later("Bonus cards"),
    tr_later("End-of-round goals"),
    tr_later("Eggs"),
    tr_later("Cached food"),
    tr_later("Tucked cards"),
    # Translators: in Yahtzee.
    tr_later("Ones"),
    tr_later("Twos"),
    tr_later("Threes"),
    tr_later("Fours"),
    tr_later("Fives"),
    tr_later("Sixes"),
    tr_later("Three of a kind"),
    tr_later("Four of a kind"),
    tr_later("Full house"),
    tr_later("Small straight"),
    tr_later("Large straight"),
    tr_later("Yahtzee"),
    tr_later("Chance"),
    tr_later("Upper bonus"),
)
_TITLE_PHRASES: Final[dict[str, str]] = {title: title for title in _TITLES}
_LABEL_PHRASES: Final[dict[str, str]] = {label: label for label in _LABELS}
_LABELS_BY_ID: Final[dict[str, str]] = {
    **{word_of(label): label for label in _LABELS},
    # These counters score, and have a label that is not their id.
    "heads": _LABEL_PHRASES["Bull heads"],
    "track": _LABEL_PHRASES["Score track"],
    "in-play": _LABEL_PHRASES["During play"],
    "roads": _LABEL_PHRASES["Unfinished roads"],
    "cities": _LABEL_PHRASES["Unfinished cities"],
    "monasteries": _LABEL_PHRASES["Unfinished monasteries"],
    "penalty": _LABEL_PHRASES["Ten bags"],
    "tickets-done": _LABEL_PHRASES["Tickets completed"],
    "round-goals": _LABEL_PHRASES["End-of-round goals"],
}
_WAYS: Final = {
    "together": tr_later("together"),
    "named": tr_later("named"),
    "knockout": tr_later("knockout"),
    "counting down": tr_later("counting down"),
}


def with_phrases(preset: Preset) -> Preset:
    """The preset with words that follow the language, if they are all ours.

    One with any label of its own stays as it was written, so that no sheet is in two languages.
    What a guest typed stays as typed, even where it is one of our words.
    """
    labels = [column.written_label for column in preset.columns]
    if any(label not in _LABEL_PHRASES for label in labels):
        return preset
    if preset.is_a_typed_sheet and labels != [ONLY_CATEGORY]:
        return preset
    return replace(
        preset,
        name=preset.name if preset.is_a_typed_sheet else _TITLE_PHRASES.get(preset.name, preset.name),
        tallies=tuple(replace(each, written_label=_LABEL_PHRASES[each.written_label]) for each in preset.tallies),
        sums=tuple(replace(each, written_label=_LABEL_PHRASES[each.written_label]) for each in preset.sums),
    )


def scoring_in_words(stored: str) -> str:
    """What `Preset.scoring` gave the league, for people to read."""
    counted, _, way = stored.partition(", ")
    if found := re.fullmatch(r"([0-9]{1,3}) categories", counted):
        counted = tr_n("{count} category", "{count} categories", int(found[1]))
    else:
        counted = " + ".join(translated(_LABELS_BY_ID.get(name, name)) for name in counted.split(" + "))
    return f"{counted}, {translated(_WAYS.get(way, way))}" if way else counted
