"""Pages speak only of the parts that the table has."""

import html
import re
from random import Random

import pytest
import zxingcpp

import engine
from tests.support.qr import picture_of_svg
from tests.support.quick import sweep
from web.app import create_app

WORDS = {
    "pads": r"(?<!score[ -])pads?|tags?|tagged|sense[ds]|readers?|NFC",
    "displays": r"displays?|OLEDs?",
    "buttons": r"buttons?|(hold|press) (OK|Prev)",
    "others": r"console|hubs?|LEDs?|buzzer",
}
PAGES = [
    "/",
    "/game",
    "/tv",
    "/live/help",
    "/live/corrections",
    "/games",
    "/league",
    "/invite",
    "/print",
    "/settings",
    "/tags",
    "/join",
    "/join?code=WRONG",
    "/join?for=settings&code=WRONG",
]


def words_of(page):
    """What somebody reads, or has read out to them."""
    page = re.sub(r"<(style|script)\b.*?</\1>", "", page, flags=re.DOTALL)
    said = re.findall(r'\b(?:aria-label|title|alt|placeholder|data-ask|data-detail)="([^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"""<(?:[^>"']++|"[^"]*"|'[^']*')*>""", " ", page), *said]))


def phones_at(table):
    """A stranger's, a guest's and the owner's."""
    table.loop.access.owner_codes.fixed = "OWNER"
    app = create_app(table.phone)
    stranger, guest, owner = (app.test_client() for _ in range(3))
    guest.get(f"/J/{table.phone.code}")
    owner.get("/J/OWNER")
    return stranger, guest, owner


def mentions(phones, paths, missing):
    unwanted = re.compile(rf"\b(?:{'|'.join(WORDS[kind] for kind in missing)})\b", re.IGNORECASE)
    found = set()
    for path in paths:
        answers = [phone.get(path) for phone in phones]
        assert all(answer.status_code < 500 for answer in answers), path
        for words in map(words_of, {answer.text for answer in answers}):
            for match in unwanted.finditer(words):
                found.add(f"{path}: {words[max(0, match.start() - 40) : match.end() + 20]}")
    return found


@pytest.mark.parametrize("name", engine.game_names())
def test_no_page_of_a_game_mentions_a_part(new_table, name):
    table, game, dice = new_table("phones"), engine.get_game(name), Random(1)
    phones = phones_at(table)
    # Before a game has begun, these pages are the same whichever game is to come.
    before_any_game = sweep(PAGES if name == engine.game_names()[0] else [], PAGES)
    found = mentions(phones, [*before_any_game, f"/rules/{name}", f"/new?game={name}"], WORDS)
    table.start(name, players=max(2, game.players[0]))
    printed = re.findall(rf'href="(/print/{name}-[^"]+)"', phones[1].get("/print").text)
    printed = sweep([path for path in printed if path.endswith(("-aid.html", "-cards.html"))], printed)
    found |= mentions(phones[1:2], printed, WORDS)
    while table.state["setup"]:
        found |= mentions(phones[1:2], ["/game", "/tv"], WORDS)
        table.phone.set_up("next")
    for _ in range(sweep(4, 25)):
        found |= mentions(phones[1:2], ["/game", "/tv", "/live/help"], WORDS)
        if table.state["legal"]:
            table.act(dice.choice(table.state["legal"]))
    found |= mentions(sweep(phones[2:], phones), [*PAGES[:-2], "/games/1", "/games/1/log", "/games/1/result"], WORDS)
    assert printed and not found, "\n".join(sorted(found))


@pytest.mark.parametrize(
    ("left_out", "missing"),
    [
        ({"pads": ()}, ["pads"]),
        ({"buttons": {}}, ["buttons"]),
        ({"displays": ()}, ["displays"]),
        ({"pads": (), "buttons": {}}, ["pads", "buttons"]),
    ],
)
def test_a_partly_wired_table_mentions_only_what_it_has(new_table, left_out, missing):
    table = new_table(**left_out)
    phones = phones_at(table)
    # The files for building the table, and the other profiles, are about the parts that could be added.
    paths = [path for path in PAGES if path not in ("/print", "/settings")]
    games = sweep(["harlan-roulette"], engine.game_names())
    paths += [f"{page}{name}" for name in games for page in ("/rules/", "/new?game=")]
    found = mentions(phones, paths, missing)
    table.start("harlan-roulette")
    found |= mentions(phones, ["/game", "/tv", "/print/harlan-roulette-aid.html"], missing)
    settings = re.sub(r"<summary>Change it.*?</details>|It is now .*", "", phones[2].get("/settings").text, flags=re.S)
    assert not found, "\n".join(sorted(found))
    assert ("Displays sleep" in settings) == ("displays" not in missing)


def test_a_table_that_has_the_parts_speaks_of_them(table):
    for kind in WORDS:
        assert mentions(phones_at(table)[1:2], ["/", "/join", "/tags"], [kind])


def test_a_phone_that_has_joined_shows_the_next_guest_in(new_table):
    table = new_table("phones")
    stranger, guest, _ = phones_at(table)
    refused = stranger.get("/invite")
    assert refused.status_code == 401 and table.phone.code not in refused.text
    assert 'href="/invite"' in guest.get("/").text
    link = zxingcpp.read_barcode(picture_of_svg(guest.get("/invite").text)).text
    assert link == f"http://192.168.1.20:8080/J/{table.phone.code}"
    stranger.get(link.removeprefix("http://192.168.1.20:8080"))
    assert stranger.post("/api/game", json={"game": "harlan-roulette", "players": 2}).status_code == 200
    assert stranger.get("/api/backup").status_code == 403


def test_its_games_move_to_a_table_with_devices_by_backup(new_table):
    laptop, pi = new_table("phones"), new_table("starter")
    laptop.start("harlan-roulette", actions=["die 6", "die 2", "die 3"])
    backup = phones_at(laptop)[2].get("/api/backup").data
    pi.phone.resume(*phones_at(pi)[2].post("/api/restore", data=backup).json["games"])
    assert pi.actions == laptop.actions and pi.state["devices"]["console"] == "ok"
