"""Builds a wheel, installs it afresh, and checks that it serves every kind of page from another folder.

Give a requirement, such as git+file:///path/to/checkout, to check that in place of the wheel.
"""

import re
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.live.server import Server

ROOT = Path(__file__).resolve().parent.parent
PAGES = ("/", "/admin/login/", "/api/v1/docs/", "/graphql/")


def build_wheel(folder: Path) -> str:
    """By way of the sdist, which checks that too."""
    subprocess.run([sys.executable, "-m", "build", "--quiet", "--outdir", folder, ROOT], check=True)
    return str(next(folder.glob("*.whl")))


def check_page(client: httpx.Client, path: str) -> None:
    page = client.get(path, headers={"Accept": "text/html"}).raise_for_status()
    files = re.findall(r'<(?:script|link)\b[^>]*\b(?:src|href)="([^"]+)"', page.text)
    assert files, f"{path} loads no script or style"
    for file in files:
        assert re.match("/[^/]", file), f"{path} loads {file} from elsewhere"
        kind = client.get(file).raise_for_status().headers["Content-Type"]
        assert "html" not in kind, f"{path} needs {file}, which is missing"
    print(f"{path} and its {len(files)} files are served")


def main() -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        requirement = sys.argv[1] if sys.argv[1:] else build_wheel(folder)
        venv.create(folder / "venv", with_pip=True)
        programs = folder / "venv" / "bin"
        pins = ("--constraint", str(ROOT / "constraints.txt"))
        subprocess.run([programs / "pip", "install", "--quiet", *pins, requirement], check=True)
        with (
            Server("--demo", env={"FABLEKEEP_PWA": ""}, command=[str(programs / "fablekeep")]) as server,
            httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
        ):
            for path in PAGES:
                check_page(client, path)


if __name__ == "__main__":
    main()
