import re
import tomllib
from pathlib import Path
from string import Formatter

import polib
import pytest

import askwise.dialogue
from askwise.dialogue.language import SHIPPED, Languages
from askwise.dialogue.registry import COMMANDS
from askwise.engines.errors import AskwiseError
from askwise.engines.negotiation import sentences
from askwise.engines.reading.message import read_message

SOURCE = Path(askwise.dialogue.__file__).parent
RELEASED = Path(__file__).with_name("released") / "en.toml"
ENTRIES = polib.pofile(str(SHIPPED / "en" / "texts.po"))
ENGLISH = Languages().choose()
SPELLING = {name: f"/{name}" for name in COMMANDS}

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "desk.hours"
msgid_plural "count"
msgstr[0] "godzinę"
msgstr[1] "{count} godziny"
msgstr[2] "{count} godzin"

#, fuzzy
msgid "answers.yes"
msgstr "Nie"

msgid "answers.no"
msgstr ""
"""


def po(key, text):
    return f'msgid "{key}"\nmsgstr "{text}"\n'


@pytest.fixture
def folder(tmp_path):
    def write(files):
        for name, content in files.items():
            (path := tmp_path / "texts" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content, "utf-8")
        return tmp_path / "texts"

    return write


def test_every_text_that_the_code_names_exists():
    files = (path for path in SOURCE.rglob("*.py") if path.name != "single_file.py")
    code = "".join(path.read_text(encoding="utf-8") for path in files)
    tables = {entry.msgid.partition(".")[0] for entry in ENTRIES}
    named = re.findall(rf'(?<!match\()"((?:{"|".join(tables)})\.\w+)"', code)
    assert len(named) > 100
    assert [key for key in named + [f"menu.{c}" for c in COMMANDS] if key not in ENGLISH] == []


def test_the_catalogue_has_each_key_once_and_none_that_would_be_skipped():
    assert len({entry.msgid for entry in ENTRIES.translated_entries()}) == len(ENTRIES)


@pytest.mark.parametrize(
    ("total", "text"), [(0, "0 messages"), (1, "1 message"), (1200, "1,200 messages")]
)
def test_a_count_chooses_the_form(total, text):
    assert ENGLISH.text("mood.total", total=total) == text


def test_a_verdicts_reasons_are_the_engines_own():
    blanks = {name: f"{{{name}}}" for name in ("label", "other", "cues")}
    worded = {key: ENGLISH.text(f"reason.{key}", **blanks) for key in sentences.ENGLISH}
    assert worded == sentences.ENGLISH


def test_a_users_text_stays_as_it_is():
    text = "{cmd[play]} %s $x \\n שלום"
    assert ENGLISH.text("sentiment.quote", text=text) == f"“{text}”"


def test_a_language_has_its_own_plural_rule_and_falls_back_text_by_text(folder):
    polish = Languages(folder({"pl/texts.po": POLISH})).choose("pl")
    hours = [polish.text("desk.hours", count=count) for count in (1, 22, 12)]
    assert hours == ["godzinę", "22 godziny", "12 godzin"]
    assert polish.text("desk.days", count=22) == "22 days"
    assert (polish.text("answers.yes"), polish.text("answers.no")) == ("Yes", "No")


@pytest.mark.parametrize(
    ("tag", "texts", "language"),
    [
        ("pt-BR", ("Sim", "Não!"), "pt"),
        ("PT_br", ("Sim", "Não!"), "pt"),
        ("pt-PT", ("Sim", "Não"), "pt"),
        ("en-GB", ("Aye", "No"), "en"),
        *((tag, ("Yes", "No"), "en") for tag in ("", "fr", "ptx", "-", "../pt")),
    ],
)
def test_a_tag_chooses_the_nearest_language(folder, tag, texts, language):
    files = {
        "pt/texts.po": po("answers.yes", "Sim") + po("answers.no", "Não"),
        "pt_BR/texts.po": po("answers.no", "Não!"),
        "en-GB/texts.po": po("answers.yes", "Aye"),
    }
    chosen = Languages(folder(files)).choose(tag)
    assert (chosen.text("answers.yes"), chosen.text("answers.no")) == texts
    assert (chosen.words.language, chosen.words.has_models) == (language, language == "en")


def test_the_english_folder_is_a_valid_translation():
    assert Languages(SHIPPED / "en").choose("de").text("desk.days", count=1) == "1 day"


def test_a_copy_of_the_english_words_takes_its_folders_language(folder):
    copy = (SHIPPED / "en" / "words.toml").read_text("utf-8")
    words = Languages(folder({"de/words.toml": copy})).choose("de").words
    assert (words.language, words.has_models) == ("de", False)


async def test_a_translated_word_after_play_matches_in_any_case(world, pets, folder):
    texts = folder({"texts.po": po("game.themes_word", "Themen")})
    [reply] = await (await world([pets], texts=texts)).person().say("/play themen")
    assert reply.text == ENGLISH.text("game.choose")


def test_a_feature_brings_its_own_folders(folder):
    files = {"en/texts.po": po("dice.roll", "Roll") + po("answers.yes", "Mine")}
    languages = Languages(None, [folder(files | {"de/texts.po": po("dice.roll", "Würfeln")})])
    assert [languages.choose(tag).text("dice.roll") for tag in ("", "de")] == ["Roll", "Würfeln"]
    assert languages.choose().text("answers.yes") == "Yes"


async def test_a_folder_changes_what_is_said_and_what_is_understood(world, pets, folder):
    words = 'yes = ["jawohl"]\n[subcommands.sentiment]\nopt_out = "abmelden"'
    texts = folder({"texts.po": po("game.turn", "Frage {turn}"), "words.toml": words})
    ann = (await world([pets], texts=texts)).person()
    await ann.say("/play")
    [second] = await ann.say("Jawohl!")
    assert second.title == "Frage 2"
    for word in ("abmelden", "optout"):
        [reply] = await ann.say(f"/sentiment {word}")
        assert "left out from now on" in reply.text


async def test_so_does_a_single_file(world, pets, tmp_path):
    path = tmp_path / "de.toml"
    path.write_text('\ufeff[game]\nturn = "Frage {turn}"\n[words]\nyes = ["jawohl"]', "utf-8")
    ann = (await world([pets], texts=path)).person()
    await ann.say("/play")
    [second] = await ann.say("Jawohl!")
    assert second.title == "Frage 2"


def test_a_whole_copy_of_the_released_file_applies_to_every_user(tmp_path):
    copy = re.sub(r'(?m)^(?!language)(\w+ = "+)', r"\1§", RELEASED.read_text("utf-8"))
    (tmp_path / "xx.toml").write_text(copy.replace("|gg|", "|gut gespielt|"), "utf-8")
    language = Languages(tmp_path / "xx.toml").choose("fr")
    tables = tomllib.loads(copy)
    del tables["words"]
    released = {f"{t}.{name}": text for t in tables for name, text in tables[t].items()}
    kept = {key: text for key, text in released.items() if key in language}
    assert len(released) - len(kept) == 14  # eleven lists, and three fragments
    for key, text in kept.items():
        values = {name: 2 for _, name, _, _ in Formatter().parse(text) if name}
        values |= {"cmd": SPELLING, "mood": ""}
        filled = language.text(key, **values)
        assert filled == text.format_map(values) or (key == "alerts.drop" and "clearly" in filled)
    facts = language.text("card.facts_frustrated", user="A", reason="B.", negative=1, messages=2)
    assert facts == "§From A. B.\nMood: §frustrated; 1 negative of 2 labelled messages."
    assert "x; §and 3 more." in language.text("support.guides_cover_more", subjects="x", count=3)
    assert read_message("Gut gespielt!", None, language.words).is_remark


def test_a_fragment_is_kept_without_the_rest_of_its_text(tmp_path):
    (tmp_path / "xx.toml").write_text('[game]\nany_theme = "Or any."')
    language = Languages(tmp_path / "xx.toml").choose()
    footer = language.text("game.theme_names_or_own", cmd=SPELLING, names=["a", "b"])
    assert footer == "Or type /play and one of: a, b. Or any."


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[game]\nturn = "Frage {zug}"', r"game.turn uses \{zug\}"),
        ('[game]\nturn = "Frage {turn"', "unmatched brace"),
        ('[game]\nturn = "{cmd[spielen]}"', "spielen"),
        ('[game]\nzug = "x"', "game.zug is not in the English"),
        ("[game]\nturn = 3", "game.turn has the wrong type"),
        ('[spiel]\nturn = "x"', "spiel.turn is not in the English"),
        ('turn = "x"', "turn is not a table"),
        ('[words]\nyes = ["no"]', "listed under both"),
        ("[game", "cannot be read"),
    ],
)
def test_a_mistake_in_a_file_is_named_at_the_start(tmp_path, content, cause):
    (tmp_path / "de.toml").write_text(content)
    with pytest.raises(AskwiseError, match=cause):
        Languages(tmp_path / "de.toml")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("de/texts.po", po("game.turn", "{zug}"), r"de: game.turn uses \{zug\}"),
        ("de/texts.po", "game.turn = x", "texts.po cannot be read"),
        ("de/texts.po", POLISH.replace('msgstr[2] "{count} godzin"', ""), "fewer forms"),
        ("de/texts.po", POLISH.replace('"count"', '"hours"'), "plurals for 'hours'"),
        ("de/texts.po", POLISH.replace("n==1", "x==1"), "plural form"),
        ("de/words.toml", "ja = []", "ja"),
        ("de/words.toml", 'grammar = "json"', "Grammar"),
        ("de/words.toml", '[subcommands.support]\nshow = "zeige"', "support.show has other"),
        ("de/words.toml", '[subcommands.support]\nqueue = "(a"', "words.toml cannot be read"),
        ("de/words.toml", '[subcommands.support]\nzeige = "a"', "support.zeige is not in"),
        ("de/de.po", "", "has no texts.po"),
    ],
)
def test_a_mistake_in_a_folder_is_named_at_the_start(folder, name, content, cause):
    with pytest.raises(AskwiseError, match=cause):
        Languages(folder({name: content}))
