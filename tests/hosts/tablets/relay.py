"""The wifi: a relay on loopback that keeps every byte, and can lose them."""

import socket
import threading
from contextlib import suppress
from itertools import cycle
from urllib.parse import urlsplit

UP, DOWN = "from the tablet", "to the tablet"
BINARY = 2


class Relay:
    def __init__(self, address):
        target = urlsplit(address)
        self._target, self._server = (target.hostname, target.port), socket.create_server(("127.0.0.1", 0))
        self.address = target._replace(netloc=f"127.0.0.1:{self._server.getsockname()[1]}").geturl()
        self.streams, self.lost, self._sockets = {UP: [], DOWN: []}, set(), []
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._sockets.append(self._server)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while near := self._server.accept()[0]:
                try:
                    far = socket.create_connection(self._target)
                except OSError:
                    near.close()
                    continue
                self._sockets += [near, far]
                for way, ends in ((UP, (near, far)), (DOWN, (far, near))):
                    self.streams[way].append(kept := bytearray())
                    threading.Thread(target=self._carry, args=(way, kept, *ends), daemon=True).start()

    def _carry(self, way, kept, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                kept += data
                if way not in self.lost:
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def cut(self):
        """Ends every connection, and loses nothing from then on."""
        sockets, self._sockets = self._sockets, []
        for each in sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()
        self.lost = set()

    def _websockets(self, way):
        for up, stream in zip(self.streams[UP], self.streams[way], strict=False):
            if b"upgrade: websocket" in up.lower():
                yield from _frames(bytes(stream).partition(b"\r\n\r\n")[2])

    def messages(self, way):
        return [payload for kind, payload in self._websockets(way) if kind == BINARY]

    def everything(self):
        """Every byte as it went, and what was masked, unmasked."""
        unmasked = [payload for _, payload in self._websockets(UP)]
        return [*map(bytes, self.streams[UP] + self.streams[DOWN]), *unmasked]


def _frames(data):
    """RFC 6455, section 5.2."""
    while len(data) >= 2:
        wide = {126: 2, 127: 8}.get(data[1] & 127, 0)
        length = int.from_bytes(data[2 : 2 + wide]) if wide else data[1] & 127
        start = 2 + wide + (4 if data[1] & 128 else 0)
        payload, mask = data[start : start + length], data[2 + wide : start]
        yield data[0] & 15, bytes(a ^ b for a, b in zip(payload, cycle(mask))) if mask else payload
        data = data[start + length :]
