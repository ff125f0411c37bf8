"""The page that starts a game. It asks for the title first, and the rest of the form follows from that."""

from collections.abc import Sequence
from typing import Final

from flask import Blueprint, Response, render_template, request

import engine
from engine.game import DEFAULT_BOARD, TYPED_BOARD
from engine.language import translated
from engine.names import name_key
from engine.score_pad import WAYS_TO_WIN, TypedSheet
from engine.stored_words import title_in_every_language
from web.catalogue import tr
from web.queries import query_number
from web.render.cover import cover_of, has_cover
from web.table import Json, NotFound, Table

MOST_SUGGESTIONS: Final = 8
MOST_TEAMS: Final = 6


def blueprint(table: Table) -> Blueprint:
    routes = Blueprint("new_game", __name__)

    @routes.get("/new")
    def new() -> str:
        state = table.snapshot().state
        known = _known_titles(table, state)
        typed = request.args["title"] if "title" in request.args else _title_to_open_on(known, state)
        found = _find_title(known, typed)
        chosen = found or _unknown(typed)
        game = engine.get_game(chosen["game"])
        presets = table.presets(game.name) if game.boards_are_games else {}
        preset = request.args.get("preset", chosen["board"]) if presets else DEFAULT_BOARD
        again = state["seats"] if state["game"] == game.name else []
        players = min(max(query_number("players") or len(again) or 2, game.players[0]), game.players[-1])
        last_game = chosen["last_game"] if preset == chosen["board"] else None
        sheet = None
        if preset == TYPED_BOARD:
            sheet = (last_game and table.past.typed_sheet(last_game)) or TypedSheet(typed)
        options = _options(table, state, game, players, last_game)
        # The people stay for the next score sheet, but teams and a clock belong to one title.
        teams = table.past.summary(last_game)["teams"] if last_game else []
        is_rematch = last_game == state["game_id"] if game.boards_are_games else bool(again)
        clock = state["clock"] if is_rematch else None
        offered = table.options(game.name, players, preset)
        return render_template(
            "new.html",
            typed=typed,
            title=chosen["title"],
            is_new=found is None,
            suggestions=_suggestions(known, "" if found else typed),
            game=game,
            first_titles={name: _first_title(known, name) for name in engine.game_names()},
            presets=presets,
            preset=preset,
            sheet=sheet,
            typed_board=TYPED_BOARD,
            ways_to_win=WAYS_TO_WIN,
            players=players,
            again=again,
            typed_names=table.past.summary(state["game_id"])["typed_names"] if again else [],
            regulars=table.past.regulars(),
            **_teams(game, players, teams),
            options=options,
            offered=offered,
            rare_changed=any(each.rare and options.get(each.name, each.default) != each.default for each in offered),
            published={each.name: each.default for each in offered if each.name in game.recommended_options(players)},
            uses=table.uses(game.name, preset),
            recommended=game.recommend(players),
            dice=state["dice"],
            set_aside=engine.games_set_aside().values(),
            clock=_clock_settings(clock),
            answers=bool(clock and clock["answer"]),
            catalogue=table.catalogue(),
        )

    @routes.get("/new/<name>.svg")
    def cover(name: str) -> Response:
        if name not in engine.game_names() or not has_cover(engine.get_game(name)):
            raise NotFound(tr("There is no such picture"))
        response = Response(cover_of(engine.get_game(name)), mimetype="image/svg+xml")
        response.add_etag(weak=True)
        response.make_conditional(request)
        return response

    return routes


def _known_titles(table: Table, state: Json) -> list[Json]:
    """The first with a title is what that title means: the game on the table, or else the last one played."""
    known = table.titles()
    if state["game"] is not None:
        board = table.past.options(state["game_id"])["board"]
        if board == TYPED_BOARD or board in table.presets(state["game"]):
            known.insert(
                0, {"title": state["title"], "game": state["game"], "board": board, "last_game": state["game_id"]}
            )
    # A game's own title always means that game, whatever else was once played under it.
    owners = {name_key(translated(engine.get_game(name).title)): name for name in engine.game_names()}
    return [each for each in known if owners.get(name_key(each["title"]), each["game"]) == each["game"]]


def _find_title(known: Sequence[Json], typed: str) -> Json | None:
    """The box that people read the title from may be in another language than the table."""
    wanted = name_key(typed)
    as_shown = [each for each in known if name_key(each["title"]) == wanted]
    matches = as_shown or [each for each in known if wanted in _spellings(each)]
    return matches[0] if matches else None


def _spellings(known: Json) -> list[str]:
    return [name_key(title) for title in title_in_every_language(known["game"], known["board"], known["title"])]


def _first_title(known: Sequence[Json], name: str) -> str:
    """What choosing a game puts in the title's box. The one that takes any title leaves it empty."""
    if engine.get_game(name).typed_board:
        return ""
    return str(next(each["title"] for each in known if each["game"] == name and each["last_game"] is None))


def _title_to_open_on(known: Sequence[Json], state: Json) -> str:
    """That of the game in the address, or else that of the game on the table."""
    if not (name := request.args.get("game") or state["game"]):
        return ""
    try:
        game = engine.get_game(name)
    except engine.SetupError as unknown:
        raise NotFound(str(unknown)) from None
    if preset := request.args.get("preset"):
        named = (
            each for each in known if (each["game"], each["board"], each["last_game"]) == (game.name, preset, None)
        )
        return next((each["title"] for each in named), "")
    return str(state["title"]) if game.name == state["game"] else _first_title(known, game.name)


def _unknown(typed: str) -> Json:
    """A new title gets a sheet of its own. With no title at all, the table only counts."""
    games = [engine.get_game(name) for name in engine.game_names()]
    keeper = next((game for game in games if game.typed_board), games[0])
    board = TYPED_BOARD if name_key(typed) else DEFAULT_BOARD
    return {"title": typed.strip(), "game": keeper.name, "board": board, "last_game": None}


def _suggestions(known: Sequence[Json], typed: str) -> list[str]:
    """The titles that have these letters in them or, before anything is typed, those that have been played."""
    titles: dict[str, str] = {}
    letters = name_key(typed)
    for each in known:
        is_suggested = any(letters in spelling for spelling in _spellings(each)) if letters else each["last_game"]
        if is_suggested:
            titles.setdefault(name_key(each["title"]), each["title"])
    return list(titles.values())[:MOST_SUGGESTIONS]


def _options(table: Table, state: Json, game: engine.Game, players: int, last_game: int | None) -> Json:
    """A title is offered the options that it last had. A refereed game's depend on how many play."""
    if game.boards_are_games:
        return table.past.options(last_game) if last_game else {}
    if state["game"] == game.name and len(state["seats"]) == players:
        return table.past.options(state["game_id"])
    return game.recommended_options(players)


def _teams(game: engine.Game, players: int, before: Sequence[str]) -> Json:
    """The teams' names, and each seat's team by its place among them. The title's last ones are offered again."""
    counts = range(2, min(players - 1, MOST_TEAMS) + 1) if game.takes_teams else range(0)
    names = list(dict.fromkeys(filter(None, before)))
    count = query_number("teams")
    count = len(names) if count is None else count
    count = min(max(count, 2), counts[-1]) if count and counts else 0
    seats: list[int | None] = [seat % count for seat in range(players)] if count else []
    if count and len(before) == players and len(names) <= count <= max(2, len(names)):
        seats = [names.index(team) if team else None for team in before]
    return {"team_counts": counts, "team_names": (names + [""] * count)[:count], "team_of": seats}


def _clock_settings(clock: Json | None) -> Json | None:
    if clock is None:
        return None
    settings = {clock["kind"]: clock["seconds"]}
    if clock["increment"]:
        settings["increment"] = clock["increment"]
    return settings
