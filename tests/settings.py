import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith(("FABLEKEEP_", "REDIS_URL")) and name != "FABLEKEEP_PWA":
        del os.environ[name]
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["FABLEKEEP_DATA"] = tempfile.mkdtemp(prefix="fablekeep-tests-")
atexit.register(shutil.rmtree, os.environ["FABLEKEEP_DATA"], ignore_errors=True)

from fablekeep.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Or every test client would begin by reading all the static files.
WHITENOISE_AUTOREFRESH = True
REQUESTS_A_MINUTE = 1_000_000
