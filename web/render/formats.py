"""Lengths of time, shares and sizes, as the current language writes them. Dates are left to `dates.js`."""

from engine.language import number
from web.catalogue import tr


def duration(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    if hours:
        return tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
    if minutes:
        return tr("{minutes} min", minutes=minutes)
    return tr("{seconds} s", seconds=seconds)


def percent(share: float) -> str:
    """A share of 0.25 is "25%". It is rounded down, so that 100% means all of it."""
    hundredths = round(100 * share, 6)  # As a float, 100 * 0.29 is a little less than 29.
    return tr("{percent}%", percent=int(hundredths))


def file_size(size: int) -> str:
    """`size` is in bytes."""
    if size >= 10**9:
        return tr("{size} GB", size=number(size / 10**9, 1))
    if size >= 10**6:
        return tr("{size} MB", size=number(size / 10**6, 1))
    return tr("{size} kB", size=number(size / 10**3, 1))
