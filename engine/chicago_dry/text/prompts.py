"""What the table asks, how far the game has got, and how it ended."""

from engine.actions import PASS
from engine.chicago_dry.position import LAST_ROUNDS, Position
from engine.chicago_dry.text import nouns, tr, tr_later, tr_n, words
from engine.views import Prompt, listed


def prompt(state: Position) -> Prompt:
    match state.step:
        case "over":
            return _result(state)
        case "tile":
            district = state.city.name(words.next_district(state))
            text = tr("Draw a tile for {district}", district=district)
            return Prompt(text, short=tr("Tile for {district}", district=district))
        case "symbol":
            return Prompt(tr("The symbols tie: draw one for the barriers"), short=tr("A tie: draw a symbol"))
        case "order":
            ordinal = words.next_in_order(state)
            text = tr("Draw who goes {ordinal}", ordinal=ordinal)
            return Prompt(text, short=tr("Who goes {ordinal}?", ordinal=ordinal))
    legal = state.legal_actions()
    text, short = _request(state, state.names[state.seat])
    if PASS in legal:
        return Prompt(text, default=PASS, short=short)
    if state.step == "modifiers" and len(legal) == 1:
        return Prompt(text, default=legal[0], short=short)
    return Prompt(text, short=short)


def _request(state: Position, name: str) -> tuple[str, str]:
    """What the player is asked, in full and in short."""
    token, the_token = nouns.character_name(state.character.id), nouns.as_object(state.character.id)
    match state.step:
        case "place":
            return tr("{name}: place your truck and two bottles", name=name), tr("Start where?")
        case "pick":
            return tr("{name}: pick a character", name=name), tr("Pick a character")
        case "turn" | "truck" if f"truck {state.trucks[state.seat]}" in state.legal_actions():
            text = tr("{name}: your truck is shut in. Set it down where it stands", name=name)
            return text, tr("Your truck is shut in")
        case "turn" if state.character.token:
            text = tr("{name}: move your truck or {the_token}", name=name, the_token=the_token)
            return text, tr("Truck or {token}?", token=token)
        case "turn":
            return tr("{name}: move your truck or, as Queen, a drink", name=name), tr("Truck or a drink?")
        case "truck":
            return tr("{name}: move your truck", name=name), tr("Drive where?")
        case "drop":
            return _drop_request(state, name)
        case "forward":
            return tr("{name}: forward one of the two drinks, or pass", name=name), tr("Forward one?")
        case "token":
            text = tr("{name}: move {the_token}, or let it stay", name=name, the_token=the_token)
            return text, tr("{token} goes where?", token=token)
        case "modifiers":
            pile = words.pile_text(state)
            text = tr("{name}: where does the {modifiers} go?", name=name, modifiers=pile)
            return text, tr("Put {modifiers} where?", modifiers=pile)
    return _move_request(state, name)


def _drop_request(state: Position, name: str) -> tuple[str, str]:
    here = state.city.name(state.trucks[state.seat])
    if state.dropped:
        text = tr("{name}: drop your second drink in {district}", name=name, district=here)
        return text, tr("Drop your second drink")
    return tr("{name}: drop your first drink in {district}", name=name, district=here), tr("Drop your first drink")


def _move_request(state: Position, name: str) -> tuple[str, str]:
    character, left = state.character, state.moves_left
    if not character.token:
        if character.side == "A":
            text = tr("{name}: move a drink anywhere ({left} left), or pass", name=name, left=left)
        else:
            text = tr("{name}: move a drink one step ({left} left), or pass", name=name, left=left)
        return text, tr("Move one? {left} left", left=left)
    here = state.city.name(state.tokens[character.id])
    if character.id == "thug":
        text = tr(
            "{name}: push a rival drink out of {district} ({left} left), or pass", name=name, district=here, left=left
        )
        return text, tr("Push one? {left} left", left=left)
    text = tr("{name}: pull a drink into {district} ({left} left), or pass", name=name, district=here, left=left)
    return text, tr("Pull one? {left} left", left=left)


def stage(state: Position) -> str:
    if state.actor is None:
        return tr("Game over")
    if not state.round:
        return tr("Set-up")
    season = nouns.season_name(state.season)
    return tr("{season}, round {round} of {rounds}", season=season, round=state.round, rounds=LAST_ROUNDS[-1])


def ending(state: Position) -> str:
    """It is stored and counted by, so it stays English until it is shown."""
    if len(state.winners()) > 1:
        return tr_later("Shared")
    return tr_later("Centre") if state.points.count(max(state.points)) > 1 else tr_later("Points")


def _result(state: Position) -> Prompt:
    winners, best = state.winners(), max(state.points)
    who = listed(state.names[seat] for seat in winners)
    if len(winners) > 1:
        text = tr_n(
            "{names} share the win with {count} point", "{names} share the win with {count} points", best, names=who
        )
    elif state.points.count(best) > 1:
        text = tr_n(
            "{name} wins with {count} point and most influence in {district}",
            "{name} wins with {count} points and most influence in {district}",
            best,
            name=who,
            district=state.city.name(state.city.centre),
        )
        return Prompt(text, short=tr("Holds the centre"))
    else:
        text = tr_n("{name} wins with {count} point", "{name} wins with {count} points", best, name=who)
    return Prompt(text, short=tr("Most points"))
