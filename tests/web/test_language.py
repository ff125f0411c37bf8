"""The pages in the table's language, and in the pseudo-language that shows up text from no catalogue."""

import gettext
import math
import re
from random import Random

import pytest
from flask import Response

import engine
from engine import language
from engine.language import current_language, speaking
from tests.support.page_text import page_text
from tests.support.paths import ROOT
from tests.support.pseudo import accented, plain_words
from tests.support.quick import sweep
from web.app import create_app
from web.language import readers_language

NAMES = ["Ольга", "李", "Ωμέγα"]
"""Typed names stay as they are, so these have no letter that could be taken for English."""
LIVE = ("/game", "/live/help", "/live/corrections")
RULE_NUMBER = re.compile(r"\b[A-Z]+\d+\b")
SHOWN_BY_SCRIPTS = ("data-does", "data-if-empty", "data-label", "data-name")


def speak(table, code):
    table.phone.owner.change({"language": code})


def untranslated(client, paths, allowed=()):
    """Each line on those pages that has a word from no catalogue."""
    found = []
    for path in paths:
        answer = client.get(path)
        assert answer.status_code < 500, path
        text = RULE_NUMBER.sub("", page_text(answer.text, SHOWN_BY_SCRIPTS))
        if words := set(plain_words(text, ["Pitboss", "/tv", *allowed])):
            found += [f"{path}: {line}" for line in text.splitlines() if words & set(plain_words(line))]
    return "\n".join(dict.fromkeys(found))


def names_on_boards(*games):
    """What stays English on purpose: the games' titles, the names and initials of places, and options' codes."""
    names = []
    for game in map(engine.get_game, games):
        names += [game.title, *(f"{zone.name} {zone.symbol}" for zone in game.board().layout.zones)]
        choices = [value for option in game.options(game.players[-1]) for value, _ in option.choices]
        names += [value for value in choices if isinstance(value, str) and value.isupper()]
    return [word for name in names for word in re.findall(r"[A-Za-z]+", name)]


@pytest.fixture
def joined(app, table):
    client = app.test_client()
    client.get(f"/join?code={table.phone.code}")
    return client


@pytest.mark.parametrize("game", engine.game_names())
def test_the_game_page_is_translated_from_start_to_result(table, joined, pseudo, game):
    speak(table, pseudo)
    table.start(game, players=3, names=NAMES, dice="manual", clock={"bank": 600})
    allowed, dice, kinds_seen = names_on_boards(game), Random(3), set()
    while True:
        state = table.state
        kind = (frozenset(action.split()[0] for action in state["legal"]), len(state["forms"]))
        if kind not in kinds_seen:
            kinds_seen.add(kind)
            assert untranslated(joined, LIVE, allowed) == ""
        if state["actor"] is None:
            break
        if state["steps"] >= sweep(12, math.inf):
            table.act(*_rest_of_the_game(table.game.copy(), dice))
        else:
            table.act(dice.choice(state["legal"]) if state["steps"] < 60 else _toward_the_end(table.game, dice))


def _toward_the_end(state, dice):
    return state.closing_action() or ("call" if "call" in state.table_actions() else state.sample(dice))


def _rest_of_the_game(state, dice):
    while state.actor is not None:
        action = _toward_the_end(state, dice)
        state.apply(action)
        yield action


def test_every_preset_is_translated_on_the_new_page_and_in_play(table, joined, pseudo):
    speak(table, pseudo)
    allowed = names_on_boards(*engine.game_names())
    for game in map(engine.get_game, engine.game_names()):
        assert untranslated(joined, [f"/new?game={game.name}&players=4&teams=2"], allowed) == ""
        presets = list(table.phone.presets(game.name)) if game.boards_are_games else []
        for preset in sweep(presets[::6], presets):
            table.start(game.name, players=3, names=NAMES, options={"board": preset})
            assert untranslated(joined, ["/game", "/new"], allowed) == "", preset


def test_the_pages_round_a_game_are_translated(table, joined, viewer, pseudo):
    speak(table, pseudo)
    allowed = names_on_boards(*engine.game_names())
    assert untranslated(viewer, ["/game", "/join", "/join?code=0", "/invite", "/nowhere"], allowed) == ""
    assert untranslated(joined, ["/game", "/new", "/new?title=Ж"], allowed) == ""
    invitation = re.sub(r"http://\S+", "", page_text(joined.get("/invite").text))
    assert plain_words(invitation, ["Pitboss", table.phone.code]) == []


def test_bots_an_enrolment_and_a_fault_are_translated(table, joined, pseudo):
    speak(table, pseudo)
    table.start(players=2, names=NAMES[:2], bots=["steady", "sharp"])
    allowed = names_on_boards("harlan-roulette")
    assert untranslated(joined, LIVE, allowed) == ""
    table.phone.pause("a phone", 10)
    assert untranslated(joined, LIVE, allowed) == ""
    table.phone.enrol("replace", tag="red-pawn")
    table.fault("console", "unplugged")
    # A fault names the part as the profile does, and its pins as the Pi does.
    assert untranslated(joined, ["/game"], [*allowed, *table.state["devices"], "GPIO", "SPI"]) == ""


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/name", {"seat": "1"}),
        ("/api/name", {}),
        ("/api/action", {"version": 0}),
        ("/api/pause", {"seconds": 99}),
        ("/api/state", {}),
        ("/api/settings", {}),
    ],
)
def test_a_refusal_is_translated(table, player, pseudo, path, body):
    speak(table, pseudo)
    assert plain_words(player.post(path, json=body).json["error"], ["seat", "action", "actions", "seconds"]) == []


def test_the_owners_page_is_chosen_by_the_error_and_not_by_its_words(table, joined, pseudo):
    speak(table, pseudo)
    opened, mistaken = joined.get("/settings"), joined.get("/join?for=settings&code=0")
    assert (opened.status_code, mistaken.status_code) == (403, 401)
    assert 'name="for"' in opened.text and 'class="refused"' not in opened.text
    assert 'name="for"' in mistaken.text and accented("That code is wrong, or has run out.") in mistaken.text


@pytest.mark.parametrize("game", engine.game_names())
def test_a_live_page_keeps_no_part_in_the_language_before(table, viewer, pseudo, game):
    table.start(game, players=3)
    english = viewer.get("/live").json
    speak(table, pseudo)
    assert viewer.get("/live").json == create_app(table.phone, table.virtual).test_client().get("/live").json != english
    assert f'<html lang="{pseudo}">' in viewer.get("/game").text
    speak(table, "en")
    assert 'lang="en"' in viewer.get("/live").json and accented("Help") not in viewer.get("/live").json


def test_a_streamed_body_is_made_in_the_tables_language(app, table):
    app.add_url_rule("/streamed", view_func=lambda: Response(current_language() for _ in range(2)))
    speak(table, "de")
    assert app.test_client().get("/streamed").text == "dede"
    assert current_language() == "en"


@pytest.mark.parametrize(
    ("asked", "given"),
    [("de-AT,en;q=0.5", "de"), ("fr,pt-PT;q=0.8,en;q=0.7", "pt-BR"), ("en-GB", "en"), ("fr,*;q=0.1", "de"), ("", "de")],
)
def test_a_phones_own_language_is_the_first_of_its_wishes_that_we_have(app, asked, given):
    with speaking("de"), app.test_request_context(headers={"Accept-Language": asked}):
        assert readers_language() == given


@pytest.mark.parametrize(
    ("translation", "shown"),
    [
        ("%(name)s: <b>%(sum)s</b>", "&lt;i&gt;%(sum)s: <b>1,500</b>"),
        ("%(Name)s hat", "&lt;i&gt;%(sum)s has 1,500"),
        ("%(name)s hat 100%", "&lt;i&gt;%(sum)s has 1,500"),
        ("{name} hat", "&lt;i&gt;%(sum)s has 1,500"),
    ],
)
def test_typed_text_stays_text_and_a_translators_slip_gives_the_english(app, monkeypatch, translation, shown):
    class Translations(gettext.NullTranslations):
        def gettext(self, message):
            return translation

    monkeypatch.setattr(language, "load_translations", lambda package, code: Translations())
    template = app.jinja_env.from_string("{% trans %}{{ name }} has {{ sum }}{% endtrans %}")
    assert template.render(name="<i>%(sum)s", sum=1500) == shown


def test_a_constant_is_not_fixed_in_the_language_in_which_its_template_was_compiled(app, pseudo):
    template = app.jinja_env.from_string('{{ "red" | colour_name }}')
    with speaking(pseudo):
        assert template.render() == accented("Red")


def _code_of(script):
    return re.sub(r"(^|\s)//.*", "", script.read_text())


SCRIPTS = sorted((ROOT / "web/static/js").glob("*.js"))
_TEXT_IN_CODE = re.compile(r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`""")
_NOT_FOR_PEOPLE = re.compile(r"Pitboss|new Error\(.*|\bkey [!=]== \"\w+\"|case \"\w+\"|\.(replace|test)\(/.*")
_SENTENCE = re.compile(r"(?<![\w.#/-])[A-Z][a-z]+(?![\w-])|\b[a-z]+ [a-z]+ [a-z]+[.?!](?!\w)")
"""A capitalised word, or some words and a full stop. Selectors, headers and the names of events have neither."""


def test_the_scripts_hold_no_sentence_of_their_own():
    found = [
        f"{script.name}: {text}"
        for script in SCRIPTS
        for text in _TEXT_IN_CODE.findall(_NOT_FOR_PEOPLE.sub("", _code_of(script)))
        if _SENTENCE.search(re.sub(r"\$\{[^}]*\}", "", text))
    ]
    assert "\n".join(found) == ""


def test_the_templates_give_exactly_the_sentences_that_the_scripts_say():
    said = {name for script in SCRIPTS for name in re.findall(r'\bsay\("(\w+)"', _code_of(script))}
    templates = "".join(page.read_text() for page in (ROOT / "web/templates").rglob("*.html"))
    calls = re.findall(r"for_scripts\(.*?\) -?\}\}", templates, re.DOTALL)
    assert said == {name for call in calls for name in re.findall(r"(\w+)=(?:_|pgettext|plural_forms)\(", call)}


def test_the_style_sheets_hold_no_words():
    for sheet in (ROOT / "web/static/css").glob("*.css"):
        assert plain_words(" ".join(re.findall(r'[ ;{]content: *"([^"]*)"', sheet.read_text()))) == [], sheet.name
