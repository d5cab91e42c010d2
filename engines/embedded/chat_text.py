"""Reduces a chat message to its writer's own words, spelled one way.

Training and serving both go through `own_words`, so a change here calls for training again.
Every pattern is bounded, so the time taken grows only with the length of the text.
"""

import html
import re

import emoji

from askwise.engines.text import normalized

_ENTITY = re.compile(r"&#?\w{1,10};")
_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ´′", "'") | dict.fromkeys("“”„«»″", '"') | dict.fromkeys("‐‑‒–—―−", "-")
)
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|"  # a terminal's colours
    r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)

_CODE_BLOCK = re.compile(r"```.*?(?:```|\Z)|<pre>.*?(?:</pre>|\Z)", re.DOTALL)
_INLINE_CODE = re.compile(r"(?<!\w)`[^`\n]{1,200}`|<code>[^<]{1,200}</code>")
_QUOTE_MARK = re.compile(r"\s*(?:>+\s|>+(?=[a-zA-Z\"']{2}))")
_LEVEL = r"(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|ERR!|FATAL|CRITICAL|SEVERE)"
_STAMP = re.compile(
    r"\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} +\d\d? )\d\d:\d\d:\d\d"
    rf"|\[?\d\d:\d\d:\d\d\S{{0,9}} +\[?{_LEVEL}"
)
_LOG_LINE = re.compile(
    rf"""
      \[{_LEVEL}\ *\] | (?:npm\ )?{_LEVEL}(?::|\ +[\[\w.]*[\[.:]\w) | npm\ {_LEVEL}
    | Traceback\ \(most\ recent | File\ "[^"]+",\ line\ \d | Caused\ by:\ | Exception\ in\ thread
    | at\ [\w$.<>/]+\ ?\(\S*[:.]\w+\)$
    | [\w.]+(?:Error|Exception):\ | (?:fatal|panic|error(?:\[\w+\])?):\ | \$\ [a-z.]
    """,
    re.VERBOSE,
)
_FIRST_PERSON = re.compile(r"(?<!\S)(?:I|i'm|[Mm]e|[Mm]y|[Ww]e|[Oo]ur)(?=['\s.,!?]|$)")

_LABELLED_LINK = re.compile(
    r"<(?:https?|mailto|tel):[^\s<>|]{1,2000}\|([^<>]{1,500})>"
    r"|\[([^\[\]\n]{1,500})\]\((?:https?|tg)://[^\s()]{1,2000}\)"
)
_NOT_WORDS = re.compile(
    r"""
      <(?:[@\#!]|https?:|mailto:|tel:)[^<>\n]{1,2000}>      # Slack's mentions, channels and links
    | <(?:url|email|phone)>                                  # what anonymised exports leave
    | </?(?:[abipsu]|br|em|strong|del|span|blockquote|tg-spoiler)(?:\ \w+="[^<>]{0,2000})?\ ?/?>
    | \b(?:https?://|www\.)[^\s<>]+
    | (?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]*\w
    | (?<!\w)@\w(?:[\w.-]*\w)?[:,]?
    """,
    re.VERBOSE,
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|~{1,2}|\|\|)(?!\s|\1)(.{1,300}?)(?<!\s)\1(?!\w)")
_HASHTAG = re.compile(r"(?<!\w)#([a-zA-Z]\w*)")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_DRAWN_OUT = re.compile(r"([^\d\s])\1{3,}")


def own_words(message: str) -> str:
    """Return what the writer said, on one line: nothing if it is all code, logs or links.

    Markup, mentions and links go, and emoji become words. Quoted lines are someone else's
    feelings, so they count only when the message has nothing else.
    """
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), message)
    text = _INVISIBLE.sub("", text.translate(_PUNCTUATION))
    lines = _without_logs(_CODE_BLOCK.sub("\n", text).splitlines())
    own = _plain([line for line in lines if not _QUOTE_MARK.match(line)])
    return own or _plain([line.lstrip("> ") for line in lines])


def _without_logs(lines: list[str]) -> list[str]:
    """Drop each line of a log or stack trace, and the indented lines that continue it.

    A line in the first person has a comment in it, and stays. So does a lone "ERROR: ..." with
    no time stamp, which may well have been typed.
    """
    kept = []
    in_log = False
    for line in lines:
        start = line.strip()[:300]
        logged = _STAMP.match(start) or (len(lines) > 1 and _LOG_LINE.match(start))
        in_log = bool(logged) or (in_log and line[:1].isspace())
        if not in_log or _FIRST_PERSON.search(line):
            kept.append(line)
    return kept


def _plain(lines: list[str]) -> str:
    text = _INLINE_CODE.sub("`code`", "\n".join(lines))
    text = _LABELLED_LINK.sub(lambda link: link[1] or link[2], text)
    text = normalized("NFKC", spell_emoji(_NOT_WORDS.sub(" ", text)))
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    text = _HASHTAG.sub(lambda tag: _WORD_BREAK.sub(" ", tag[1]), text)
    return " ".join(_DRAWN_OUT.sub(r"\1\1\1", text).split())


# Unicode's names describe the picture ("face with steam from nose"), so emoji that carry a feeling
# get a plain word for it. Each word has its emoji, then the shortcodes that only Slack knows.
FEELINGS = {
    "smile": "🙂 😊 😀 😃 😄 😁 ☺ 😇 🤗 😌 😺 😸 😋 😎 simple_smile hugging_face",
    "laugh": "😂 🤣 😆 😹",
    "wink": "😉 😜 😛 😝 🤪",
    "love": "❤ ♥ 😍 🥰 😘 😻 🤩 💕 💖 💗 💓 💞 💙 💚 💛 💜 🧡 🤍 🫶 ❣ star_struck",
    "hooray": "🎉 🎊 🥳 🙌 🍾 🥂 🏆",
    "bravo": "👏 💪 💯 ⭐ 🌟 ✨",
    "good": "👍 👌",
    "please thanks": "🙏",
    "done": "✅ ✔ ☑",
    "hmm": "🤔 🧐 🤨",
    "shrug": "🤷 man_shrugging woman_shrugging",
    "awkward": "😅 😬 🙈",
    "sad": "🙁 ☹ 😞 😔 😟 😢 😥 😿 💔 😓 white_frowning_face",
    "crying": "😭",
    "unhappy": "😕 🫤 😑 😐",
    "ugh": "😩 😫 😖 😣 🤦 🫠 face_palm man_facepalming woman_facepalming",
    "annoyed": "🙄 😒 😤",
    "ironic": "🙃 🤡",
    "angry": "😠 😡 🤬 👿 💢 🖕 😾 face_with_symbols_on_mouth",
    "scared": "😨 😰 😱 😧",
    "disgusting": "🤮 🤢 💩",
    "bad": "👎",
}

EMOTICONS = {
    "smile": r"[:=]-?(?:\)+|\]|D+)|\(-?:|\^_*\^",
    "laugh": r"[xX]D+",
    "wink": r";-?\)+|[:;]-?[pP]",
    "love": r"(?:<3+)+",
    "hooray": r"\\o/",
    "good": r"^\+1$",
    "shrug": r"¯\\_\(ツ\)_/¯",
    "angry": r">:-?\(+",
    "sad": r"[:=]'?-?\(+|</3|T_T",
    "unhappy": r":-?[/\\|]",
    "annoyed": r"-_+-|>[._]<",
}

_VARIANT = re.compile(r"[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[♀♂]|:skin-tone-\d:")
_SHORTCODE = re.compile(r"(?<!\d):([a-z][\w+-]{0,60}|[+-]1|100):(?!\w|:\w+(?![\w+-]*:))")
_EMOTICON = re.compile(
    # A face may touch the word before it, unless it begins with a letter or is part of a number.
    r"(?:(?<!\S)|(?<=[a-zA-Z.!?])(?=[:;]-?[()]))"
    + f"(?:{'|'.join(f'({face})' for face in EMOTICONS.values())})"
    + r"(?=[\s.,!?]|$)"
)
_JOINED = re.compile(r".(?:\u200d.){1,3}", re.DOTALL)
_REPEATED = re.compile(r"(\([a-z ]{1,60}\))(?:\s*\1)+")
_WORDS = {sign: word for word, signs in FEELINGS.items() for sign in signs.split()}
_EMOTICON_WORDS = list(EMOTICONS)


def spell_emoji(text: str) -> str:
    """Replace each emoji, shortcode and emoticon with a word such as `(smile)`, once per run."""
    text = _VARIANT.sub("", text)
    text = _SHORTCODE.sub(lambda match: _shortcode(match[1]), text)
    text = _EMOTICON.sub(lambda match: f" ({_EMOTICON_WORDS[(match.lastindex or 1) - 1]}) ", text)
    if not text.isascii():
        # The library's time grows with the square of the joiners in a text, so it gets few at once.
        text = _JOINED.sub(lambda joined: _spelt(joined[0]), text)
        text = _spelt(text.replace("\u200d", ""))
    return _REPEATED.sub(r"\1", text)


def _spelt(text: str) -> str:
    return emoji.replace_emoji(text, lambda sign, about: _word(sign, about["en"]))


def _shortcode(code: str) -> str:
    """Return the emoji that the code stands for. A workspace's own emoji is read by its name."""
    name = code if code == "-1" else code.replace("-", "_")
    sign = _VARIANT.sub("", emoji.emojize(f":{name}:", language="alias"))
    return _word(name, name) if sign.isascii() else f" {sign} "


def _word(sign: str, name: str) -> str:
    word = _WORDS.get(sign) or name.strip(":").replace("_", " ").lower()
    return f" ({word}) "
