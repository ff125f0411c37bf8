"""The menu behind a held OK."""

from functools import partial

import engine
from controller.catalogue import tr, tr_n
from controller.console.menu import Item, Menu, back_item, close_item, confirm, offer, pick, reading_list
from controller.console.menus.choices import actions_menu
from controller.console.menus.help import help_menu, is_helpful
from controller.console.menus.language import language_item
from controller.console.menus.lessons import lesson_item
from controller.console.menus.network import after_the_hotspot, network_menu
from controller.console.menus.new_game import new_game_menu
from controller.console.menus.seats import seat_items
from controller.console.menus.standings import standings_menu
from controller.console.menus.undo import log_menu, undo_menu
from controller.console.table_state import TableState
from controller.intents import (
    ChangeCode,
    Discard,
    Enrol,
    MakeOwnerCode,
    PauseClock,
    Resume,
    SetPreferences,
    ShutDown,
    SwitchTips,
)
from controller.play.match import Match
from controller.play.places import everything
from controller.sensing.tags import kit
from controller.settings import SETTINGS
from controller.telling.troubles import troubles
from engine import Game
from engine.language import translated
from engine.stored_words import shown_title


def table_menu(table: TableState, marked: Item | None = None) -> Menu:
    """`marked` is the game's choice that OK would have taken."""
    match = table.games.match
    helping = Item(tr("Help"), partial(help_menu, match, marked)) if match is not None and is_helpful(match) else None
    return Menu(tr("Table menu"), [Item(tr("Close this menu"), lambda: None), *table_items(table, helping)])


def table_items(table: TableState, helping: Item | None = None) -> list[Item]:
    """The language comes last, so that it is always one press of Prev away."""
    match, items = table.games.match, []
    if match is not None and match.state.actor is not None and (timekeeper := table.games.timekeeper):
        paused = timekeeper.paused
        items.append(offer(tr("Resume the clock") if paused else tr("Pause the clock"), PauseClock(not paused)))
    if helping:
        items.append(helping)
    items.append(lesson_item(match))
    if match is not None and match.state.layout.zones:
        items.append(Item(tr("Where is everything?"), partial(_whereabouts, match)))
    if match is not None:
        items += [
            Item(tr("Standings (hold Next)"), partial(standings_menu, table)),
            Item(tr("Undo or redo, correct"), partial(undo_menu, table)),
            *_table_actions(match),
            Item(tr("Game log"), partial(log_menu, match)),
            *seat_items(match),
        ]
    items += [
        Item(tr("New game"), partial(new_game_menu, table.games)),
        Item(tr("Old games"), partial(_old_games, table)),
        Item(tr("Join from a phone"), partial(join_menu, table)),
        Item(tr("Watch from a phone"), lambda: _qr(table, tr("Watch"), table.connection.watch_link, "")),
        Item(tr("Show it on a TV"), partial(_tv, table)),
        Item(tr("Change the join code"), partial(_change_code, table)),
        *_setting_items(table),
        *_tips_item(table),
        Item(tr("Tags"), partial(_tags, table)),
        Item(tr("Devices"), partial(_health, table)),
        Item(tr("Settings from a phone"), MakeOwnerCode, afterwards=partial(_owner_link, table)),
    ]
    if network := table.connection.network:
        items.append(Item(tr("Network"), lambda: network_menu(table.connection.network or network)))
    if table.can_shut_down:
        items.append(Item(tr("Shut down"), _shut_down))
    if "language" in table.settings.in_table_menu:
        items.append(language_item())
    return items


def _table_actions(match: Match) -> list[Item]:
    actions = () if match.stranded else match.state.table_actions()
    return list(actions_menu(match.state, "", actions).items)


def _whereabouts(match: Match) -> Menu:
    lines = everything(match.state.layout, match.state.placement())
    return reading_list(tr("Where is everything?"), lines or [tr("Nothing is on the board yet")])


def _old_games(table: TableState) -> Menu:
    match, titles = table.games.match, {name: translated(engine.get_game(name).title) for name in engine.game_names()}
    items = []
    for game in table.games.journal.games(unfinished=True):
        if match is None or game["id"] != match.id:
            stored = shown_title(game["game"], game["variant"], game["title"])
            name = stored or titles.get(game["game"], game["game"])  # Older journals stored no title.
            items.append(offer(f"{game['id']}. {name}: {', '.join(game['names'])}", Resume(game["id"])))
    title = tr("Take up which game?") if items else tr("No unfinished games")
    if match is not None:
        text = tr("It leaves the table, the lists and the league.")
        discard = offer(tr("Discard it"), Discard(match.id))
        items.append(
            Item(tr("Discard this game"), partial(confirm, tr("Discard this game?"), text, tr("Keep it"), discard))
        )
    return Menu(title, [back_item(), *items])


def join_menu(table: TableState) -> Menu:
    return _qr(
        table, tr("Join"), table.connection.link_with(table.access.code), tr("Code {code}", code=table.access.code)
    )


def _owner_link(table: TableState) -> Menu:
    code = table.access.owner_codes.latest
    return _qr(table, tr("Settings"), table.connection.link_with(code), tr("Code {code}", code=code))


def _tv(table: TableState) -> Menu:
    link = table.connection.address and f"http://{table.connection.address}/tv"
    return _qr(table, tr("On the TV, open"), link, "/tv")


def _qr(table: TableState, title: str, link: str | None, more: str) -> Menu:
    address = table.connection.address or tr("No network yet")
    text = f"{address}\n{more}".strip()
    return after_the_hotspot(table.connection.hotspot, Menu(title, [close_item()], text=text, qr=link))


def _change_code(table: TableState) -> Menu:
    change = Item(tr("Change it"), ChangeCode, afterwards=partial(join_menu, table))
    return confirm(tr("Change the code?"), tr("Every phone must join again."), tr("Keep it"), change)


def _tags(table: TableState) -> Menu:
    games = [engine.get_game(name) for name in engine.game_names()]

    def lost(game: Game) -> Menu:
        pieces = kit(table.games.layout_of(game)).values()
        return Menu(
            tr("Which is lost?"),
            [back_item(), *(offer(each.label, Enrol("replace", game.name, each.name)) for each in pieces)],
        )

    losses = [Item(translated(game.title), partial(lost, game)) for game in games]
    replace = Menu(tr("From which game?"), [back_item(), *losses])
    enrol = [offer(tr("Enrol {game}", game=game.title), Enrol("start", game.name)) for game in games]
    return Menu(tr("Tags"), [back_item(), *enrol, Item(tr("Replace a lost piece"), lambda: replace)])


def _setting_items(table: TableState) -> list[Item]:
    items = []
    for key in table.settings.in_table_menu:
        if key != "language":  # That has an item of its own.
            setting, value = SETTINGS[key], getattr(table.settings.current, key)
            title, choices = translated(setting.label), setting.choices_with(value)
            menu = partial(pick, title, list(choices.items()), value, partial(_set, key))
            items.append(Item(f"{title}: {choices[value]}", menu))
    return items


def _tips_item(table: TableState) -> list[Item]:
    are_on = table.tips.are_on
    if table.games.match is None or are_on is None:
        return []
    return [offer(tr("Turn tips off") if are_on else tr("Turn tips on"), SwitchTips(not are_on))]


def _set(key: str, value: object) -> SetPreferences:
    return SetPreferences({key: value})


def _health(table: TableState) -> Menu:
    problems = [translated(problem) for problem in troubles(table.health.items()).values()]
    all_well = tr_n("The one device works", "All {count} devices work", len(table.health))
    return reading_list(tr("Devices"), problems or [all_well])


def _shut_down() -> Menu:
    return confirm(tr("Shut down?"), tr("The game is saved."), tr("Stay on"), offer(tr("Shut down"), ShutDown()))
