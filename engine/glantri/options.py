"""The house rulings that a group may change."""

from engine.game import Recommendation
from engine.glantri.text import tr, tr_in
from engine.language import number
from engine.options import MOST_ROUNDS, Option, person, whole_number


def _switch(name: str, label: str, help: str) -> Option:
    return Option(name, label, help, False, ((False, tr("No")), (True, tr("Yes"))), rare=True)


def _choice(name: str, label: str, help: str, *choices: tuple[object, str]) -> Option:
    return Option(name, label, help, choices[0][0], choices, rare=True)


def _numbers(*values: int) -> tuple[tuple[int, str], ...]:
    return tuple((value, number(value)) for value in values)


def _grand_master(value: object) -> str | None:
    return person(value) or None


def options(players: int) -> tuple[Option, ...]:
    return (
        Option(
            "rounds",
            tr("Round limit"),
            tr("If nobody has won after this many rounds, the highest worth wins."),
            100,
            (*_numbers(30, 40, 60, 100), (None, tr_in("no round limit", "None"))),
            whole_number(1, MOST_ROUNDS),
            "number",
        ),
        _switch(
            "auction_declined",
            tr("Auction declined land"),
            tr("Territory that its visitor does not buy goes to auction."),
        ),
        _choice(
            "moskva_restores",
            tr("Second raid"),
            tr("Who gets pledged or raided territory when Moskva lands on it."),
            ("treasury", tr("To the treasury")),
            ("owner", tr("Back to its owner")),
        ),
        _choice(
            "moskva_doubles",
            tr("Moskva's doubles"),
            tr("Whether a double gives Moskva another move."),
            ("ignored", tr("Ignored")),
            ("repeat", tr("She moves again")),
        ),
        _switch(
            "colours_vs_moskva", tr("Colours against Moskva"), tr("Each complete colour adds 1 in duels with her too.")
        ),
        _switch(
            "traitor_income",
            tr("Income for traitors"),
            tr("Expelled thieves still earn 2,000 before they pay the toll."),
        ),
        Option(
            "loan_cap",
            tr("Largest loan"),
            tr("The most that the Fellowship lends to one thief."),
            10_000,
            _numbers(5_000, 10_000, 20_000),
            rare=True,
        ),
        _switch(
            "auction_credit", tr("Auctions pay off loans"), tr("What seized territory fetches is taken off the debt.")
        ),
        _choice(
            "tower_landing",
            tr("Landing on the Tower"),
            tr("Whether a thief who lands there is locked up."),
            ("jail", tr("Jail")),
            ("visit", tr("Just visiting")),
        ),
        _switch("self_bail", tr("Pay your own bail"), tr("Prisoners may bail themselves out.")),
        Option(
            "grand_master",
            tr("Grand Master"),
            tr("The person who agrees custom spells and settles disputes, from a phone."),
            None,
            ((None, tr_in("no Grand Master", "None")),),
            _grand_master,
            "text",
            rare=True,
        ),
        _choice(
            "greed_count",
            tr("Greed counts"),
            tr("Whether the loan and buy-backs are taken off the campaign fund."),
            ("net", tr("Cash less debts")),
            ("cash", tr("Cash alone")),
        ),
        Option(
            "campaign_fund",
            tr("Greed wins at"),
            tr("What a campaign for mayor costs. With fewer thieves less money changes hands, so 60,000 is far off."),
            60_000,
            _numbers(60_000, 50_000, 40_000, 35_000, 30_000),
        ),
        _choice(
            "prompt_timeout",
            tr("Time to answer"),
            tr("After this long the table takes the cautious answer, or rolls."),
            (None, tr("No limit")),
            (30, tr("30 seconds")),
            (60, tr("60 seconds")),
        ),
    )


def recommend(players: int) -> Recommendation | None:
    """docs/bots.md has the figures."""
    if players > 3:
        return None
    fund = 35_000 if players == 2 else 40_000
    return Recommendation(
        {"campaign_fund": fund}, tr("So few thieves hardly ever reach 60,000, which rules out Greed.")
    )
