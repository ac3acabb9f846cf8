"""What the scripts share. It runs before anything is installed, so it uses the standard library alone."""

import hashlib
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NoReturn

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Fablekeep needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, **options: Any) -> bool:
    try:
        return subprocess.run(command, **{"cwd": ROOT, **options}).returncode == 0
    except OSError:
        return False
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def run(*command: str | Path, or_else: str, **options: Any) -> None:
    if not succeeds(*command, **options):
        sys.exit(f"\n{or_else}")


def become(*command: str | Path) -> NoReturn:
    """Hands this process over to the command, so that Ctrl+C and the exit status are its own."""
    if os.name == "posix":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())


def unless_current(stamp: Path, sources: Iterable[Path], make: Callable[[], None]) -> None:
    """Calls `make`, unless the stamp shows that it has finished with these same sources."""
    digest = hashlib.sha256()
    for source in sorted(sources):
        digest.update(bytes(source) + source.read_bytes())
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        stamp.unlink(missing_ok=True)
        make()
        stamp.write_text(digest.hexdigest())


def install(extra: str) -> None:
    """Installs Fablekeep into the checkout's .venv, with one of the extras in pyproject.toml."""

    def pip_install() -> None:
        say("Installing Python packages into .venv ...")
        if not succeeds(PYTHON, "-m", "pip", "--version", capture_output=True):
            remedy = "Could not make .venv. On Debian or Ubuntu, run `sudo apt install python3-venv` first."
            run(sys.executable, "-m", "venv", "--clear", VENV, or_else=remedy)
        pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        remedy = "Could not install the Python packages. Check your internet connection, and try again."
        run(*pip, "--constraint", "constraints.txt", "--editable", f".[{extra}]", or_else=remedy)

    stamp = VENV / f"installed-{extra}"
    if not PYTHON.exists():  # The Python that it was made from is gone.
        stamp.unlink(missing_ok=True)
    unless_current(stamp, [ROOT / "pyproject.toml", ROOT / "constraints.txt"], pip_install)
