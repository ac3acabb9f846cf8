"""`scripts/test --scaled` runs pytest through this, on a private PostgreSQL."""

import os
import subprocess
import sys

from tests.live.services import Postgres

if __name__ == "__main__":
    with Postgres("fsync=off", "full_page_writes=off", "jit=off") as postgres:
        env = {**os.environ, "TEST_DATABASE_URL": postgres.url}
        sys.exit(subprocess.run([sys.executable, "-m", "pytest", *sys.argv[1:]], env=env).returncode)
