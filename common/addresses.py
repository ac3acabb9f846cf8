"""The address at which other people's phones reach this server."""

from io import BytesIO
from ipaddress import IPv4Address, ip_address

import ifaddr
import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "vmware", "hyper-v")


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home Wi-Fi first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in VIRTUAL_ADAPTERS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: (pair[0], not str(pair[1]).startswith("192.168."), not pair[1].is_private))
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def public_origin(request: HttpRequest) -> str:
    if settings.FABLEKEEP_URL:
        return str(settings.FABLEKEEP_URL)
    host, port = split_domain_port(request.get_host())
    # The host usually browses to localhost, which on a friend's phone would be the phone itself.
    if is_loopback(host) and settings.LISTENS_ON_NETWORK:
        host = next(iter(network_addresses()), host)
    return f"{request.scheme}://{host}{f':{port}' if port else ''}"


def qr_code(url: str) -> str:
    """An SVG picture."""
    picture = BytesIO()
    segno.make_qr(url, error="m").save(picture, "svg", omitsize=True, light="#fff", border=3, xmldecl=False)
    return picture.getvalue().decode()
