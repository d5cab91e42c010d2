import logging
import sys

from askwise.bots.logs import Discreet


def test_a_log_line_holds_no_secret_and_no_exceptions_message():
    said = "what somebody " + "wrote"
    try:
        raise KeyError(said)
    except KeyError:
        record = logging.makeLogRecord({"msg": "GET /botTOKEN/x", "exc_info": sys.exc_info()})
    line = Discreet(["TOKEN"]).format(record)
    assert "/bot[hidden]/x" in line
    assert line.endswith("KeyError")
    assert said not in line
