"""The JavaScript that a phone fetches to join and show a sheet."""

import gzip
import json
import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ON_THE_WAY = ("index.html", "src/entrance/Join.tsx", "src/campaign/Campaign.tsx", "src/sheet/Sheet.tsx")


def gzipped_bytes() -> int:
    built = Path(os.environ.get("FABLEKEEP_PWA") or ROOT / "fablekeep" / "pwa")
    manifest = json.loads((built / ".vite" / "manifest.json").read_text())
    for source in ON_THE_WAY:
        assert (ROOT / "frontend" / source).exists(), f"{source} has moved, and would go uncounted"
    # A lazy screen is listed by its source, or by its name if other chunks share its code.
    # One that is not listed is inside a chunk that is counted.
    names = {Path(source).stem for source in ON_THE_WAY}
    waiting = [key for key, chunk in manifest.items() if key in ON_THE_WAY or chunk.get("name") in names]
    page = (built / "index.html").read_text()
    waiting += [key for key, chunk in manifest.items() if chunk["file"] in page]
    files = set()
    while waiting:
        chunk = manifest[waiting.pop()]
        if chunk["file"].endswith(".js") and chunk["file"] not in files:
            files.add(chunk["file"])
            waiting += chunk.get("imports", [])
    assert files, "the page loads no script that the manifest lists"
    return sum(len(gzip.compress((built / file).read_bytes())) for file in files)
