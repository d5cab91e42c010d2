import logging
import subprocess
import sys

from askwise.bots.hosting.logs import RedactingFormatter


def test_a_log_line_holds_no_secret_and_no_exceptions_message():
    said = "what somebody " + "wrote"
    try:
        raise KeyError(said)
    except KeyError:
        record = logging.makeLogRecord({"msg": "GET /botTOKEN/x", "exc_info": sys.exc_info()})
    line = RedactingFormatter(["TOKEN"]).format(record)
    assert "/bot[hidden]/x" in line
    assert line.endswith("KeyError")
    assert said not in line


def test_a_library_that_lowers_its_own_level_is_still_not_heard(monkeypatch):
    monkeypatch.setenv("OPENAI_LOG", "debug")
    program = """
import logging
from askwise.bots.hosting.logs import configure_logging
from askwise.bots.settings import load_settings

configure_logging(load_settings())
import openai

logging.getLogger("openai").debug("a prompt")
logging.getLogger("openai").warning("theirs")
logging.getLogger("askwise").info("ours")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert [line.split()[-1] for line in done.stderr.splitlines()] == [b"theirs", b"ours"]
