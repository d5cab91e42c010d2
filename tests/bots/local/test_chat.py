"""`askwise chat`, as a real process."""

import io
import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from askwise.bots.local.jsonl import serve_lines
from askwise.bots.runtime import Runtime
from askwise.bots.settings import load_settings
from askwise.engines.packs.load import load_pack

ASKWISE = Path(sys.executable).with_name("askwise")
TABLE = "name,Is it alive?,Is it big?\nwhale,yes,yes\nant,yes,no\nhouse,no,yes\npin,no,no\n"


@pytest.fixture
def table(tmp_path):
    (tmp_path / "four.csv").write_text(TABLE)
    return tmp_path / "four.csv"


def run(*arguments, given=b""):
    return subprocess.run([ASKWISE, *arguments], input=given, capture_output=True, check=False)


@contextmanager
def program(table):
    """Talks a line at a time, and is killed at the end."""
    command = [ASKWISE, "chat", "--jsonl", "--pack", table]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def say(text, user="u1"):
            process.stdin.write(json.dumps({"user": user, "text": text}).encode() + b"\n")
            process.stdin.flush()
            line = json.loads(process.stdout.readline())
            assert line["user"] == user
            return [(reply["kind"], reply["subject"]) for reply in line["replies"]]

        try:
            yield say
        finally:
            process.kill()


def as_ant(move):
    return "yes" if move[1] in ("Is it alive?", "ant") else "no"


def test_a_game_goes_on_after_a_kill_beside_another_process_and_replays_nothing(table):
    with program(table) as say:
        [first] = say("/play four")
        [second] = say(as_ant(first))
    with program(table) as say, program(table) as other:
        assert say("/undo") == [first]
        assert other("/undo", user="u2") == [("notice", "")]
        assert say("purple monkey dishwasher") == [("notice", ""), first]
        assert say(as_ant(first)) == [second]
        move = second
        while move[0] != "solved":
            [move] = say(as_ant(move))
        assert move == ("solved", "ant")
        assert say("/sentiment what a lovely game") == [("sentiment", "positive")]


def test_every_line_gets_exactly_one_line_and_a_bad_one_harms_nothing(table):
    bad = [b"", b"{", b"[1]", b'{"user": "a"}', b'{"user": "", "text": "x"}', b"\xff", b"[" * 10**5]
    bad += [b'{"user": "a", "text": 3}', b'{"user": "a", "text": "' + b"x" * 3_000_000 + b'"}']
    good = [
        b'\xef\xbb\xbf{"user": 7, "text": "/play"}\r',
        b'{"user": 7, "text": "no \\ud83d\\u0000"}',
    ]
    done = run("chat", "--jsonl", "--pack", table, given=b"\n".join([good[0], *bad, good[1]]))
    first, *errors, last = map(json.loads, done.stdout.splitlines())
    assert [list(each) for each in errors] == [["error"]] * len(bad)
    assert (first["user"], last["user"], done.returncode, done.stderr) == (7, 7, 0, b"")
    assert last["replies"][-1]["kind"] in ("question", "guess")


@pytest.mark.parametrize(("given", "status"), [(b"oops\n\xe9\n", 1), (b"", 0)])
def test_it_exits_with_1_if_every_line_failed(table, given, status):
    assert run("chat", "--jsonl", "--pack", table, given=given).returncode == status


def test_standard_input_may_be_a_file_from_powershell(table, tmp_path):
    (tmp_path / "in").write_text('{"user": "Zoë", "text": "/play"}\r\n', "utf-16")
    with (tmp_path / "in").open("rb") as file:
        output = subprocess.check_output([ASKWISE, "chat", "--jsonl", "--pack", table], stdin=file)
    assert json.loads(output)["user"] == "Zoë"


def test_in_a_terminal_a_number_presses_a_button_and_a_game_is_picked_up_again(table):
    screen = run("chat", "--pack", table, given=b"1\n2\n/quit\nnever read\n").stdout.decode()
    assert "Your packs are loaded" in screen
    assert "[7] Stop" in screen
    assert "Question 2 of 20" in screen
    screen = run("chat", "--pack", table).stdout.decode()
    assert "where we left off" in screen
    assert "Question 2 of 20" in screen


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("ASKWISE_GAME_PACKS", "missing.yaml", "missing.yaml"),
        ("ASKWISE_LOG_LEVEL", "loud", "ASKWISE_LOG_LEVEL: "),
        ("ASKWISE_DATABASE_URL", "nonsense", "must be sqlite:///PATH"),
    ],
)
def test_a_bad_setting_gets_a_message_and_no_traceback(monkeypatch, variable, value, cause):
    monkeypatch.setenv(variable, value)
    done = run("chat", "--jsonl")
    assert (done.returncode, done.stdout) == (2, b"")
    assert cause in done.stderr.decode()
    assert b"Traceback" not in done.stderr


def test_the_operator_can_list_export_and_approve_what_was_taught(table, monkeypatch):
    def think_of_sun(say, user):
        [move] = say("/play", user)
        while move[0] in ("question", "guess"):
            [move] = say("yes" if move[1] in ("Is it big?", "Sun") else "no", user)
        return move

    monkeypatch.setenv("ASKWISE_GAME_PACKS", str(table))
    with program(table) as say:
        assert think_of_sun(say, "ann") == ("gave_up", "")
        say("the Sun", "ann")
        assert think_of_sun(say, "bob") == ("gave_up", "")
        listed = run("pack", "taught", "--approve", "sun", "--export", "out.yaml").stdout.decode()
        assert listed.startswith("Sun  (pack four; chats: 1;")
        assert think_of_sun(say, "bob") == ("solved", "Sun")
    exported = load_pack(Path("out.yaml"))
    assert [each.name for each in exported.possibilities] == ["Sun"]
    assert exported.table[0, [q.text for q in exported.questions].index("Is it big?")] == 1
    assert b"Nobody has taught 'moon'" in run("pack", "taught", "--approve", "moon").stderr


def test_in_a_terminal_a_packs_warnings_are_sentences(tmp_path):
    (tmp_path / "faults.csv").write_text("Our faults\nsymptom,fix\nNo sound,Unmute it\n")
    done = run("chat", "--pack", tmp_path / "faults.csv")
    [line] = done.stderr.decode().splitlines()
    assert line.endswith('1: warning: "Our faults" is above the table\'s header and is left out.')


def test_a_lines_language_reaches_its_event_and_a_bad_one_is_named():
    class Listening(Runtime):
        def attach(self, adapter, **options):
            make = adapter.event
            adapter.event = lambda *given: events.append(make(*given)) or events[-1]
            super().attach(adapter, **options)

    events, sink = [], io.StringIO()
    good, bad = ["en", "pt-BR", "zh_Hans_CN", "", None], ["English", "en-", "en\n", 7, ["en"]]
    lines = [json.dumps({"user": "u1", "text": "/help", "language": each}) for each in good + bad]
    assert serve_lines(Listening(load_settings()), lines, sink)
    results = list(map(json.loads, sink.getvalue().splitlines()))
    assert [event.language for event in events] == [each or "" for each in good]
    assert [result["replies"] for result in results[:5]] == [results[0]["replies"]] * 5
    assert ['"language"' in result["error"] for result in results[5:]] == [True] * 5
