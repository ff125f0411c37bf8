"""The owner's routes for Wi-Fi. None of them can make the hotspot open: that is chosen at the table."""

from flask import Blueprint

from web.access import Gate
from web.bodies import Body
from web.catalogue import tr
from web.table import Json, NotFound, Table


def blueprint(table: Table, gate: Gate) -> Blueprint:
    routes = Blueprint("network", __name__, url_prefix="/api/network")
    routes.before_request(gate.admit_owner)

    @routes.get("")
    def status() -> Json:
        network = table.network()
        if network is None:
            raise NotFound(tr("This table does not look after its network"))
        return network

    def change(command: str, name: str = "", password: str = "") -> tuple[Json, int]:
        status()
        table.change_network(command, name, password)
        return status(), 202

    @routes.post("/join")
    def join() -> tuple[Json, int]:
        body = Body("name", "password")
        return change("join", body.need("name", str), body.get("password", str, ""))

    @routes.post("/forget")
    def forget() -> tuple[Json, int]:
        return change("forget", Body("name").need("name", str))

    @routes.post("/country")
    def country() -> tuple[Json, int]:
        return change("country", Body("country").need("country", str))

    @routes.post("/<any(scan, hotspot, wifi):command>")
    def switch(command: str) -> tuple[Json, int]:
        Body()
        return change(command)

    return routes
