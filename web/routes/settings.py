"""The owner's routes: the Settings page, boards, backups, the profile and the problem report."""

import json
import time
from collections.abc import Iterator
from typing import Final

from flask import Blueprint, Response, render_template, request
from werkzeug.exceptions import BadRequest

from engine.datafile import LARGEST_TOML, invisible_in, without_extension
from engine.errors import NameTaken, printable, quoted
from engine.game import DEFAULT_BOARD
from engine.language import LANGUAGES, speaking
from web.access import Gate
from web.bodies import Body, upload
from web.catalogue import tr
from web.downloads import has_arrived, saved_as, streamed
from web.live.streams import SOCKET
from web.queries import query_flag
from web.table import Json, Table

TOML: Final = "application/toml"


def blueprint(table: Table, gate: Gate) -> Blueprint:
    routes = Blueprint("settings", __name__)
    routes.before_request(gate.admit_owner)

    @routes.get("/settings")
    def page() -> str:
        return render_template(
            "settings/page.html",
            table=table.owner.overview(),
            settings=table.owner.settings_form(),
            words_for_language=_words_for_language(),
            largest_toml=LARGEST_TOML,
            network=table.network,
            countries=table.countries,
        )

    @routes.get("/api/settings")
    def overview() -> Json:
        return table.owner.overview()

    @routes.post("/api/settings")
    def change() -> Json:
        settings = {setting["key"]: setting for setting in table.owner.settings_form()}
        body, changes = Body(*settings), {}
        for key, setting in settings.items():
            if key in body or (body.is_null(key) and None in setting["choices"]):
                changes[key] = body.get(key, setting["type"])
        table.owner.change(changes)
        return table.owner.overview()

    @routes.post("/api/devices/test")
    def test() -> Json:
        return table.owner.test(Body("device").need("device", str))

    @routes.get("/api/picos")
    def picos() -> Json:
        return table.owner.picos()

    @routes.post("/api/picos/flash")
    def flash() -> Json:
        body = Body("pico", "hub")
        return table.owner.flash(body.need("pico", str), body.need("hub", int))

    @routes.get("/api/backup")
    def backup() -> Response:
        connection = request.environ.get(SOCKET)

        def pieces() -> Iterator[str]:
            yield from table.owner.backup()
            if connection is None or has_arrived(connection):
                table.owner.note_backup()

        return saved_as(time.strftime("pitboss-backup-%Y-%m-%d.json"), streamed(pieces()))

    @routes.post("/api/restore")
    def restore() -> Json:
        source = printable(request.args.get("name", "").strip()[:100]) or tr("The file")
        limit = table.owner.largest_backup()
        too_large = tr(
            "{name}: is larger than the limit of {size} kB, which is what this table has room for",
            name=source,
            size=limit // 1024,
        )
        return table.owner.restore(upload(source, limit, too_large), source)

    @routes.post("/api/boards")
    def install_board() -> Json | tuple[Json, int]:
        name, replace = _upload_name(), query_flag("replace", default=True)
        try:
            return table.owner.install_board(upload(f"{name}.toml", LARGEST_TOML).read(), name, replace)
        except NameTaken as taken:
            return {"error": str(taken), "taken": taken.name}, 409

    @routes.get("/api/boards/<game>/<name>.toml")
    def board(game: str, name: str) -> Response:
        # No board may be installed as "default", so that one is saved under a name that can come back.
        file = f"my-{game}.toml" if name == DEFAULT_BOARD else f"{name}.toml"
        return saved_as(file, Response(table.owner.board(game, name), mimetype=TOML))

    @routes.post("/api/boards/remove")
    def remove_board() -> Json:
        body = Body("game", "name")
        table.owner.remove_board(body.need("game", str), body.need("name", str))
        return table.owner.overview()

    @routes.get("/api/profile")
    def profile() -> Response:
        name = table.owner.overview()["profile"]["name"]
        return saved_as(f"{name}.toml", Response(table.owner.profile_text(), mimetype=TOML))

    @routes.post("/api/profile")
    def change_profile() -> tuple[Json, int]:
        if shipped := request.args.get("shipped"):
            return table.owner.change_profile(shipped, None), 202
        name = _upload_name()
        return table.owner.change_profile(name, upload(f"{name}.toml", LARGEST_TOML).read()), 202

    @routes.get("/api/report")
    def report() -> Response:
        text = json.dumps(table.report(with_names=query_flag("names", default=False)), separators=(",", ":"))
        return saved_as(time.strftime("pitboss-report-%Y-%m-%d.json"), Response(text, mimetype="application/json"))

    return routes


def _words_for_language() -> list[str]:
    """The word "Language" in the current language, and then in each of the others."""
    words = [tr("Language")]
    for language in LANGUAGES:
        with speaking(language):
            words.append(tr("Language"))
    return list(dict.fromkeys(words))


def _upload_name() -> str:
    """What to call an uploaded board or profile."""
    name = without_extension(request.args.get("name", ""))
    if not name:
        raise BadRequest(tr("Give it a name: add ?name=NAME to the address"))
    if "/" in name or "\\" in name or invisible_in(name) or len(name) > 255:
        raise BadRequest(tr("{name} cannot be a name. Use letters, digits and hyphens", name=quoted(name)))
    return name
