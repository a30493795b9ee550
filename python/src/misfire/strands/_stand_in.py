"""The command that stands in for an experiment's task: it hands over its environment, and prints the answer."""

import json
import os
import socket
import sys


def main(port: str, secret: str) -> None:
    with socket.create_connection(("127.0.0.1", int(port))) as connection:
        connection.sendall(json.dumps({"secret": secret, "env": dict(os.environ)}).encode() + b"\n")
        ending = json.loads(connection.makefile("rb").readline())
    sys.stdout.buffer.write(ending.get("answer", "").encode(errors="replace"))
    sys.exit(ending.get("error"))


if __name__ == "__main__":
    main(*sys.argv[1:])
