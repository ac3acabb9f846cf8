import os
import subprocess
import sys
from base64 import b64decode

import pytest
from django.core.management import CommandError, call_command

from catalog.library import site_library
from tests.cast import Device, problem
from tests.factories import UserFactory
from tests.files import ITEMS, PACK, SAMPLES, sent


@pytest.fixture
def curator(db):
    return Device(UserFactory(is_superuser=True))


def test_only_a_curator_imports_into_the_catalog(curator, narrator):
    for path, content in (("/catalog/imports/items/", ITEMS), ("/catalog/imports/pack/", PACK)):
        assert problem(narrator.send("post", path, {"file": sent(content)})) == (403, "not_yours")
        preview = curator.post(path, file=sent(content), preview=True)
        assert preview["added"]
        assert curator.post(path, file=sent(content)) == preview
    assert narrator.get("catalog/items/eel-whistle/")["wealth"] == 1
    assert b"Owl Spectacles" in narrator.send("get", "/catalog/exports/items.csv").content


def test_graphql_imports_exports_and_tells_the_faults(curator):
    mutation = "mutation($file: String!) { importCatalogItems(file: $file) { added } }"
    assert curator.graphql(mutation, file=sent(ITEMS))["data"] == {"importCatalogItems": {"added": 4}}
    (error,) = curator.graphql(mutation, file=sent("name,wealth\nPin,9\n"))["errors"]
    assert [(fault["row"], fault["column"]) for fault in error["extensions"]["faults"]] == [(2, "B")]
    exported = curator.graphql("{ exportCatalog(file: ITEMS_CSV) { file } }")["data"]["exportCatalog"]
    assert b"Owl Spectacles" in b64decode(exported["file"])


def test_the_command_previews_and_refuses(db, tmp_path, capsys):
    call_command("import-items", SAMPLES / "items.csv", "--dry-run")
    assert "4 added, 0 changed, 0 unchanged. This was a dry run" in capsys.readouterr().out
    (tmp_path / "bad.csv").write_text(ITEMS + "Pin,,,lots,,,\n", "utf-8")
    with pytest.raises(CommandError, match=r"Row 6, column D \(wealth\)"):
        call_command("import-items", tmp_path / "bad.csv")
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("import-items", tmp_path / "missing.csv")
    assert "owl-spectacles" not in site_library().items


def test_the_command_works_on_a_fresh_data_folder(tmp_path):
    command = [sys.executable, "-m", "fablekeep", "import-items", SAMPLES / "items.csv", "--data", tmp_path]
    plain = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DJANGO_SETTINGS_MODULE", "DATABASE_URL")
    }
    done = subprocess.run(command, env=plain, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith("4 added, 0 changed, 0 unchanged.\n")
