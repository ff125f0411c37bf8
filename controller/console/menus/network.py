"""The table menu's Network, and the hotspot's QR code that comes before any link."""

from dataclasses import replace
from functools import partial

from controller.catalogue import tr, tr_in
from controller.console.menu import Item, Menu, back_item, confirm, offer
from controller.intents import ChangeNetwork
from controller.network.countries import countries_in_language, initial_of
from controller.network.view import MOBILE_DATA, Hotspot, NetworkView
from engine.language import translated


def network_menu(network: NetworkView) -> Menu:
    items = [back_item()]
    if network.hotspot:
        items.append(offer(tr("Switch to Wi-Fi"), ChangeNetwork("wifi")))
    elif network.wifi in ("joined", "idle"):
        switch = offer(tr("Switch"), ChangeNetwork("hotspot"))
        ask = partial(confirm, tr("Switch to the hotspot?"), tr("Every phone must join again."), tr("Stay"), switch)
        items.append(Item(tr("Switch to the hotspot"), ask))
    if network.wifi in ("joined", "idle", "hotspot"):
        items.append(_hotspot_password(network))
    if network.wifi != "missing":
        label = tr("Country: {code}", code=network.country) if network.country else tr("Country: not set")
        items.append(Item(label, _initials))
    return Menu(tr("Network"), items, text=f"{translated(network.summary)}\n{translated(network.problem)}".strip())


def _hotspot_password(network: NetworkView) -> Item:
    if network.is_open:
        return offer(tr("Hotspot with password"), ChangeNetwork("secure-hotspot"))
    start = offer(tr("Start it open"), ChangeNetwork("open-hotspot"))
    warning = tr("For this evening, anybody near can join and read what phones send.")
    return Item(tr("Hotspot, no password"), partial(confirm, tr("An open hotspot?"), warning, tr("No"), start))


def _initials() -> Menu:
    """There are too many countries to step through, so their first letter is picked first."""
    by_initial: dict[str, list[Item]] = {}
    for code, name in countries_in_language().items():
        by_initial.setdefault(initial_of(name), []).append(offer(name, ChangeNetwork("country", code)))
    items = [
        Item(f"{initial}…", partial(Menu, tr("Country"), [back_item(), *each])) for initial, each in by_initial.items()
    ]
    return Menu(tr("Country begins with"), [back_item(), *items])


def after_the_hotspot(hotspot: Hotspot | None, link: Menu) -> Menu:
    """A link is of no use to a phone until it is on the table's network."""
    if hotspot is None:
        return link
    advised = replace(link, text=f"{link.text}\n{translated(MOBILE_DATA)}")
    onward = Item(tr_in("go on to the next screen", "Next"), lambda: advised)
    return Menu(tr("Join the Wi-Fi"), [onward], text=hotspot.caption, qr=hotspot.link)
