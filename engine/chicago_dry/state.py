"""A game of Chicago Dry. It hands each action to its rule, and each question to the module that answers it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from engine.actions import CHANCE, PASS, Action, Meaning
from engine.chicago_dry import corrections, gestures, help
from engine.chicago_dry.board.characters import TOKENS
from engine.chicago_dry.board.drinks import DRINK_NAMED
from engine.chicago_dry.position import WINTER, Position, Step
from engine.chicago_dry.rules import delivery, powers, preparation, rounds, scoring
from engine.chicago_dry.text import captions, goal, labels, log, panels, prompts, refusals, setup, tips
from engine.corrections import Counter, Movable
from engine.state import Placement
from engine.views import Blocked, Caption, Chance, Help, MenuStep, Panel, Prompt, SetupStep, Tip, ZoneState


def _turn_choices(state: Position) -> tuple[Action, ...]:
    """C10: the first action of either half. A Queen who wants no moves delivers first."""
    power = powers.token_choices(state) if state.character.token else powers.queen_moves(state)
    return delivery.truck_choices(state) + power


def _truck(state: Position, district: str) -> None:
    if state.step == "place":
        preparation.place_truck(state, district)
    else:
        delivery.drive(state, district)


def _move(state: Position, action: Action) -> None:
    colour, kind, origin, destination = action.args
    drink = DRINK_NAMED[colour][kind]
    state.add(drink, origin, -1)
    state.add(drink, destination)
    if state.step == "forward":
        delivery.finish(state)
    else:
        powers.use_move(state, drink, destination)


_CHOICES: Final[dict[Step, Callable[[Position], tuple[Action, ...]]]] = {
    "tile": preparation.tile_choices,
    "symbol": preparation.symbol_choices,
    "order": preparation.order_choices,
    "place": preparation.place_choices,
    "pick": rounds.pick_choices,
    "turn": _turn_choices,
    "truck": delivery.truck_choices,
    "drop": delivery.drop_choices,
    "forward": delivery.forward_choices,
    "token": powers.token_choices,
    "modifiers": powers.modifier_choices,
    "moves": powers.move_choices,
    "over": lambda state: (),
}
_RULES: Final[dict[str, Callable[[Position, str], None]]] = {
    "tile": preparation.lay_tile,
    "symbol": preparation.raise_barriers,
    "order": preparation.join_order,
    "pick": rounds.pick,
    "truck": _truck,
    "drop": delivery.drop,
    "modifiers": powers.place_modifiers,
    **dict.fromkeys(TOKENS, powers.move_token),
}


class ChicagoDry(Position):
    __slots__ = ()

    def _choices(self) -> tuple[Action, ...]:
        return _CHOICES[self.step](self)

    def _apply(self, action: Action) -> None:
        if self.log is not None:
            log.action_taken(self, action)
        if rule := _RULES.get(action.verb):
            rule(self, action.args[0])
        elif action is PASS and self.step == "forward":
            delivery.finish(self)
        elif action is PASS:
            powers.finish(self)
        else:
            _move(self, action)

    def scores(self) -> list[int]:
        return self.points.copy()

    def winners(self) -> list[int]:
        return scoring.winners(self)

    def ending(self) -> str:
        return prompts.ending(self)

    def chance(self) -> Chance | None:
        return Chance(self.step) if self.actor == CHANCE else None

    def prompt(self) -> Prompt:
        return prompts.prompt(self)

    def label(self, action: Action) -> str:
        return labels.label(self, action)

    def path(self, action: Action) -> tuple[str, ...]:
        return labels.path(self, action)

    def short_label(self, action: Action) -> str:
        return labels.short_label(self, action)

    def menu_steps(self, action: Action) -> tuple[MenuStep, ...]:
        return labels.steps(self, action)

    def likeliest(self) -> Sequence[Action]:
        return labels.likeliest(self)

    def explain(self, action: Action) -> Help:
        return help.explain(self, action)

    def caption(self, action: Action) -> Caption | None:
        return captions.caption(self, action)

    def tips(self) -> Sequence[Tip]:
        return tuple(tips.tips(self))

    def goal(self) -> Caption:
        return goal.goal(self)

    def why_won(self) -> str:
        return goal.why_won(self)

    def blocked(self) -> Sequence[Blocked]:
        return help.blocked(self)

    def setup_steps(self) -> Sequence[SetupStep]:
        return setup.steps(self)

    def stage(self) -> str:
        return prompts.stage(self)

    def target(self, action: Action) -> tuple[str | None, str] | None:
        return gestures.target(self, action)

    def meanings(self, piece: str, origin: str | None, zone: str) -> list[Meaning]:
        return gestures.meanings(self, piece, origin, zone)

    def why_not(self, notation: str) -> str | None:
        return refusals.why_not(self, notation)

    def why_not_move(self, piece: str, origin: str | None, zone: str) -> str | None:
        return refusals.why_not_move(self, piece, origin, zone)

    def placement(self) -> Placement:
        return gestures.placement(self)

    def zones(self) -> Mapping[str, ZoneState]:
        return {district: panels.zone(self, district) for district in self.tiles}

    def zones_as_scored(self) -> Mapping[str, ZoneState] | None:
        """CH10: after Winter the tiles turn over, and the map stays as it is."""
        if len(self.scored) != 1:
            return None
        in_winter = self.copy()
        in_winter.season = WINTER
        return in_winter.zones()

    def panel(self, seat: int) -> Panel:
        return panels.panel(self, seat)

    def adjustable_counters(self) -> Sequence[Counter]:
        return corrections.counters(self)

    def adjustable_pieces(self) -> Sequence[Movable]:
        return corrections.movables(self)

    def why_not_adjust(self, subject: Counter | Movable, wanted: int | str) -> str | None:
        return refusals.why_not_adjust(self, subject, wanted)

    def why_fixed(self, piece: str) -> str | None:
        return refusals.why_fixed(self, piece)

    def _adjust_counter(self, counter: Counter, change: int) -> None:
        corrections.add_points(self, counter.seat, change)

    def _adjust_piece(self, movable: Movable, zone: str) -> None:
        corrections.put(self, movable, zone)
