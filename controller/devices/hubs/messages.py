"""What people are told when a hub or one of its pads is out of action."""

import errno

from controller.catalogue import tr_later
from controller.problems import ProblemKind, with_kind
from firmware.protocol import ABSENT, PROTOCOL
from hardware.profile import Hub


def missing(hub: Hub) -> str:
    return with_kind(ProblemKind.UNPLUGGED, tr_later("Hub {hub} is not connected. Check its USB cable.", hub=hub.id))


def being_written(hub: Hub) -> str:
    return tr_later("Hub {hub} is getting its firmware. Leave it plugged in.", hub=hub.id)


def silent(hub: Hub, port: str) -> str:
    return tr_later(
        "Hub {hub} does not answer. Replug the Pico on {port}; if it is new, give it its number in Settings.",
        hub=hub.id,
        port=port,
    )


def starting(hub: Hub) -> str:
    return tr_later("Hub {hub} has not started reading. If this lasts, replug it.", hub=hub.id)


def shut_out(hub: Hub, port: str, error: Exception) -> str:
    number = getattr(error, "errno", None)
    if number in (errno.EACCES, errno.EPERM):
        return tr_later(
            'Hub {hub} is not found: {port} may not be opened. Add this user to the group "dialout".',
            hub=hub.id,
            port=port,
        )
    if number in (errno.EBUSY, errno.EWOULDBLOCK):
        return tr_later(
            "Hub {hub} is not found: another program has {port} open. Stop that program.", hub=hub.id, port=port
        )
    return silent(hub, port)


def misnamed(hub: Hub, port: str, other_id: int) -> str:
    if other_id:
        return tr_later(
            "Hub {hub} is not found, and the Pico on {port} is hub {other}, which this table lacks. "
            "Give it its number in Settings.",
            hub=hub.id,
            port=port,
            other=other_id,
        )
    return tr_later(
        "Hub {hub} is not found, and the Pico on {port} has no id. Give it its number in Settings.",
        hub=hub.id,
        port=port,
    )


def twins(hub: Hub, ports: list[str]) -> str:
    return tr_later(
        "More than one Pico is hub {hub} ({ports}). Give each its own number in Settings.",
        hub=hub.id,
        ports=", ".join(ports),
    )


def wrong_protocol(hub: Hub, version: int) -> str:
    return tr_later(
        "Hub {hub} speaks protocol {version}, not {wanted}. Update it in Settings.",
        hub=hub.id,
        version=version,
        wanted=PROTOCOL,
    )


def stopped(hub: Hub, error: str) -> str:
    return tr_later(
        "Hub {hub} stopped with {error}. Check its pins in the profile, then update it in Settings.",
        hub=hub.id,
        error=error,
    )


def cut_off(hub: Hub, pad: str) -> str:
    return with_kind(ProblemKind.WAITING, tr_later('Pad "{pad}" waits for hub {hub}.', pad=pad, hub=hub.id))


def pad_fault(hub: Hub, index: int, fault: str) -> str:
    pad, pin = hub.pads[index], hub.selects[index]
    if fault == ABSENT:
        return tr_later(
            'Pad "{pad}" does not answer (hub {hub}, select GP{pin}). Check its 3.3 V, SDA and MISO wires.',
            pad=pad,
            hub=hub.id,
            pin=pin,
        )
    return tr_later(
        'Pad "{pad}" answers but cannot read, even after a reset (hub {hub}, select GP{pin}). '
        "Check its 3.3 V supply and its MOSI wire.",
        pad=pad,
        hub=hub.id,
        pin=pin,
    )
