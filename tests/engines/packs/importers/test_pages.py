import json

import pytest

from askwise.engines.authoring.material import gather
from askwise.engines.packs.load import read_pack
from tests.engines.packs.samples import answers, named, needs, read, save, warnings

GUIDE = """\
# Printers
Ask the desk if stuck.
## Solutions
### Printer offline
1. Switch it on
2. Ping `<address>` or <host>
### Stuck queue
Restart the spooler.
"""
VPN = """<html><head><title>Wiki : VPN</title><script>var a = "<p>";</script>
<link rel="canonical" href="https://wiki.example.com/vpn"></head><body>
<nav><a href="/">Home</a></nav><div id="breadcrumbs"><div>Wiki</div> IT</div>
<h1>VPN drops</h1><h2>Symptoms</h2><p>It cuts out &amp; returns.
<h2>Fix</h2><ol><li>Use <a href="https://example.com/tcp">TCP</a><li>Reconnect</ol>
<footer>Made by a wiki</footer></body></html>"""


def test_each_article_of_a_wiki_is_a_suggestion_with_its_link(tmp_path):
    save(tmp_path, "office/printer guide.md", GUIDE)
    save(tmp_path, "vpn.html", VPN)
    save(tmp_path, "index.html", '<h1>All</h1><a href="vpn.html">VPN drops every hour</a>')
    save(tmp_path, "README.md", "This is our wiki.")
    save(tmp_path, "mkdocs.yml", "site_name: Wiki")
    save(tmp_path, "logo.png", b"\x89PNG")
    save(tmp_path, ".git/HEAD.md", "hidden")
    reading = read_pack(tmp_path)
    assert {item.name: item.link for item in reading.pack.possibilities} == {
        "Printers": "office/printer%20guide.md",
        "VPN drops": "https://wiki.example.com/vpn",
    }
    vpn = named(reading.pack, "VPN drops")
    assert vpn.symptoms == ("VPN drops", "It cuts out & returns.")
    assert vpn.steps[2:] == ("Fix:", "Use TCP (https://example.com/tcp)", "Reconnect")
    left_out = [item.file.rpartition("/")[2] for item in reading.warnings]
    assert left_out == ["README.md", "index.html", "logo.png", "mkdocs.yml"]


def test_a_guide_on_its_own_is_divided_by_problem(tmp_path):
    reading = read(tmp_path, "guide.md", GUIDE)
    assert answers(reading.pack)["Stuck queue"] == {
        "Is this your problem: Printer offline?": 0,
        "Is this your problem: Stuck queue?": 1,
    }
    offline = named(reading.pack, "Printer offline")
    assert offline.steps == ("Switch it on", "Ping <address> or <host>")
    assert ":2: warning: Left out: 1 passage(s) under no problem" in warnings(reading)


def test_a_runbook_keeps_its_tests_in_order(tmp_path):
    text = """\
    # Mail
    ## Step 1: Port
    Connect to port 587.

    **If this fails**
    - Open the firewall
    ## Step 2: Login
    Log in.

    If it does not work, reset the password.
    """
    pack = read(tmp_path, "mail.md", text).pack
    port, login = pack.questions
    assert answers(pack) == {
        "Failed check: Port": {port.text: 0},
        "Failed check: Login": {port.text: 1, login.text: 0},
    }
    assert (port.help, needs(pack, login)) == ("Connect to port 587.", [{port.text: True}])


def test_a_long_article_says_that_it_is_cut_short(tmp_path):
    reading = read(tmp_path, "long.md", "# Long\n\n" + "A paragraph of advice.\n\n" * 500)
    assert "only the start" in reading.pack.possibilities[0].steps[-1]
    assert "is shown only as far as this" in warnings(reading)


def test_a_help_centres_json(tmp_path):
    articles = [
        {
            "id": 1,
            "title": "Reset",
            "body": "<p>Press <b>reset</b>.</p>",
            "html_url": "https://e.com/1",
        },
        {"id": 2, "title": "Secret", "body": "Not ready", "draft": True},
    ]
    reading = read(tmp_path, "kb.json", json.dumps({"count": 2, "articles": articles}))
    [article] = reading.pack.possibilities
    assert (article.name, article.steps, article.link) == (
        "Reset",
        ("Press reset.",),
        "https://e.com/1",
    )
    assert "Article 2 is left out" in warnings(reading)


def test_json_rows_and_json_packs(tmp_path):
    rows = [{"problem": "Slow", "cause": "Full disk", "fix": ["Empty the bin", "Restart"]}]
    pack = read(tmp_path, "rows.json", json.dumps(rows)).pack
    assert named(pack, "Full disk").steps == ("Empty the bin", "Restart")
    document = {"questions": {"a": "A?"}, "possibilities": {"x 🦉": {"yes": ["a"]}}}
    assert answers(read(tmp_path, "p.json", json.dumps(document, indent="\t")).pack) == {
        "x 🦉": {"A?": 1}
    }


def test_a_wiki_pages_pictures_and_other_tables_are_not_fixes(tmp_path):
    picture = "```mermaid\ngraph LR\nApp -->|SQL| Database\nApp -->|HTTP| Cache\n```"
    save(tmp_path, "app.md", f"# The app\n\n{picture}\n\n|Name|Action|\n|-|-|\n|F5|Reload|\n")
    reading = read_pack(tmp_path)
    assert list(answers(reading.pack)) == ["The app"]
    assert "taken for a picture" in warnings(reading)


def test_a_wiki_article_with_a_table_of_fixes_gives_both(tmp_path):
    table = "|Symptom|Cause|\n|-|-|\n|Slow|Full disk|"
    save(tmp_path, "app.md", f"# The app\n\n{'How it works. ' * 50}\n\n{table}\n")
    links = {item.name: item.link for item in read_pack(tmp_path).pack.possibilities}
    assert links == {"Full disk": "app.md", "The app": "app.md"}


def test_keys_in_brackets_stay_and_struck_out_advice_goes(tmp_path):
    text = "Press <Del>, <b>then</b> type <code>.\n\n~~Hit it.~~ <del>Kick it.</del> Wait."
    [article] = read(tmp_path, "bios.md", text).pack.possibilities
    assert article.steps == ("Press <Del>, then type <code>.", "Wait.")


@pytest.mark.parametrize(
    "record",
    [
        {"title": {"rendered": "Stop &amp; go"}, "content": {"rendered": "<p>Press it.</p>"}},
        {"title": "Stop & go", "body": {"storage": {"value": "<p>Press it.</p>", "kind": "x"}}},
    ],
)
def test_an_exports_text_is_found_inside_its_wrapper(tmp_path, record):
    [article] = read(tmp_path, "kb.json", json.dumps([record])).pack.possibilities
    assert (article.name, article.steps) == ("Stop & go", ("Press it.",))


@pytest.mark.parametrize(
    ("key", "value"), [("draft", True), ("published", False), ("state", "draft")]
)
def test_no_draft_reaches_users_or_a_model(tmp_path, key, value):
    records = [{"title": "Secret", "body": "Wait.", key: value}, {"title": "Out", "body": "Go."}]
    save(tmp_path, "kb.json", json.dumps(records))
    save(tmp_path, "secret.md", f"---\n{key}: {value}\n---\nWait.")
    reading = read_pack(tmp_path)
    assert list(answers(reading.pack)) == ["Out"]
    assert warnings(reading).count("a draft") == 2
    assert [material.name for material in gather(tmp_path)[0]] == ["kb.json: Out"]


@pytest.mark.parametrize(
    ("name", "text"),
    [("bios.md", "Press:\n\n- <Del>\n\nWait."), ("bios.html", "<p>Press <s> or <Del>.<p>Wait.")],
)
def test_a_key_that_looks_like_striking_out_does_not_hide_the_rest(tmp_path, name, text):
    [article] = read(tmp_path, name, text).pack.possibilities
    assert article.steps[-1] == "Wait."


def test_front_matter_may_be_toml(tmp_path):
    save(tmp_path, "a.md", "+++\ntitle = 'Secret'\ndraft = true\n+++\nWait.")
    save(tmp_path, "b.md", '+++\ntitle = "Slow"\nurl = "https://e.com/b"\n[params]\n+++\nClean it.')
    save(tmp_path, "c.md", "+++\nNo TOML.\n\n+++\nRead on.")
    slow, other = read_pack(tmp_path).pack.possibilities
    assert (slow.name, slow.link, slow.steps) == ("Slow", "https://e.com/b", ("Clean it.",))
    assert "No TOML." in other.steps[0]
