"""Each character's power in words: on its card, and on the button that picks it."""

from typing import Final

from engine.chicago_dry.board.characters import Character
from engine.chicago_dry.text import tr, tr_later
from engine.language import translated
from engine.views import Caption

_CARDS: Final = {
    "Police A": tr_later(
        "Move the Police up to 2 districts. You ignore barriers. Its old or new district gets the -1s."
    ),
    "Police B": tr_later(
        "Move the Police up to 2 districts. You ignore barriers. Most influence there loses 2 at the round's end."
    ),
    "Thug": tr_later("Move the Thug up to 2 districts, then push up to 2 rival drinks out."),
    "Paperboy": tr_later("Move the Paperboy up to 2 districts, then pull up to 2 drinks in."),
    "Queen A": tr_later("Move up to 2 of your drinks anywhere, over barriers but round the Police."),
    "Queen B": tr_later("Share 3 steps among your drinks, over barriers but round the Police."),
    "Jazzman A": tr_later("Move the Jazzman up to 2 districts. His old or new district gets the +1s."),
    "Jazzman B": tr_later("Move the Jazzman up to 2 districts. Most influence there gains 2 at the round's end."),
    "Mayor": tr_later("Gain 1 point. Your delivery ignores barriers and the Police."),
    "Driver": tr_later("Gain 1 point. Your truck moves 1 to 3 districts and may cross the Police."),
}
"""By each character's title."""


def card_text(character: Character) -> str:
    """Its power, as printed on its card."""
    return translated(_CARDS[character.title])


def power_caption(character: Character, pile: int) -> Caption:
    """`pile` is the modifiers that wait on it."""
    moves, prize, wage, modifiers = character.moves, abs(character.prize), character.wage, f"{pile:+}"
    match character.title:
        case "Police A":
            text = tr("Closes a district, and makes one pay {less} less", less=-pile)
            short = tr("Shut a district; one pays {modifiers}", modifiers=modifiers)
        case "Police B":
            text = tr("Closes a district, whose leader loses {prize} points", prize=prize)
            short = tr("Shut a district; leader -{prize}", prize=prize)
        case "Thug":
            text = tr("Pushes up to {moves} rival drinks out of a district", moves=moves)
            short = tr("Push {moves} rival drinks out", moves=moves)
        case "Paperboy":
            text = tr("Pulls up to {moves} drinks into a district", moves=moves)
            short = tr("Pull {moves} drinks in", moves=moves)
        case "Queen A":
            text = tr("Moves up to {moves} of your drinks anywhere", moves=moves)
            short = tr("Move {moves} drinks anywhere", moves=moves)
        case "Queen B":
            text = tr("Moves your drinks {moves} steps in all, over barriers", moves=moves)
            short = tr("Move your drinks {moves} steps", moves=moves)
        case "Jazzman A":
            text = tr("Adds {modifiers} to what a district pays", modifiers=modifiers)
            short = tr("Make a district pay {modifiers}", modifiers=modifiers)
        case "Jazzman B":
            text = tr("Visits a district, whose leader gains {prize} points", prize=prize)
            short = tr("A district's leader gets +{prize}", prize=prize)
        case "Mayor":
            text = tr("Scores {wage} point, and nothing stops your truck", wage=wage)
            short = tr("+{wage} point; nothing bars you", wage=wage)
        case _:
            text = tr("Scores {wage} point, and drives up to 3 districts", wage=wage)
            short = tr("+{wage} point; drive 3 districts", wage=wage)
    return Caption(text, short)
