"""GH24: what each of the Grand Master's table actions does. The clauses themselves are in `grand_master`."""

from engine.actions import Action
from engine.glantri.position import Position
from engine.glantri.rules import grand_master, places
from engine.glantri.text import log, words


def take_step(game: Position, step: Action) -> None:
    draft, game.draft = game.draft or grand_master.Ruling(), None
    match step.args, game.question:
        case ("spell", level), places.School(seat):
            game.question = places.School(seat, grand_master.Spell(level, draft.clauses))
            game.say(log.SPELL_OFFERED, seat, number=level)
        case ("enact",), _:
            game.say(log.RULING_ENACTED)
            grand_master.enact(game, draft.clauses)
        case ("cancel",), _:
            game.say(log.RULING_CANCELLED)
        case ("remove", number), _:
            if game.log is not None:
                game.say(log.CLAUSE_STRUCK_OUT, thing=words.clause(game, draft.clauses[number - 1]))
            if kept := draft.clauses[: number - 1] + draft.clauses[number:]:
                game.draft = grand_master.Ruling(kept)
        case _:
            game.draft = grand_master.extended(draft, step)
            if game.draft.open is None and game.log is not None:
                noted = words.clause(game, game.draft.clauses[-1])
                game.say(log.CLAUSE_NOTED, thing=noted)


def drop_unfinished(game: Position) -> None:
    """GH24: play never waits for the Grand Master, but everyone should know what was not carried out."""
    assert game.draft is not None
    if game.log is not None:
        clauses = words.clauses(game, game.draft.clauses)
        game.say(log.CLAUSES_DROPPED if clauses else log.RULING_DROPPED, thing=clauses)
    game.draft = None
