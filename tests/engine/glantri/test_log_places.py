"""The log's sentences have only the places that `Position.say` fills."""

import engine
from engine.glantri.text import log, reasons


def test_every_line_of_the_log_can_be_told():
    messages = [each for each in (*vars(log).values(), *log.OFFERS.values()) if isinstance(each, log.Message)]
    for reason in vars(reasons).values():
        if isinstance(reason, reasons.Reason):
            messages += [each for each in (reason.paid(), reason.received(False), reason.received(True)) if each.text]
    game = engine.new_game("glantri")
    game.log = []
    for message in messages:
        game.say(message, 0, 1, 1, 1500, "a thing")
    assert len(game.log) == len(messages) > 90
    assert [line for line in game.log if "{" in line.text + line.short] == []
