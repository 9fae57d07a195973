"""Where the server listens: one private address of this laptop, never all of them."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

import ifaddr

from draftpoker.engine.errors import DraftPokerError, quoted

USUAL_PORT = 7529
_HOME_NETWORKS = [
    ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10")
]
"""The likeliest first. Some hotspots use the last."""
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|vmnet|vbox|lxc|lxd|podman|cni|u?tun|tap|wg|ppp|zt|tailscale)"
    r"|virtual|vpn|vethernet|wsl|wireguard|zerotier|vmware|parallels",
    re.IGNORECASE,
)
"""The names of adapters that lead to containers, virtual machines and VPNs, not to the room."""


class PhonesError(DraftPokerError):
    """Phones cannot be served. The message says what to do."""


class Listen(NamedTuple):
    """Where to listen. What is None is left to the program, and port 0 is any free one."""

    host: str | None = None
    port: int | None = None


def parse_listen(typed: str) -> Listen:
    """What ``--listen`` asks for: HOST:PORT, or either alone."""
    text = typed.strip().lower().removeprefix("http://").rstrip("/")
    found = re.fullmatch(r"(\[[\w:]+\]|[^:]*\.[^:]*|localhost)?(?:(?:^|:)(\d{1,5}))?", text)
    try:
        if not text or not found or int(found[2] or 0) > 65535:
            raise ValueError
        host = (found[1] or "").strip("[]").replace("localhost", "127.0.0.1")
        address = ip_address(host) if host else None
    except ValueError:
        raise PhonesError(
            f"--listen cannot be {quoted(typed)}. Write it like 192.168.1.20:{USUAL_PORT}."
        ) from None
    if address and (address.is_unspecified or address.is_global or address.is_multicast):
        raise PhonesError(
            f"--listen cannot be {host}, which could let in people outside the room. "
            "Give this laptop's address on the home network, or leave it out."
        )
    return Listen(str(address) if address else None, int(found[2]) if found[2] else None)


def home_addresses(*, with_virtual: bool = False) -> list[str]:
    """This laptop's private addresses as they are now, the likeliest to reach a phone first."""
    ranked = [
        (is_virtual, rank, str(address))
        for is_virtual, address in _addresses()
        for rank, network in enumerate(_HOME_NETWORKS)
        if address in network and (with_virtual or not is_virtual)
    ]
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def why_no_address() -> str:
    """What to do when there is no home address."""
    hotspot = "Join the Wi-Fi that the phones use, or one phone's hotspot. No internet is needed."
    if any(address.is_global for is_virtual, address in _addresses() if not is_virtual):
        return (
            "This network gives the laptop only a public or an IPv6 address, which could let in "
            "people outside the room. Join another Wi-Fi, or another phone's hotspot."
        )
    if virtual := home_addresses(with_virtual=True):
        return (
            f"This laptop has only a VPN's or a virtual machine's address. {hotspot} "
            f"To use that one all the same, add --listen {virtual[0]}."
        )
    return f"This laptop is not on a home network. {hotspot}"


def _addresses() -> list[tuple[bool, IPv4Address | IPv6Address]]:
    """Each address, and whether its adapter is virtual."""
    return [
        (
            bool(_VIRTUAL.search(adapter.nice_name)),
            ip_address(each.ip if isinstance(each.ip, str) else each.ip[0]),
        )
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    ]


def authority(host: str, port: int) -> str:
    """A host and port as a browser writes them."""
    name = f"[{host}]" if ":" in host else host
    return name if port == 80 else f"{name}:{port}"
