"""A status as the JSON of `/api/state`. It is built on a web thread, and only if somebody asks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Final

from controller.catalogue import tr
from controller.console.set_up import SetUpView
from controller.console.teaching import LessonView
from controller.console.view import MenuView
from controller.journal.rows import Author
from controller.outputs.snapshot.corrections import corrections_json, leaving_json
from controller.outputs.snapshot.status import GameStatus, Status
from controller.play.blame import CRASHES, game_to_blame
from controller.play.clock.game_clock import ClockFace
from controller.play.draft import Beat, DiceThrown
from controller.sensing.guidance import describe
from controller.telling.scenes import Scene
from engine import ALL_SEATS, CHANCE, DICE, OFF_BOARD, ROLL, Action, IllegalAction
from engine.corrections import question_before
from engine.json_view import plain
from engine.language import number, speaking, translated
from engine.views import Json, Line

LOG_LINES: Final = 40

_NO_GAME: Final[Json] = {
    **dict.fromkeys(("game", "game_id", "title", "dice", "actor", "asked", "view", "throw", "undo", "redo")),
    **{key: [] for key in ("seats", "legal", "table_actions", "choices", "forms", "scores", "winners", "log")},
    "teams": [],
    "blocked": [],
    "ranking": [],
    "steps": 0,
}


def line_json(line: Line) -> Json:
    return {"text": line.text, "seat": line.seat, "zone": line.zone}


def _throw_json(throw: DiceThrown) -> Json:
    json: Json = {"seat": throw.seat, "faces": list(throw.faces)}
    if throw.sides != len(DICE):
        json["sides"] = throw.sides
    return json


def _clock_json(clock: ClockFace) -> Json:
    return {
        "kind": clock.kind,
        "seconds": clock.seconds,
        "increment": clock.increment,
        "answer": clock.answer,
        "paused": clock.paused,
        "seat": clock.seat,
        "low": clock.low,
        "left": list(clock.left),
        "shown": [clock.of_seat(seat) for seat in range(len(clock.left))],
    }


def _showing_json(showing: Beat, scene: Scene | None) -> Json:
    json: Json = {"text": showing.text, "zone": showing.zone}
    if scene and scene.board:
        json["zones"] = plain(dict(scene.board))
    return json


def _menu_json(menu: MenuView) -> Json:
    shown: Json = {"title": menu.title, "items": list(menu.items), "index": menu.index}
    if any(menu.captions):
        shown["captions"] = [caption.short if caption else "" for caption in menu.captions]
    if menu.public and menu.text:
        shown["text"] = menu.text
    return shown


def _set_up_json(view: SetUpView) -> Json:
    steps = [{"text": step.text, "zone": step.zone} for step in view.steps]
    return {**steps[view.index], "index": view.index, "total": len(steps), "steps": steps, "clearing": view.is_clearing}


def _lesson_json(view: LessonView) -> Json:
    page = view.page
    return {"game": view.game, "index": view.index, "total": len(view.pages), "title": page.title, "text": page.text}


def _choice(game: GameStatus, action: Action, table: bool, default: str | None) -> Json:
    if action == ROLL and action not in game.state.legal_actions():
        label, path, target, caption = tr("Roll"), [tr("Roll")], None, None
    else:
        label, path, target = game.state.label(action), list(game.state.path(action)), game.state.target(action)
        caption = None if table else game.state.caption(action)
    piece, zone = target or (None, None)
    about = {"piece": piece, "zone": zone, "table": table, "default": action == default}
    explained = game.state.explain(action)
    return {
        "action": str(action),
        "label": label,
        "path": path,
        **about,
        "caption": caption.text if caption else "",
        "help": explained.text,
        "rule": explained.rule,
    }


def _log(game: GameStatus) -> list[Json]:
    lines: list[Json] = []
    for back, step in enumerate(reversed(game.recent)):
        about = {"step": game.standing.steps - back, "bot": step.author is Author.BOT}
        lines[:0] = [line_json(line) | about for line in step.lines]
        if len(lines) >= LOG_LINES:
            break
    return lines[-LOG_LINES:]


@lru_cache(maxsize=1)
def _game_json(game: GameStatus) -> Json:
    state, standing, prompt = game.state, game.standing, game.state.prompt()
    table_actions = () if game.stranded else state.table_actions()
    default = ROLL if ROLL in game.legal else prompt.default or prompt.cautious
    view, text = state.view(), prompt.text
    if game.stranded:
        text = tr("This game cannot go on as it stands. Undo to play on")
        view |= {"scores": list(standing.scores), "prompt": text}
        for seat, score in zip(view["seats"], standing.scores, strict=True):
            seat |= {"score": number(score), "breakdown": []}
    return {
        "game": state.setup.game.name,
        "game_id": game.id,
        "title": translated(state.setup.title),
        "seats": [
            {"name": name, "colour": colour, "bot": bot}
            for name, colour, bot in zip(state.names, ALL_SEATS, game.seating.bots, strict=False)
        ],
        "teams": list(state.setup.teams),
        "dice": str(game.seating.dice),
        "actor": "chance" if state.actor == CHANCE else state.actor,
        "asked": game.asked,
        "prompt": text,
        "legal": plain(game.legal),
        "table_actions": plain(tuple(table_actions)),
        "choices": [
            _choice(game, action, action in table_actions, default) for action in (*game.legal, *table_actions)
        ],
        "forms": [] if game.stranded else plain(list(state.forms())),
        "blocked": [] if game.asked is None else plain(list(state.blocked())),
        "scores": view["scores"],
        "ranking": game.ranking,
        "winners": list(standing.winners) if game.stranded else view["winners"],
        "view": view,
        "steps": standing.steps,
        "log": _log(game),
        "throw": game.throw and _throw_json(game.throw),
        "undo": game.undo,
        "redo": game.redo,
    }


class Snapshot:
    """Its text is in the language that the table had at that moment, whichever thread reads it."""

    def __init__(self, serial: int, status: Status, on_crash: Callable[[BaseException], None] | None = None) -> None:
        """`on_crash` is told if the game's own code crashes while the state is built."""
        self.serial, self.status, self._on_crash = serial, status, on_crash

    @property
    def language(self) -> str:
        return self.status.settings.language

    @cached_property
    def state(self) -> Json:
        with speaking(self.language):
            return self._state_despite_a_crash()

    def _state_despite_a_crash(self) -> Json:
        try:
            return self._state(self.status)
        except CRASHES as error:
            in_play = self.status.game.state.setup.game if self.status.game else None
            if self._on_crash is None or game_to_blame(error, in_play) is None:
                raise
            self._on_crash(error)
            return self._state(replace(self.status, game=None, landing=None, guidance=()))

    @property
    def corrections(self) -> Json:
        with speaking(self.language):
            return corrections_json(self.status.game)

    def correction_question(self, actions: Sequence[str]) -> str | None:
        game = self.status.game
        with speaking(self.language):
            if game is None or game.stranded:
                raise IllegalAction(tr("Nothing can be corrected now"))
            return question_before(game.state, actions)

    @staticmethod
    def _state(status: Status) -> Json:
        game, showing, landing, enrolling = status.game, status.showing, status.landing, status.enrolling
        menu, cue, leaving = status.menu, status.cue, dict(status.ways_to_leave)
        return {
            "version": status.version,
            **(_game_json(game) if game else {**_NO_GAME, "prompt": tr("Start a game")}),
            **({"undo": landing.text} if landing else {}),
            "notice": status.network.without_names(status.notice) if status.network else status.notice,
            "refused": status.refused,
            "waiting_for": list(status.waiting_for),
            "showing": showing and _showing_json(showing, status.scene),
            "guidance": [describe(game.state.layout, *entry) for entry in status.guidance] if game else [],
            "moves": [
                {
                    "piece": move.piece,
                    "from": None if move.origin == OFF_BOARD else move.origin,
                    "to": None if move.zone == OFF_BOARD else move.zone,
                    "count": count,
                    **(leaving_json(game.state, leaving[move]) if game and move in leaving else {}),
                }
                for move, count in status.guidance
            ],
            "tip": plain(status.tip),
            "tips": status.tips_are_on,
            "reminding": menu.reminding,
            "landing": landing
            and {
                "text": landing.text,
                "piece": landing.piece,
                "zone": landing.zone,
                "seconds": status.landing_seconds,
                "question": landing.question,
                "doubtful": landing.doubtful,
                "answers": [{"label": each.label, "actions": list(each.actions)} for each in landing.moves],
            },
            "menu": _menu_json(menu) if menu.items else None,
            "setup": menu.set_up and _set_up_json(menu.set_up),
            "lesson": menu.lesson and _lesson_json(menu.lesson),
            "lesson_offered": menu.lesson_on_offer,
            "cue": cue and {"kind": cue.kind, "seat": cue.seat, "serial": cue.serial},
            "sound": status.settings.sound,
            "language": status.settings.language,
            "address": status.address,
            "timeout": status.timeout,
            "clock": status.clock and _clock_json(status.clock),
            "enrolling": enrolling
            and {"label": enrolling[0].label, "tag": enrolling[0].tag, "done": enrolling[1], "total": enrolling[2]},
            "devices": {device: translated(problem) if problem else "ok" for device, problem in status.devices},
        }
