"""Spells out emoji, so that 🙂, `:slightly_smiling_face:` and `:-)` all read as `(smile)`.

Unicode's names describe the picture ("face with steam from nose"), so emoji that carry a feeling
get a plain word for it. The rest keep their names.
"""

import re

import emoji

# Each word's emoji, then the shortcodes for them that only Slack knows.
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
    """Replace each emoji, shortcode and emoticon with a word in brackets, once per run."""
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
    """The emoji that the code stands for. A workspace's own emoji is read by its name."""
    name = code if code == "-1" else code.replace("-", "_")
    sign = _VARIANT.sub("", emoji.emojize(f":{name}:", language="alias"))
    return _word(name, name) if sign.isascii() else f" {sign} "


def _word(sign: str, name: str) -> str:
    word = _WORDS.get(sign) or name.strip(":").replace("_", " ").lower()
    return f" ({word}) "
