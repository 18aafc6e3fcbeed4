"""A guest on Linux. `rival.py host URL` opens a table and plays there. `rival.py visit LINK` sits down at one.
`rival.py seek` prints the port of the first host that answers the lobby's broadcast."""

import json
import socket
import sys

import websocket


class Guest:
    def __init__(self, url: str) -> None:
        self.relay = websocket.create_connection("ws" + url.removeprefix("http") + "/ws", timeout=180)
        self.ask("welcome", type="hello", protocol=1, name="Linux")

    def ask(self, wanted: str, **message: object) -> dict:
        """Sends the message, if there is one, and returns the next answer of the wanted type."""
        if message:
            self.relay.send(json.dumps(message))
        while (answer := json.loads(self.relay.recv()))["type"] != wanted:
            assert answer["type"] != "refused", answer
        return answer


def host(url: str) -> None:
    guest = Guest(url)
    table = guest.ask("table", type="open", rules="players=2")
    print("invite", table["invite"], flush=True)
    while table["seats"][1]["kind"] != "person":
        table = guest.ask("table")
    guest.ask("table", type="start")
    for turn, move in enumerate(["e1-f6", "e2-f7", "e3-f8", "e4-f9"]):
        guest.ask("moved", type="move", ply=2 * turn, move=move)
        print("your turn", turn + 1, flush=True)
        assert guest.ask("moved")["ply"] == 2 * turn + 1


def visit(link: str) -> None:
    url, code = link.split("/t/")
    table = Guest(url).ask("table", type="join", code=code)
    print("seated with", table["seats"][0]["name"], "at seat", table["you"])


def seek() -> None:
    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, True)
        asker.settimeout(2)
        asker.sendto(b'{"diamond":1,"type":"query","all":true}', ("127.255.255.255", 28181))
        print(json.loads(asker.recv(4096))["port"])


{"host": host, "visit": visit, "seek": seek}[sys.argv[1]](*sys.argv[2:])
