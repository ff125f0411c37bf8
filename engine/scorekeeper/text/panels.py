"""Each player's standing."""

from engine.scorekeeper.position import Position
from engine.scorekeeper.text import tr, tr_n
from engine.views import Panel, Purse


def side_name(game: Position, seat: int) -> str:
    """A player's team or, where they have none, their own name."""
    return game.setup.team_of(seat) or game.names[seat]


def side_wins(game: Position, seat: int) -> str:
    # Translators: the plural is for a team, whose name may be any words.
    return tr_n("{name} wins", "{name} win", len(game.sheet.sides[seat]), name=side_name(game, seat))


def purse(game: Position, seat: int) -> Purse:
    preset = game.preset
    parts = [preset.columns[place] for place in preset.scoring_places]
    label = parts[0].label if len(parts) == 1 and not preset.total else tr("Total")
    return Purse(label, game.score(seat), next((tally.prefix for tally in preset.scoring_tallies), ""))


def panel(game: Position, seat: int) -> Panel:
    sheet, preset, own = game.sheet, game.preset, purse(game, seat)
    parts = [(preset.columns[place].label, sheet.totals[seat][place]) for place in preset.scoring_places]
    if len(sheet.sides[seat]) > 1:
        parts.append((tr("Rest of the team"), sheet.score(seat) - sheet.own_score(seat)))
    facts = []
    for place, tally in enumerate(preset.tallies):
        if not tally.scores:
            # A limit is for the whole team, so each of its players is shown how near they all are.
            seats = (seat,) if tally.out_at is None else sheet.sides[seat]
            facts.append((tally.label, tally.spell(sum(sheet.value(each, place) for each in seats))))
    if (gained := sheet.gains(sheet.present)[seat]) and not game.by_category:
        facts.append((tr("This round"), own.spell(gained, signed=True)))
    if game.until and not preset.knockout and not game.reached(seat):
        facts.append((tr("To go"), own.spell(abs(game.until - game.score(seat)))))
    return Panel(
        own.spell(),
        role=game.setup.team_of(seat),
        breakdown=tuple(parts) if len(parts) > 1 else (),
        facts=tuple(facts),
        out=game.is_out(seat) and seat not in game.winners(),
        purse=own,
    )
