import subprocess
import sys

import pytest

FORKING = """
import asyncio, multiprocessing
from askwise.engines.embedded.worker import in_worker

def compute():
    return asyncio.run(in_worker(lambda: "done"))

compute()
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply_async(compute).get(20))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only there is forking usual")
def test_a_process_forked_after_a_label_can_label_too():
    assert subprocess.check_output([sys.executable, "-c", FORKING], text=True) == "done\n"
