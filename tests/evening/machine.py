"""A whole evening at a table, as a state machine. After all that people do, the table must agree with their beliefs."""

import csv
import io
import tempfile
from collections import Counter
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import ClassVar

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from engine import SEATS, get_game
from tests.evening.beliefs import GUEST_CALLED, KINDS, SPELLINGS, TITLES, Game, Step, league_of, one_spelling, titles_of
from tests.evening.room import READING_SECONDS, Room

STEPS = 30
BANK_SECONDS = 600
TURN_SECONDS = 60
LANDING_SECONDS = 3.5

picks = st.integers(0, 999)
new_games = {
    "kind": st.sampled_from(KINDS),
    "guests": st.permutations(sorted(SPELLINGS)),
    "players": st.sampled_from([2, 3, 4, 1]),
    "title": st.sampled_from([None, *TITLES]),
    "in_teams": st.booleans(),
    "with_a_bot": st.booleans(),
    "clock": st.sampled_from([None, {"bank": BANK_SECONDS}, {"turn": TURN_SECONDS}]),
    "pick": picks,
    "actions": st.sampled_from([0, 4, 12, 24]),
}


def one_of(things, pick):
    return things[pick % len(things)]


def has_a_game(evening):
    return evening.game is not None


def is_playing(evening):
    return has_a_game(evening) and evening.room.state["actor"] is not None


def has_a_sheet(evening):
    return has_a_game(evening) and evening.game.kind.start is not None


def a_person_is_asked(evening):
    state = evening.room.state
    return is_playing(evening) and bool(state["legal"]) and evening.game.bots[state["asked"] or 0] is None


class Evening(RuleBasedStateMachine):
    tally: ClassVar = Counter()
    """How often each thing has really happened, over all evenings."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.room = self.spare = None
        self.games, self.game, self.language = {}, None, "en"
        self.backups = []
        """Each backup's file, with what people believed of their games when it was made."""
        self.newest_restored = self.reported_version = 0

    def teardown(self):
        for room in filter(None, (self.room, self.spare)):
            room.table.close()
        self.folder.cleanup()

    @initialize(profile=st.sampled_from(["starter", "districts", "ring"]), dice=picks, **new_games)
    def friends_arrive(self, profile, dice, **first_game):
        self.tally["evenings"] += 1
        self.room = Room(Path(self.folder.name) / "table", profile, dice)
        self.start_a_game(**first_game)

    # Watching what is played

    def _new_actions(self):
        played, remembered = self.room.table.actions, self.game.actions
        assert played[: len(remembered)] == remembered, "what was played has changed"
        return tuple(played[len(remembered) :])

    def _see_a_step(self, by_a_person, just_now=True):
        """Exactly one step has been taken. Returns its actions.

        A gesture goes on after its step, and so may the clock. So for one, look at the banks just before it begins.
        """
        assert self.room.state["steps"] == len(self.game.done) + 1, self.room.state["notice"]
        self.game.play(Step(actions := self._new_actions(), by_a_person))
        self.tally["steps by people" if by_a_person else "steps by bots and the table"] += 1
        self._see_the_banks(saved=just_now)
        return actions

    def _see_the_banks(self, saved=False):
        """No time is ever given back."""
        if self.game and self.game.banks:
            banks = self.room.state["clock"]["left"]
            assert all(now <= before for now, before in zip(banks, self.game.banks, strict=True)), "time came back"
            self.game.banks = banks
            if saved:
                self.game.banks_when_saved = banks

    def _act(self, action):
        self.room.post("/api/action", action=action, version=self.room.state["version"])
        actions = self._see_a_step(by_a_person=True)
        assert action == "roll" or actions[0] == action

    # Games come and go

    @rule(**new_games)
    def start_a_game(self, kind, guests, players, title, in_teams, with_a_bot, clock, pick, actions):
        players = max(players, get_game(kind.game).players[0])
        names = [one_of(SPELLINGS[guest], pick) for guest in guests[:players]]
        bots = [None] * players
        if with_a_bot and players > 1:
            names[-1], bots[-1] = None, "steady"
        if kind.sheet:
            title = title or TITLES[0]
        teams = ["Us", "Them", "Us", "Them"][:players] if in_teams and players > 2 and kind.start == 0 else None
        self._see_the_banks(saved=True)
        wanted = {"game": kind.game, "players": players, "options": kind.options, "dice": kind.dice}
        wanted |= {"title": title, "teams": teams, "sheet": kind.sheet}
        self.room.post("/api/game", **wanted, names=names, bots=bots, clock=clock)
        number = self.room.state["game_id"]
        assert number not in self.games
        self.game = self.games[number] = Game(kind, number, names, bots, title, teams)
        self.game.banks = [BANK_SECONDS] * players if clock and "bank" in clock else None
        self._see_a_step(by_a_person=False)
        self.tally["games"] += 1
        self.room.hold_up_the_bots()
        self.play_by_phone(actions, pick, tidily=pick % 2 == 0)

    @rule(pick=picks)
    def take_up_an_old_game(self, pick):
        self._see_the_banks(saved=True)
        self.game = one_of(list(self.games.values()), pick)
        self.room.post(f"/api/games/{self.game.number}/resume")
        self.game.discarded = False
        self.tally["games taken up"] += 1

    @rule(pick=picks)
    def discard_a_game(self, pick):
        game = one_of(list(self.games.values()), pick)
        self.room.post(f"/api/games/{game.number}/discard")
        game.discarded = True
        if game is self.game:
            self.game = None
        self.tally["discards"] += 1

    @precondition(lambda self: is_playing(self) and "call" in self.room.state["table_actions"])
    @rule()
    def call_the_game(self):
        self._act("call")
        self.tally["games called"] += 1

    @precondition(has_a_sheet)
    @rule(how=st.sampled_from(["call {}", "call won", "call lost", "leave {}"]), seat=picks)
    def say_who_won_or_left(self, how, seat):
        colour = one_of(SEATS[: len(self.game.names)], seat)
        self._try_to_act(how.format(colour), how.format("somebody"))

    @rule()
    def the_power_is_cut(self):
        if self._has_news_to_report():
            self.a_report_replays_alike()  # The tape is in memory, so this is its last chance.
        self.room.cut_the_power()
        if self.game and self.game.banks:
            self.game.banks = self.game.banks_when_saved  # The manual says that this much time comes back.
        self.tally["power cuts"] += 1

    @rule(language=st.sampled_from(["de", "pt-BR", "en"]))
    def change_the_language(self, language):
        before = self.room.state
        self.room.post("/api/settings", language=language)
        self.language, after = language, self.room.state
        assert all(after[key] == before[key] for key in ("version", "legal", "log", "moves"))
        self.tally["changes of language"] += language != before["language"]

    # Playing

    @precondition(is_playing)
    @rule(actions=st.sampled_from([1, 3, 8]), pick=picks, tidily=st.booleans())
    def play_by_phone(self, actions, pick, tidily):
        rng = Random(pick)
        for _ in range(actions):
            if a_person_is_asked(self):
                self._act(rng.choice(self.room.state["legal"]))
            elif is_playing(self):
                self.sit_and_watch(seconds=2)
            if tidily:
                self.follow_the_guidance()

    @precondition(lambda self: a_person_is_asked(self) and self.game.kind.start is None)
    @rule(tap=st.booleans())
    def roll_at_the_console(self, tap):
        room, state = self.room, self.room.state
        if state["legal"] != ["roll"]:
            return
        self.follow_the_guidance()
        pawn = f"{SEATS[state['asked']]}-pawn"
        if tap:
            uid = room.table.uid(pawn)
            home = room.where.get(uid)
            room.table.wait(READING_SECONDS)
            self._see_the_banks(saved=True)
            room.table.tap(pawn)
            room.carry(uid, home)
        else:
            self._see_the_banks(saved=True)
            room.table.press("roll")
        self._see_a_step(by_a_person=True, just_now=False)
        self.tally["rolls at the console"] += 1

    @precondition(lambda self: a_person_is_asked(self) and self._senses_the_board())
    @rule(pick=picks)
    def move_a_piece(self, pick):
        self.follow_the_guidance()
        room, state = self.room, self.game.by_the_rule_book()
        if self.game.kind.dice == "button" and state.chance() is not None:
            return
        moves = [
            (uid, zone, meanings[0])
            for uid, origin in room.where.items()
            if origin is not None and state.layout.piece[room.table.stickers[uid]].count == 1
            for zone in state.layout.zone
            if zone != origin and len(meanings := state.meanings(room.table.stickers[uid], origin, zone)) == 1
            if not meanings[0].question and not meanings[0].rest
        ]
        if moves:
            uid, zone, meaning = one_of(moves, pick)
            self._see_the_banks(saved=True)
            room.carry(uid, zone)
            room.table.wait(LANDING_SECONDS)
            assert self._see_a_step(by_a_person=True, just_now=False)[: len(meaning.actions)] == tuple(meaning.actions)
            self.tally["moves with a piece"] += 1

    @precondition(is_playing)
    @rule(seconds=st.sampled_from([2, 10, 20]))
    def sit_and_watch(self, seconds):
        room, game = self.room, self.game
        room.let_the_bots_play()
        before, calm = room.state["clock"], self._nothing_hides_the_question()
        steps = len(game.done)
        for _ in range(seconds * 12):  # No bot takes two steps in a twelfth of a second.
            room.table.wait(1 / 12)
            if room.table.loop.games.match.steps != len(game.done):
                self._see_a_step(by_a_person=False)
        if before and calm and len(game.done) == steps:
            self._check_time_charged(before, room.state["clock"], seconds)
        room.hold_up_the_bots()

    def _nothing_hides_the_question(self):
        state = self.room.state
        return not (state["showing"] or state["setup"] or state["landing"] or state["moves"])

    def _check_time_charged(self, before, after, seconds):
        for seat, (had, has) in enumerate(zip(before["left"], after["left"], strict=True)):
            owed = min(had, seconds) if seat == before["seat"] and not before["paused"] else 0
            assert abs(had - has - owed) <= bool(owed), f"seat {seat} went from {had} to {has} in {seconds} s"
        self.tally["clocks watched"] += 1

    @precondition(lambda self: is_playing(self) and self.room.state["clock"])
    @rule(paused=st.booleans())
    def pause_the_clock(self, paused):
        self.room.post("/api/clock", paused=paused)
        assert self.room.state["clock"]["paused"] == paused

    # Inputs that come too late

    @precondition(a_person_is_asked)
    @rule(pick=picks)
    def two_phones_tap_at_once(self, pick):
        seen = self.room.state
        action = one_of(seen["legal"], pick)
        self._act(action)
        assert self.room.try_to("/api/action", action=action, version=seen["version"]) == 409

    @precondition(lambda self: a_person_is_asked(self) and self.room.state["undo"])
    @rule(pick=picks)
    def a_phone_acts_under_a_thumb_that_rests_on_undo(self, pick):
        self.room.table.hold("prev")
        self.room.step_to("Undo")
        self._act(one_of(self.room.state["legal"], pick))
        self.room.table.virtual.press("ok", 80)
        self.room.table.wait(0.25)
        self.tally["late presses"] += 1

    # Putting things right

    @precondition(has_a_game)
    @rule(times=st.integers(1, 4), by_the_buttons=st.booleans())
    def undo(self, times, by_the_buttons):
        room = self.room
        for _ in range(times):
            if (steps := self.game.steps_left_by_undo()) is None:
                assert room.try_to("/api/undo", version=room.state["version"]) == 422
                return
            if by_the_buttons:
                room.table.hold("prev")
                self._see_the_banks(saved=True)
                room.choose("Undo")
            else:
                room.post("/api/undo", version=room.state["version"])
            self._see_going_back_to(steps, just_now=not by_the_buttons)

    @precondition(lambda self: has_a_game(self) and len(self.game.done) > 1)
    @rule(pick=picks)
    def go_back_to_a_line_of_the_log(self, pick):
        steps = one_of(range(1, len(self.game.done)), pick)
        self.room.post("/api/undo", version=self.room.state["version"], to=steps)
        self._see_going_back_to(steps)

    def _see_going_back_to(self, steps, just_now=True):
        self.game.go_back_to(steps)
        self._see_the_banks(saved=just_now)
        clock = self.room.state["clock"]
        if clock and clock["kind"] == "turn" and clock["seat"] is not None:
            assert clock["left"][clock["seat"]] == TURN_SECONDS, "an undo must restart the turn's limit"
        self.tally["undos"] += 1

    @precondition(lambda self: has_a_game(self) and self.game.undone)
    @rule(times=st.integers(1, 4))
    def redo(self, times):
        for _ in range(min(times, len(self.game.undone))):
            self.room.post("/api/redo", version=self.room.state["version"])
            self.game.redo()
            self._see_the_banks(saved=True)
            self.tally["redos"] += 1

    @precondition(is_playing)
    @rule(pick=picks, change=st.sampled_from([1, -1, 7, -20, 500]))
    def correct_a_sum(self, pick, change):
        if counters := self.room.get("/api/corrections")["counters"]:
            counter = one_of(counters, pick)
            self._correct(f"{counter['notation']} {change * counter['multiple']:+}")

    @precondition(is_playing)
    @rule(sort=picks, pick=picks)
    def correct_something_else(self, sort, pick):
        """Pieces, owners and cards are all listed with whole actions."""
        listed = [list(actions_in(things)) for things in self.room.get("/api/corrections").values()]
        if listed := [actions for actions in listed if actions]:
            self._correct(one_of(one_of(listed, sort), pick))

    @precondition(has_a_sheet)
    @rule(row=picks, seat=picks, value=st.sampled_from([0, 3, -20, 120]))
    def mend_a_cell(self, row, seat, value):
        rows = [each for each in self.room.state["view"]["score_pad"]["grid"] if each["kind"] == "entry"]
        if action := one_of(one_of(rows, row)["cells"], seat)["action"]:
            self._try_to_act(f"{action}{value}", "cells mended" if is_playing(self) else "cells mended after the end")

    def _correct(self, action):
        self._try_to_act(action, "corrections")

    def _try_to_act(self, action, what):
        if self.room.try_to("/api/action", action=action, version=self.room.state["version"]) == 200:
            self._see_a_step(by_a_person=True)
            self.tally[what] += 1

    @precondition(has_a_game)
    @rule(seat=picks, pick=picks)
    def rename_a_player(self, seat, pick):
        game = self.game
        seat = one_of([seat for seat, name in enumerate(game.names) if name], seat)
        others = {GUEST_CALLED[name] for other, name in enumerate(game.names) if name and other != seat}
        game.names[seat] = one_of([name for name, guest in GUEST_CALLED.items() if guest not in others], pick)
        self.room.post("/api/name", seat=seat, name=game.names[seat])
        self.tally["renames"] += 1

    @precondition(has_a_game)
    @rule(seat=picks)
    def a_bot_stands_in_or_gives_the_seat_back(self, seat):
        game = self.game
        seat = one_of([seat for seat, name in enumerate(game.names) if name], seat)
        bot = None if game.bots[seat] else "steady"
        status = self.room.try_to("/api/seat", seat=seat, bot=bot)
        assert status == (422 if game.is_over() else 200)
        if status == 200:
            game.bots[seat] = bot
            self.tally["stand-ins"] += 1

    # The board

    def _senses_the_board(self):
        zones = self.game.by_the_rule_book().layout.zone
        return bool(zones) and set(zones) <= set(self.room.table.profile.pad_names)

    @precondition(has_a_game)
    @rule()
    def follow_the_guidance(self):
        """Whatever has happened since the board was last right, doing as the table says makes it right again."""
        self.room.hold_up_the_bots()
        if not self._senses_the_board():
            self.room.clear_the_board_if_asked()
            if self.room.state["setup"]:
                self.room.post("/api/setup", command="skip")
            return
        self.room.do_as_the_table_says()
        placement = self.room.state["view"]["placement"]
        wanted = Counter({(zone, piece): count for zone in placement for piece, count in placement[zone].items()})
        standing = self.room.pieces_on_the_board()
        assert standing == wanted, f"astray: {standing - wanted}; missing: {wanted - standing}"
        assert self.room.state["steps"] == len(self.game.done), "following the guidance made a move"
        self.tally["boards put right"] += 1

    # Backups

    @rule()
    def make_a_backup(self):
        self.backups.append((self.room.download("/api/backup"), deepcopy(list(self.games.values()))))

    @precondition(lambda self: self.backups)
    @rule(order=st.lists(picks, min_size=1, max_size=3))
    def restore_backups_on_a_second_table(self, order):
        self.spare = self.spare or Room(Path(self.folder.name) / "spare", "starter", 0)
        for pick in order:
            index = pick % len(self.backups)
            self.spare.restore(self.backups[index][0])
            self.newest_restored = max(index, self.newest_restored)
            assert self.spare.league() == league_of(self.backups[self.newest_restored][1])
            self.tally["restores on a second table"] += 1

    @precondition(lambda self: self.backups)
    @rule(pick=picks)
    def restore_a_backup_on_its_own_table(self, pick):
        self.room.restore(one_of(self.backups, pick)[0])
        self.tally["restores on the same table"] += 1

    def _has_news_to_report(self):
        return self.room.state["version"] > self.reported_version + 10

    @precondition(_has_news_to_report)
    @rule()
    def a_report_replays_alike(self):
        self.reported_version = self.room.state["version"]
        status, printed = self.room.replay_a_report()
        assert status == 0, printed
        self.tally["reports replayed"] += 1

    # What must hold after everything

    @invariant()
    def the_table_has_the_game_that_people_remember(self):
        state, game = self.room.state, self.game
        assert state["game_id"] == (game and game.number) and state["language"] == self.language
        if game is None:
            return
        assert state["steps"] == len(game.done), state["notice"]
        assert self.room.get("/api/record")["actions"] == game.actions
        assert state["scores"] == game.scores()
        assert state["winners"] == (game.winners() if game.is_over() else [])
        assert game.title in (None, state["title"]) and state["teams"] == (game.teams or [])
        assert [seat["bot"] for seat in state["seats"]] == game.bots
        assert all(name in (None, seat["name"]) for name, seat in zip(game.names, state["seats"], strict=True))
        assert bool(state["undo"]) == (game.steps_left_by_undo() is not None)
        assert bool(state["redo"]) == bool(game.undone)
        self._see_the_banks()
        self.room.hold_up_the_bots()

    @invariant()
    def the_league_and_the_lists_have_each_game_once(self):
        league = league_of(self.games.values())
        assert self.room.league() == league
        by_title = Counter()
        for table in self.room.get("/api/league")["games"]:
            if table["title"] in TITLES:
                by_title[one_spelling(table["title"])] += table["played"]
        assert by_title == titles_of(self.games.values())
        rows = list(csv.DictReader(io.StringIO(self.room.download("/api/results.csv").decode("utf-8-sig"))))
        won = Counter(GUEST_CALLED[row["name"]] for row in rows if row["name"] in GUEST_CALLED and row["winner"] == "1")
        assert won == Counter({guest: wins for guest, (_, wins) in league.items()})
        in_the_csv = Counter(GUEST_CALLED[row["name"]] for row in rows if row["name"] in GUEST_CALLED)
        assert in_the_csv == {guest: games for guest, (games, _) in league.items()}
        kept = [game.number for game in reversed(self.games.values()) if not game.discarded]
        assert [game["id"] for game in self.room.get("/api/games")["games"]] == kept[:20]


def actions_in(listed):
    """Every `action` anywhere in a piece of JSON."""
    if isinstance(listed, dict):
        if "action" in listed:
            yield listed["action"]
        listed = list(listed.values())
    if isinstance(listed, list):
        for each in listed:
            yield from actions_in(each)


def play_evenings(count, seeded_with, shrink=True):
    """Raises with the story of the evening if one goes wrong. Returns how often each thing happened."""
    Evening.tally.clear()
    how = settings(
        max_examples=count,
        stateful_step_count=STEPS,
        deadline=None,
        database=None,
        phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(seeded_with)(lambda: Evening()), settings=how)
    return Counter(Evening.tally)
