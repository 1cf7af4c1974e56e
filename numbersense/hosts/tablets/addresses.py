"""Finds the addresses at which tablets can reach this computer, from its interfaces and without sending anything."""

import os
import re
from ipaddress import AddressValueError, IPv4Address
from typing import NamedTuple

import ifaddr

from numbersense.core.checks import InputError
from numbersense.language import msg

VARIABLE = "NUMBERSENSE_SHARE_ON"
_VIRTUAL_ADAPTER = re.compile(
    r"docker|veth|br-|bridge|vir|vm|vbox|tun|tap|wg|tailscale|zt|wsl|vpn|hyper-v", re.IGNORECASE
)


class Place(NamedTuple):
    host: str
    port: int | None = None  # None means any of the usual ports


def parsed(given: str) -> Place:
    host, colon, port = given.strip().partition(":")
    try:
        address = IPv4Address("127.0.0.1" if host == "localhost" else host)
    except AddressValueError:
        raise InputError(msg("sharing.bad-address", given=given)) from None
    if colon and not (port.isascii() and port.isdigit() and len(port) <= 5 and int(port) < 2**16):
        raise InputError(msg("sharing.bad-address", given=given))
    return Place(str(address), int(port) if colon else None)


def local() -> list[str]:
    """This computer's local addresses, the likeliest first. An address that the internet can reach is left out."""
    found = [
        (bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_on_a_local_network(IPv4Address(each.ip))
    ]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def _is_on_a_local_network(address: IPv4Address) -> bool:
    return not (address.is_global or address.is_loopback or address.is_link_local or address.is_unspecified)


def on_offer() -> list[str]:
    """The addresses that the adult may pick from. There are none if the environment sets one, or on JupyterHub."""
    return [] if os.environ.get(VARIABLE) or os.environ.get("JUPYTERHUB_USER") else local()


def chosen(picked: str, last: str) -> Place:
    """Where to listen. `picked` is the adult's choice on screen, and `last` is the address that was used before."""
    if given := os.environ.get(VARIABLE):
        return parsed(given)
    if os.environ.get("JUPYTERHUB_USER"):  # opening a port on a school's server is for its administrator to decide
        raise InputError(msg("sharing.on-a-hub", variable=VARIABLE))
    addresses = local()
    if not addresses:
        raise InputError(msg("sharing.no-network"))
    return Place(next(address for address in (picked, last, addresses[0]) if address in addresses))


def shown(host: str) -> str:
    """The address to show for a host. 0.0.0.0 listens everywhere, but a tablet cannot connect to it."""
    return next(iter(local()), "127.0.0.1") if IPv4Address(host).is_unspecified else host
