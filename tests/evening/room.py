"""A table in virtual time, as the people round it meet it: through a phone, the buttons and the pieces."""

import io
from collections import Counter
from contextlib import redirect_stdout

from controller.catalogue import CATALOGUE
from controller.cli import main
from engine.language import speaking
from tests.evening.beliefs import GUEST_CALLED
from tests.support.bare_table import BareTable
from web.app import create_app

OWNER = "OWNER-1"
LONGEST_PAUSE = 60
MOST_MOVES = 200
READING_SECONDS = 1.0
"""People look at the display before they press OK."""


class PromptTable(BareTable):
    """People reach it as soon as it is on, and so before a bot has played."""

    _is_starting = False

    def switch_on(self):
        self._is_starting = True
        super().switch_on()
        self._is_starting = False

    def wait(self, seconds):
        super().wait(0.01 if self._is_starting else seconds)


class Room:
    def __init__(self, folder, profile, seed):
        self.table = PromptTable(folder, profile, seed)
        self.where = {}
        """The zone that each tag really stands in."""
        self._join()

    def _join(self):
        self.table.loop.access.owner_codes.fixed = OWNER
        self._phone = create_app(self.table.phone, None, b"secret").test_client()
        self._phone.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {OWNER}"
        self._bots_wait_until = 0
        self.hold_up_the_bots()
        self.table.wait(1.5)

    def hold_up_the_bots(self):
        """Bots play only while people sit and watch, so that each of their steps is seen."""
        if self._bots_wait_until < self.table.clock() + LONGEST_PAUSE / 2:
            self._bots_wait_until = self.table.clock() + LONGEST_PAUSE
            self.post("/api/pause", seconds=LONGEST_PAUSE, by="the host")

    def let_the_bots_play(self):
        self._bots_wait_until = 0
        self.post("/api/pause", seconds=0, by="the host")

    def cut_the_power(self):
        self.table.restart()
        self._join()

    # A phone

    @property
    def state(self):
        return self.table.state

    def download(self, path):
        answer = self._phone.get(path)
        assert answer.status_code == 200, answer.text
        return answer.data

    def get(self, path):
        answer = self._phone.get(path)
        assert answer.status_code == 200, answer.text
        return answer.json

    def try_to(self, path, **body):
        """The status of the answer. A refusal is the table's right, but a crash is not."""
        answer = self._phone.post(path, json=body)
        assert answer.status_code in (200, 409, 422), answer.text
        return answer.status_code

    def post(self, path, **body):
        answer = self._phone.post(path, json=body)
        assert answer.status_code == 200, answer.text

    def restore(self, file):
        answer = self._phone.post("/api/restore", data=file)
        assert answer.status_code == 200, answer.text

    def league(self):
        players = self.get("/api/league")["players"]
        league = {GUEST_CALLED[player["name"]]: (player["games"], player["wins"]) for player in players}
        assert len(league) == len(players), f"somebody has two lines in the league: {players}"
        return league

    def replay_a_report(self):
        """The exit status of `pitboss replay` on this table's problem report, and what it printed."""
        file = self.table.folder / "report.json"
        file.write_bytes(self.download("/api/report"))
        with redirect_stdout(io.StringIO()) as printed:
            return main(["replay", str(file)]), printed.getvalue()

    # The buttons

    def step_to(self, label):
        """`label` is the English of a sentence that the item begins with."""
        with speaking(self.state["language"]):
            label = CATALOGUE.tr_open(label)
        for _ in self.state["menu"]["items"]:
            menu = self.state["menu"]
            if menu["items"][menu["index"]].startswith(label):
                return
            self.table.press("next")
        raise AssertionError(f"The menu has no {label}: {self.state['menu']}")

    def choose(self, label):
        self.step_to(label)
        self.table.wait(READING_SECONDS)
        self.table.press("ok")

    # The pieces

    def tag_of(self, piece, zone):
        """The topmost such piece in that zone or, if the zone is None, one from the box."""
        pile = reversed(self.table.virtual.describe()["pads"].get(zone, [])) if zone else self.table.stickers
        return next((uid for uid in pile if self.table.stickers[uid] == piece and self.where.get(uid) == zone), None)

    def carry(self, uid, zone):
        self.hold_up_the_bots()
        self.table.lift(uid, wait=0.6)
        self.where[uid] = zone
        if zone is not None:
            self.table.place(uid, zone, wait=0.6)

    def pieces_on_the_board(self):
        return Counter((zone, self.table.stickers[uid]) for uid, zone in self.where.items() if zone is not None)

    def clear_the_board_if_asked(self):
        if (step := self.state["setup"]) and step["clearing"]:
            for uid in [uid for uid, zone in self.where.items() if zone is not None]:
                self.carry(uid, None)
            if self.state["setup"] == step:
                self.post("/api/setup", command="next")

    def do_as_the_table_says(self):
        """Makes each move that the guidance names, and presses OK for those that no pad can confirm."""
        self.clear_the_board_if_asked()
        for _ in range(MOST_MOVES):
            state = self.state
            assert state["landing"] is None, f"the table took tidying up for a move: {state['landing']}"
            if move := next(filter(self._is_still_to_be_made, state["moves"]), None):
                self.carry(self.tag_of(move["piece"], move["from"]), move["to"])
            elif state["setup"]:
                self.post("/api/setup", command="skip")
            elif state["moves"]:
                assert self.table.loop.console.reminding, f"the guidance cannot be followed: {state['guidance']}"
                self.table.wait(READING_SECONDS)
                self.table.press("ok")
            else:
                return
        raise AssertionError(f"the guidance never ends: {self.state['guidance']}")

    def _is_still_to_be_made(self, move):
        """No pad sees a piece leave the board, so the table goes on asking for a move that people have made."""
        piece, origin = move["piece"], move["from"]
        if origin is None:
            wanted = self.state["view"]["placement"].get(move["to"], {}).get(piece, 0)
            return self.pieces_on_the_board()[move["to"], piece] < wanted and self.tag_of(piece, None) is not None
        belonging = self.state["view"]["placement"].get(origin, {}).get(piece, 0)
        return self.pieces_on_the_board()[origin, piece] > belonging
