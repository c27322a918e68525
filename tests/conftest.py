import fcntl
import sys
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from support.host import BASE_PATH, REPO_URL, SITE_URL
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
# Hypothesis also draws the constants of whichever of our modules are imported,
# so draws would depend on the tests that ran before. No setting turns it off.
patch.object(providers, "_get_local_constants", providers.Constants).start()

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
            addresses = {"SITE_URL": SITE_URL, "REPO_URL": REPO_URL}
            build(root / BASE_PATH, "--strict", "--quiet", **addresses)
            (root / "done").touch()
    return root
