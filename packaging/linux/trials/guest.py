"""A guest at a relay's table: guest.py URL plays against a CPU, and guest.py URL CODE comes back."""

import json
import sys

import websocket

relay = websocket.create_connection("ws" + sys.argv[1].removeprefix("http") + "/ws", timeout=30)


def ask(wanted: str, **message: object) -> dict:
    """Sends the message, if there is one, and returns the next answer of the wanted type."""
    if message:
        relay.send(json.dumps(message))
    while (answer := json.loads(relay.recv()))["type"] != wanted:
        assert answer["type"] != "refused", answer
    return answer


ask("welcome", type="hello", protocol=1, name="Guest")
if len(sys.argv) > 2:
    moves = ask("table", type="join", code=sys.argv[2])["moves"]
    assert len(moves) == 2 and moves[0] == "e1-f6", moves
else:
    code = ask("table", type="open", rules="players=2")["code"]
    ask("table", type="seat", seat=1, cpu="hard")
    ask("table", type="start")
    ask("moved", type="move", ply=0, move="e1-f6")
    assert ask("moved")["ply"] == 1
    print(code)
