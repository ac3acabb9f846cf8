"""What `serve` prints for the host."""

from io import StringIO

import segno
from django.conf import settings
from django.db import connection

from accounts.users import setup_code
from common.addresses import is_loopback, network_addresses
from fablekeep.backups.rotation import where_backups_go
from fablekeep.backups.site import in_a_file, this_site
from fablekeep.services import MOVED, SQLITE

EVERYWHERE = ("0.0.0.0", "::")


def welcome(host: str, port: int, demo_invites: dict[str, dict[str, str]], *, draw_qr: bool) -> str:
    def address(name: str) -> str:
        return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"

    local = address("localhost" if host in EVERYWHERE else host)
    here = settings.FABLEKEEP_URL or local
    names = network_addresses() if host in EVERYWHERE else [] if is_loopback(host) else [host]
    for_phones = [here] if settings.FABLEKEEP_URL else [address(name) for name in names]

    lines = ["", "Fablekeep is ready.", "", f"  On this computer:  {local}"]
    if for_phones:
        lines.append(f"  On phones:         {'  or  '.join(for_phones)}")
        if draw_qr:
            lines += ["", _qr_code(for_phones[0])]
    else:
        lines.append("  Phones cannot reach it: it is not listening on a network.")
    if code := setup_code():
        lines += ["", "Open this once, to create the administrator:", f"  {here}/setup/{code}"]
    for game, invites in demo_invites.items():
        lines += ["", f"The sample {game} campaign:"]
        lines += [f"  As {role}:  {here}/join/{code}" for role, code in invites.items()]
    return "\n".join([*lines, "", *_where_it_is_kept(), "Press Ctrl+C to stop.", ""])


def _where_it_is_kept() -> list[str]:
    if in_a_file():
        return [f"Your campaigns are kept in {settings.DATA}", where_backups_go(this_site())]
    lines = [f"Your campaigns are kept in the PostgreSQL database {connection.settings_dict['NAME']}"]
    if (settings.DATA / SQLITE).exists() and not (settings.DATA / MOVED).exists():
        lines.append(
            f"The site in {settings.DATA} has not been moved there: see `fablekeep move-to-postgresql`."
        )
    return lines


def _qr_code(url: str) -> str:
    drawing = StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    return "\n".join(f"  {row}" for row in drawing.getvalue().splitlines())
