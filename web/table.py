"""All that the web app needs from the daemon. Any thread may call any of it.

A call that cannot be done raises one of the errors in `engine.errors`.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import IO, Any, Protocol

from engine.errors import NotFound, Refused, Stale, Unavailable
from engine.layout import Layout
from engine.lesson import Page
from engine.options import Option
from engine.score_pad import TypedSheet

__all__ = ["Json", "NewGame", "NotFound", "Refused", "Snapshot", "Stale", "Table", "Unavailable", "VirtualTable"]

Json = dict[str, Any]


@dataclass(frozen=True)
class NewGame:
    game: str
    players: int
    options: Mapping[str, object] = field(default_factory=dict)
    """`board` is an installed board's name, never a file."""
    names: Sequence[str | None] = ()
    bots: Sequence[str | None] = ()
    dice: str = "button"
    clock: Mapping[str, object] | None = None
    """`turn` or `bank` in seconds, and `answer` if the table is to answer for whoever runs out."""
    title: str | None = None
    teams: Sequence[str | None] = ()
    sheet: TypedSheet | None = None
    """What a guest has typed, in place of a board."""


class Snapshot(Protocol):
    """The table at one moment. It never changes."""

    @property
    def serial(self) -> int:
        """Grows whenever anything in `state` changes, notices and devices included. It starts again with the daemon."""

    @property
    def language(self) -> str:
        """The table's, as a code of `engine.language.LANGUAGES`. All of the snapshot's text is in it."""

    @property
    def state(self) -> Json:
        """The body of `/api/state`, as in docs/http.md. It is built on first use and shared: do not change it."""

    @property
    def corrections(self) -> Json:
        """The body of `/api/corrections`."""

    def correction_question(self, actions: Sequence[str]) -> str | None:
        """What to ask people before these corrections are made, if anything. One that is wrong is refused."""


class Past(Protocol):
    """Stored games, in pieces that are small however long a game is. Steps are counted from 1."""

    def games(self, before: int | None = None, limit: int = 20, discarded: bool = False) -> list[Json]:
        """Summaries as in docs/http.md, the latest date first, going on from the game whose id is `before`."""

    def results(self) -> Iterator[Json]:
        """The summary of each finished game that is not discarded, newest first."""

    def league(self) -> Json: ...

    def regulars(self) -> list[str]:
        """Names that have played, the most recent first."""

    def summary(self, game_id: int) -> Json: ...

    def options(self, game_id: int) -> Json:
        """Those that the game was started with, `board` included."""

    def typed_sheet(self, game_id: int) -> TypedSheet | None:
        """What was typed to make the game's sheet, if anything was."""

    def first_seat(self, game_id: int) -> int:
        """The seat that was asked first."""

    def moves(self, game_id: int, first: int = 1, count: int | None = None) -> Iterator[Json]:
        """Each step's `round`, `scores` and `lines`."""

    def samples(self, game_id: int, most: int) -> list[Json]:
        """The `round` and `scores` of steps that are evenly spread from the first to the last.

        A game with a score sheet gives them after each of its rows instead.
        """

    def position(self, game_id: int, step: int) -> Json:
        """`State.view` after that many steps. Raises `Refused` if the game no longer replays that far."""

    def record(self, game_id: int) -> tuple[Json, Iterator[str]]:
        """The record without its actions, and those."""


class Fitted(Protocol):
    """Which kinds of part the table has. Templates get it as `has`, with all the fields of the profile's `Fitted`."""

    @property
    def pads(self) -> bool: ...

    @property
    def menu(self) -> bool:
        """People at the table can get the codes from its own display and buttons."""


class Printouts(Protocol):
    """The files of `pitboss print`. `url` is where the player aid's QR code leads."""

    def listing(self, paper: str, url: str) -> Json:
        """`papers`, and the files for `tonight`, for the other `games` and for `building` the table."""

    def document(self, name: str, paper: str, url: str, low_ink: bool) -> str: ...


class Owner(Protocol):
    """What the owner's routes need."""

    def overview(self) -> Json:
        """The body of `/api/settings`, as in docs/http.md."""

    def settings_form(self) -> list[Json]:
        """Each setting's `key`, `label`, `hint`, `applies`, `type`, `value`, and `choices` (labels by value)."""

    def change(self, settings: Mapping[str, Any]) -> None:
        """Takes new values by the keys in `settings_form`. If one is wrong, none is changed."""

    def test(self, device: str) -> Json:
        """Takes some seconds. `problem` is what is wrong; with a `question`, only if the answer to that is no."""

    def install_board(self, content: bytes, name: str, replace: bool = True) -> Json:
        """Without `replace`, it raises `NameTaken` if the game has a board of that name installed."""

    def board(self, game: str, name: str) -> bytes: ...

    def remove_board(self, game: str, name: str) -> None: ...

    def picos(self) -> Json:
        """The body of `/api/picos`. It listens to each Pico that is not a working hub for up to a second."""

    def flash(self, pico: str, hub: int) -> Json:
        """Gives a Pico the table's own firmware and that number. It takes some seconds."""

    def backup(self) -> Iterator[str]: ...

    def note_backup(self) -> None:
        """Called once the whole of a backup has arrived."""

    def largest_backup(self) -> int:
        """The most bytes that `restore` has room for now."""

    def restore(self, file: IO[bytes], source: str) -> Json:
        """`source` is what messages call the file."""

    def profile_text(self) -> str: ...

    def change_profile(self, name: str, content: bytes | None) -> Json:
        """Checks a profile, which is a shipped one if there is no `content`, and has the daemon start again with it."""


class Table(Protocol):
    @property
    def code(self) -> str:
        """The join code now; it can change while the daemon runs."""

    @property
    def language(self) -> str:
        """The table's language now. It costs nothing to ask.

        Snapshots, and the refusals of changes, are in this language. All other text is in the calling thread's.
        """

    def owner_codes(self) -> Sequence[str]:
        """The owner's codes that are good now. Mostly there are none."""

    def snapshot(self) -> Snapshot: ...

    def wait(self, serial: int, seconds: float) -> Snapshot:
        """The first snapshot whose serial differs from this one, or the present one after that long."""

    def about(self, game_id: int | None) -> "Table":
        """This table, but each change is `Stale` unless that game is on it. 0 is no game, and None is any."""

    # Each of these returns the snapshot after the commit.

    def new_game(self, request: NewGame) -> Snapshot: ...

    def act(self, actions: Sequence[str], version: int) -> Snapshot: ...

    def undo(self, version: int, to: int | None = None) -> Snapshot:
        """With `to`, goes back until the game has that many steps, as one undo."""

    def redo(self, version: int) -> Snapshot: ...

    def resume(self, game_id: int) -> Snapshot:
        """Takes up a stored game, shelving the present one."""

    def discard(self, game_id: int) -> Snapshot:
        """Takes a game out of the lists and the league, until it is resumed."""

    def rename(self, seat: int, name: str) -> Snapshot: ...

    def rename_in(self, game_id: int, seat: int, name: str) -> Snapshot:
        """Renames a player of any stored game, and leaves the table with the game that it has."""

    def tell_date(self, seconds: int) -> Snapshot:
        """Gives the table a phone's date, in seconds since 1970. It is used while the system's is not synchronised."""

    def hint(self) -> Json:
        """The `action` and `label` of what a bot would do for the seat that is asked. It may think for a second."""

    def pause(self, by: str, seconds: int, seat: int | None = None) -> Snapshot:
        """Bots and timeouts wait that long for the phone of `seat`. A later call with the same `by` replaces this."""

    def set_up(self, command: str, index: int | None = None) -> Snapshot:
        """Moves the laying out of the board on: `next`, `back` or `skip`.

        It is `Stale` unless `index` is that of the present step, which is -1 while the board is being cleared.
        """

    def turn_lesson(self, command: str, game: str | None = None, index: int | None = None) -> Snapshot:
        """Shows everybody a lesson: `open`, with a `game` unless it is the one in play; `next`, `back` or `close`.

        With `index`, it is `Stale` unless that page is showing.
        """

    def not_a_move(self, piece: str, zone: str) -> Snapshot:
        """Drops the landing of this piece in this zone. It is `Stale` if that is not the one that is waiting."""

    def pieces_moved(self, version: int) -> Snapshot:
        """People have followed the guidance that no pad can confirm."""

    def switch_tips(self, on: bool) -> Snapshot:
        """For the rest of the game on the table."""

    def pause_clock(self, paused: bool) -> Snapshot: ...

    def seat_bot(self, seat: int, bot: str | None) -> Snapshot:
        """Hands a seat to a bot or, with None, back to a person."""

    def enrol(self, command: str, game: str | None = None, tag: str | None = None, done: int | None = None) -> Snapshot:
        """`start` asks for all that `game` has untagged, and `replace` for one `tag`; then `skip`, `back` or `stop`.

        With `done`, it is `Stale` unless the enrolment has got exactly that far.
        """

    def name_tag(self, uid: str, tag: str) -> None:
        """Enrols one tag as a piece or action, without a tap."""

    def change_network(self, command: str, name: str = "", password: str = "") -> None:
        """Begins `join`, `forget`, `country`, `scan`, `hotspot` or `wifi`. How it goes is in `network`."""

    # Reading

    def network(self) -> Json | None:
        """`GET /api/network`, or None on a table that leaves its network alone."""

    def countries(self) -> Mapping[str, str]:
        """Those that the radio can be set to: names by code, in the current language and in alphabetical order."""

    @property
    def past(self) -> Past: ...

    @property
    def owner(self) -> Owner: ...

    @property
    def has(self) -> Fitted: ...

    @property
    def printouts(self) -> Printouts: ...

    def report(self, with_names: bool = False) -> Json:
        """The problem report."""

    def wants_date(self) -> bool: ...

    def undo_question(self, to: int) -> str:
        """What going back to that many steps would take back."""

    def catalogue(self) -> Json:
        """What can be started: `{"boards": {game: [name]}, "bots": [{name, help}], "dice": [{name, label, help}]}`."""

    def titles(self) -> list[Json]:
        """The `title`, `game`, `board` and `last_game` of all that has been played, latest first, and of all else."""

    def uses(self, game: str, preset: str) -> Collection[str]:
        """Which of "dice" and "turns" a game has with this preset."""

    def presets(self, game: str) -> Mapping[str, str]:
        """What to call each of a game's boards in a list, by its name."""

    def options(self, game: str, players: int, preset: str) -> Sequence[Option]:
        """Those of a game's options that people are asked about with this preset."""

    def lesson(self, game: str) -> Sequence[Page]:
        """A game's lesson for this table, with the figures of the game in play if it is that one. It may be empty."""

    def tags(self) -> Mapping[str, str]:
        """The piece or action of each enrolled UID."""

    def layout(self, game_id: int) -> Layout: ...


class VirtualTable(Protocol):
    """Hands on the chip models. The game learns of what they do through the drivers."""

    def describe(self) -> Json:
        """`pads` (`{name: [uid]}`), `leds`, `displays`, `buttons`, `faults`, `frames`, `sounds` and `tones`.

        `leds` has `"#rrggbb"`, or None while dark, for each seat colour and each pad with an LED. `faults` is by
        device, `frames` has a number for each display that changes with its pixels, and `sounds` counts the beeps.
        `tones` is what the buzzer did in the last second: each change's `serial`, `hz`, `volume` and seconds `ago`.
        """

    def place(self, uid: str, pad: str) -> None: ...

    def lift(self, uid: str) -> None: ...

    def press(self, button: str, ms: int) -> None: ...

    def fault(self, device: str, fault: str) -> None: ...

    def display_png(self, name: str) -> bytes: ...
