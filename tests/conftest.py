import fcntl
import sys

import pytest
from hypothesis import HealthCheck, settings

from support.host import BASE_PATH, SITE_URL
from tools.hosting import build

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Some answers have thousands of digits.
sys.set_int_max_str_digits(0)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id):
    """A folder that holds the site at BASE_PATH, built once for all workers."""
    base = tmp_path_factory.getbasetemp()
    root = (base if worker_id == "master" else base.parent) / "host"
    with open(root.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (root / "done").exists():
            build(root / BASE_PATH, "--strict", "--quiet", SITE_URL=SITE_URL)
            (root / "done").touch()
    return root
