"""The profile in a backup. A restore only offers it, since the table that takes the backup may be wired otherwise."""

from dataclasses import replace

from controller.catalogue import tr
from controller.service.owner.profiles import Profiles
from engine import DataError
from engine.datafile import parse_toml
from engine.errors import printable
from hardware.profile import Profile
from hardware.profile_file import profile_from
from web.table import Json


def profile_for_backup(running: Profile, profiles: Profiles) -> Json | None:
    if not running.has.devices:
        return None
    try:
        return {"name": running.name, "text": profiles.text_in_use()}
    except DataError:  # Its file has gone since the table started. The games matter more.
        return None


def offer_profile(stored: object, running: Profile) -> tuple[Json | None, list[str]]:
    """The backup's profile if it is worth a trial, and what there is to say about it."""
    match stored:
        case None:
            return None, []
        case {"name": str(name), "text": str(text)}:
            name = printable(name[:40])
        case _:
            return None, [tr("The profile is left out, because the file has it wrong")]
    try:
        theirs = profile_from(parse_toml(text.encode(errors="replace"), f"{name}.toml"))
    except DataError as error:
        return None, [tr("The profile is left out: {error}", error=printable(str(error)))]
    if not theirs.has.devices or replace(theirs, name=running.name, description=running.description) == running:
        return None, []
    return {"name": name, "text": text}, [
        tr('The backup has another profile, "{name}". This table has kept its own', name=name)
    ]
