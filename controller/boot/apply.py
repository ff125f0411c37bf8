"""Carries out `pitboss.txt`: all of it or, if it has a mistake, none of it.

The profile, the country and the language can be chosen in Settings too. So each is applied only when the file's value
has changed, and the later choice holds. For the language the daemon sees to that, since it is kept in the journal.
"""

import hashlib
import json
import os
import re
import shutil
import sys
from pathlib import Path
from typing import Final

from controller.boot.file import NAME, BootFile, NamedProfile, language_of_its_author, read_boot_file
from controller.catalogue import tr, tr_later
from controller.network.helper.manager import run_command
from controller.network.helper.requests import Helper
from engine import PitbossError
from engine.language import speaking, translated

BOOT: Final = "boot/firmware"
PROBLEM: Final = "pitboss-problem.txt"
"""The daemon shows its first line."""


def apply_boot_file(root: Path) -> str | None:
    """Returns the problem, if there is one, in English for the system's log. `root` is `/` on a Pi.

    The report beside the file is for its author, and is in the language that the file names.
    """
    folder = root / BOOT
    try:
        _apply(read_boot_file(folder), root)
    except PitbossError as mistake:
        with speaking(language_of_its_author(folder)):
            advice = tr("Nothing in {file} was used. Put it right, and switch the table on again.", file=NAME)
            _report(folder, _mistake_in(folder) or str(mistake), advice)
        return str(mistake)
    except OSError as error:
        problem = tr_later("{file} could not be applied: {error}.", file=NAME, error=error.strerror)
        with speaking(language_of_its_author(folder)):
            _report(folder, translated(problem), tr("The table tries again each time that it is switched on."))
        return problem
    (folder / PROBLEM).unlink(missing_ok=True)
    return None


def _mistake_in(folder: Path) -> str | None:
    """An error is worded when it is raised, so the file is read again to have its mistake in the current language."""
    try:
        read_boot_file(folder)
    except PitbossError as mistake:
        return str(mistake)
    return None


def _report(folder: Path, problem: str, advice: str) -> None:
    afterwards = tr("This file then goes away.")
    _write(folder / PROBLEM, f"{problem}\r\n\r\n{advice} {afterwards}\r\n")


def _apply(wanted: BootFile, root: Path) -> None:
    memory = root / "etc/pitboss/boot-file.json"
    before = json.loads(memory.read_text("utf-8")) if memory.exists() else {}
    now = {"profile": wanted.profile and _fingerprint(wanted.profile), "country": wanted.country}
    if wanted.profile and now["profile"] != before.get("profile"):
        _install_profile(wanted.profile, root)
    if wanted.country and now["country"] != before.get("country"):
        (root / "var/lib/pitboss-network").mkdir(mode=0o700, exist_ok=True)
        Helper(run_command, root).remember_country(wanted.country)
    # systemd reads this file for the daemon, so only root need be able to.
    code = f"PITBOSS_OWNER_CODE={wanted.owner_code}\n" if wanted.owner_code else ""
    _write(root / "etc/pitboss/owner-code", code, mode=0o600)
    _write(root / "etc/pitboss/language", f"PITBOSS_BOOT_LANGUAGE={wanted.language or ''}\n")
    _write(memory, json.dumps(now))


def _fingerprint(profile: NamedProfile) -> str:
    """A shipped profile goes by its name, so that an upgrade which rewords it undoes no choice in Settings."""
    return profile.name if profile.is_shipped else hashlib.sha256(profile.text.encode()).hexdigest()


def _install_profile(profile: NamedProfile, root: Path) -> None:
    """As the installer's `--table` does, it keeps the profiles that it replaces."""
    installed, chosen_in_settings = root / "etc/pitboss/table.toml", root / "var/lib/pitboss/profile"
    if chosen_in_settings.exists():
        chosen_in_settings.rename(_free_name(chosen_in_settings.with_suffix(".earlier")))
    if installed.exists() and installed.read_bytes() != profile.text.encode():
        shutil.copyfile(installed, _free_name(installed))
    _write(installed, profile.text)
    _write(installed.with_suffix(".name"), f"{profile.name}\n")
    # The boot loader has read config.txt already, so another speed holds from the next start.
    config = root / BOOT / "config.txt"
    lines = config.read_bytes().decode(errors="surrogateescape")
    _write(config, re.sub(r"(?m)^(dtparam=i2c_arm_baudrate=)\d+", rf"\g<1>{profile.i2c_hz}", lines))


def _free_name(path: Path) -> Path:
    """The next of `NAME.~1~`, `NAME.~2~` and so on."""
    number = 1
    while os.path.lexists(f"{path}.~{number}~"):
        number += 1
    return Path(f"{path}.~{number}~")


def _write(path: Path, text: str, mode: int = 0o644) -> None:
    """A power cut leaves the old file or the new one, and a file that is right already is not written again."""
    content = text.encode(errors="surrogateescape")
    if path.exists() and path.read_bytes() == content:
        return
    draft = path.with_name(f"{path.name}.new")
    try:
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, mode), "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    os.sync()  # Somebody who has seen the display may pull the plug at once, and take the card out.


if __name__ == "__main__":
    if found := apply_boot_file(Path("/")):
        print(found, file=sys.stderr)
