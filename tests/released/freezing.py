"""Plays on in the sample campaigns at a real server, and keeps their exports, a backup and the schemas."""

import argparse
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.live.phone import OPEN_SIGNUP, sign_up
from tests.live.server import COMMAND, Server, environment
from tests.pictures import plain

HERE = Path(__file__).parent
SCHEMAS = HERE.parents[1] / "schemas"
USERNAME = "keeper"
BACKUP = "backup.zip"
NOTE = "What Tấm was promised"


def leave_marks(host):
    """One of each thing that is easily lost: a picture, a link, an earlier version, and something deleted."""
    handout = host.post("handouts/", title="A map of the ford", picture=plain(), audience="table")
    note = host.post("notes/", title=NOTE, body="A slipper.", audience="me")
    host.succeed("PATCH", f"notes/{note['id']}/", {"body": f"A slipper, at [[handouts:{handout['id']}]]."})
    host.succeed("DELETE", f"notes/{host.post('notes/', title='Torn out')['id']}/")


def freeze(folder):
    with Server("--demo", env=OPEN_SIGNUP) as server:
        host, made = sign_up(server, USERNAME), server.folder / "frozen"
        made.mkdir()
        for code in re.findall(r"As its narrator: +\S+/join/([^/\s]+)", server.output):
            host.campaign = host.post("/join/", code=code)["campaign"]
            leave_marks(host)
            archive = host.send("GET", "export/").raise_for_status().content
            (made / f"{host.get('')['game']}.zip").write_bytes(archive)
        backup = [*COMMAND, "backup", str(made / BACKUP), "--data", str(server.data)]
        subprocess.run(backup, env=environment(), check=True, stdout=subprocess.DEVNULL)
        shutil.copytree(SCHEMAS, made, dirs_exist_ok=True)
        shutil.copytree(made, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="scripts/freeze", description=__doc__)
    parser.add_argument("--again", action="store_true", help="Replace the set of a version not yet released.")
    again = parser.parse_args().again
    version = tomllib.loads((HERE.parent.parent / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    folder = HERE / version
    if folder.exists() and not again:
        sys.exit(
            f"{version} is frozen already. Raise the version or, if it is not released yet, add --again."
        )
    freeze(folder)
    for file in sorted(folder.iterdir()):
        print(f"{file} ({file.stat().st_size // 1024} kB)")
