"""The folder that holds all that a site stores."""

import os
import secrets
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path


def data_folder() -> Path:
    folder = Path(os.environ.get("FABLEKEEP_DATA") or user_data_path("fablekeep", appauthor=False))
    folder = folder.expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    file = folder / "secret-key"
    if not file.exists():
        # Several processes may start at once, and must all end up with the same key.
        with FileLock(folder / "secret-key.lock"):
            if not file.exists():
                # Written aside first, so that a crash cannot leave half a key.
                draft = folder / "secret-key.new"
                draft.touch(mode=0o600)
                draft.write_text(secrets.token_urlsafe(50))
                draft.rename(file)
    return os.environ.get("FABLEKEEP_SECRET_KEY") or file.read_text().strip()
