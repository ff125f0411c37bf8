"""The board, pawns, cards and player aid, for the page and the printer."""

from typing import TYPE_CHECKING, Final

from engine.harlan_roulette.text import tr, tr_later
from engine.language import translated
from engine.layout import Card, Layout, kit_in, pawns
from engine.ring import Face, ring_side, ring_zones
from engine.views import spelt

if TYPE_CHECKING:
    from engine.harlan_roulette.board import Ring

# Each kind of square: what players call it, the colour of its band, and what is printed on it.
KINDS: Final = {
    "business": (tr_later("Business"), "#b08d57", ""),
    "road": (tr_later("Road"), "", ""),
    "office": (tr_later("US Marshal's Office"), "#34506e", tr_later("Marshals start here")),
    "prison": (tr_later("Prison"), "#55565a", tr_later("Landing here is a visit")),
    "hideout": (tr_later("Hideout"), "#7d3030", tr_later("Criminals start here")),
}


def lay_out(ring: "Ring") -> Layout:
    faces = []
    for square in ring.squares:
        kind, colour, note = KINDS[square.kind]
        note = spelt(square.price, "$") if square.price else translated(note)
        faces.append(Face(square.name, translated(kind), colour, square.symbol, (note,) if note else ()))
    side, kit = ring_side(len(faces)), kit_in("engine.harlan_roulette.kit", ring)
    return Layout(side, side, ring_zones(faces), pawns(4), _cards(), counted=True, aid=_aid(), kit=kit)


def _cards() -> tuple[Card, ...]:
    return (
        Card("recruit", tr("Recruit"), tr("Hire one helper for $150.")),
        Card("rob", tr("Rob"), tr("Criminal: 4, 5 or 6 pays $100, $150 or $200. Less means Big Sandy.")),
        Card(
            "protection", tr("Protection"), tr("Put three helpers on a neutral business. It pays $150 every five goes.")
        ),
        Card("purchase", tr("Purchase"), tr("Criminal: buy the business. It pays $300 every five goes.")),
        Card("safe-house", tr("Safe house"), tr("Marshal: buy the business. It pays $300 every five goes.")),
        Card("repo", tr("Repo"), tr("Marshal: challenge a Criminal for their business.")),
        Card("turf-war", tr("Turf war"), tr("Criminal with three crew: challenge a Marshal for their business.")),
        Card("pay-fine", tr("Pay the fine"), tr("After a lost turf war, $50 gets you out of Big Sandy.")),
        Card("pass", tr("Pass"), tr("Do nothing more.")),
    )


def _aid() -> tuple[str, ...]:
    return (
        tr("Roll and move clockwise. On a business, make at most one declaration."),
        tr("Helpers cost $150 each. Missing ones are hired as you need them."),
        tr("Rob (Criminal): 4 pays $100, 5 $150, 6 $200. 1 to 3: Big Sandy, miss a go."),
        tr("Protection: three helpers on a neutral business. Pays $150 every five goes."),
        tr("Purchase or safe house: pay the price. Pays $300 every five goes."),
        tr("A challenge is one die each. The higher wins; ties roll again."),
        tr(
            "Repo (Marshal) won: the business turns neutral, its Criminal misses a go and, if it was bought, pays $500."
        ),
        tr("Repo lost: back to the office, miss a go."),
        tr("Turf war (Criminal, three crew) won: the business turns neutral, its Marshal misses a go."),
        tr("Turf war lost: three goes in Big Sandy, or a $50 fine."),
        tr("You may never spend your last dollar. A Criminal who cannot pay a repo is out."),
        tr("Score: cash, the price of what you bought, and $450 for each business that you protect."),
    )
