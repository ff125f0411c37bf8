"""Arguments that several commands share."""

import argparse
import os
from collections.abc import Mapping
from pathlib import Path

from controller.service.owner.profiles import Profiles
from engine import DataError
from hardware.profile import Profile
from hardware.profile_file import load_profile


def add_table(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--table",
        default=os.environ.get("PITBOSS_TABLE") or "starter",
        metavar="NAME|FILE",
        help="the table profile: phones, starter, districts, ring, grand or your own file (default: %(default)s)",
    )


def add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=Path, metavar="DIR", help="the table's data folder (default: ~/.local/share/pitboss)"
    )
    parser.add_argument(
        "--virtual", action="store_true", help="the virtual table, whose default data folder is pitboss-virtual"
    )


def data_folder(args: argparse.Namespace) -> Path:
    if named := args.data or os.environ.get("PITBOSS_DATA"):
        return Path(named)
    home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return home / ("pitboss-virtual" if args.virtual else "pitboss")


def refuse_a_backup(data: Mapping[str, object], source: str) -> None:
    """Backups, exports and records are all JSON, so one is easily given in place of another."""
    if "export" in data:
        raise DataError(f"{source}: is a backup or an export. Restore it in Settings, or with pitboss import")


def profile_in_use(args: argparse.Namespace) -> Profile:
    """The profile that `--table` names, unless the owner has chosen another in its place from Settings."""
    profile = load_profile(args.table)
    if not os.path.isdir(data_folder(args) / "profile"):
        return profile
    return Profiles(data_folder(args), args.table).chosen() or profile
