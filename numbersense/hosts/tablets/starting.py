"""Turns sharing on, by starting a listener."""

import errno
import socket
import threading
import time
from collections.abc import Iterable
from pathlib import Path

from numbersense.core.answers import new_id
from numbersense.core.checks import InputError
from numbersense.hosts.tablets import addresses
from numbersense.hosts.tablets.listener import Listener
from numbersense.language import msg
from numbersense.records import sharing
from numbersense.records.sharing import Share
from numbersense.records.store import Store

USUAL_PORTS = range(8600, 8700)
HANDOVER_SECONDS = 1  # how long another process's listener gets to notice that it has been stopped
_listeners: dict[Path, Listener] = {}
_lock = threading.Lock()


def share(store: Store, class_id: int | None, picked: str = "") -> Share:
    """Starts sharing. The same children keep the same address after a restart, so their tablets reconnect."""
    with _lock:
        last = sharing.last(store)
        host, port = addresses.chosen(picked, last.host if last else "")
        _stop_other_listeners(store)
        earlier = [last.port] if last and not port else []
        listening = _bound(host, [*earlier, *(USUAL_PORTS if port is None else [port])])
        new = last if last and last.class_id == class_id else sharing.new(class_id)
        new = new._replace(host=addresses.shown(host), port=listening.getsockname()[1], listener=new_id())
        try:
            sharing.save(store, new)
        except BaseException:
            listening.close()
            raise
        _listeners[store.path] = Listener(store, new, listening)
        return new


def _stop_other_listeners(store: Store) -> None:
    if own := _listeners.pop(store.path, None):
        own.close()
    if other := sharing.live(store):
        sharing.save(store, other._replace(listener=""))
        time.sleep(HANDOVER_SECONDS)
        sharing.note_listening(store, False)


def _bound(host: str, ports: Iterable[int]) -> socket.socket:
    for port in ports:
        try:
            return socket.create_server((host, port), backlog=128)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise InputError(msg("sharing.not-ours", address=host)) from None
    raise InputError(msg("sharing.port-taken", port=port))
