"""Secrets that show by their own format, or by their place in an address or a command."""

import re
from collections.abc import Iterator

from askwise.dialogue.masking.words import ANY, Span, pattern

_TOKEN = re.compile(
    r"""
      -----BEGIN\ [A-Z ]{0,20}PRIVATE\ KEY[A-Z ]{0,6}-----
      (?s:.*?) (?:-----END\ [A-Z ]{0,20}PRIVATE\ KEY[A-Z ]{0,6}-----|\Z)
    | (?<![^\W_]) (?:
        (?: (?:xox[a-z]|xapp|sk|gl[a-z]{2,4}|pypi|GOCSPX)-
          | (?:gh[opsur]|github_pat|[sr]k_live|[sr]k_test|whsec|hf|npm|gsk|shp[a-z]{2}|do[opr]_v1
              |dckr_pat|lin_api|ntn|glsa|sntry[su])_
          | (?:SG|ya29|hv[sb])\. | AIza | ATATT | dapi
        ) (?=[\w.-]{0,40}[\dA-Z]|[a-z]{16}) (?![xX]{8}) [\w=-]{16,} (?:\.[\w=-]{8,})*
      | (?:AKIA|ASIA)[A-Z0-9]{16,}
      | eyJ[\w-]{8,400}\.[\w-]{8,} (?:\.[\w-]+)*
      | [MNO][\w-]{22,27}\.[\w-]{6}\.[\w-]{27,}   # Discord
      | [cv]{2}[b-lnrtuv]{42} | key-[0-9a-f]{32}   # YubiKey, Mailgun
      | (?:bot)?\d{6,12}:[\w-]{30,}
      | (?:\d{6}(?:\s{1,2}|\s?[‐-―−-]\s{0,2})){7}\d{6} \b   # BitLocker
      | (?:[A-Z0-9]{5}[‐-―−-]){4,}[A-Z0-9]{5} \b       # a product key
    )
    """,
    re.VERBOSE,
)
_ARGUMENT = r"""["']? (?P<secret>
    (?<=")[^"\n]{1,200}(?=") | (?<=')[^'\n]{1,200}(?=') | [^\s"'`]{1,200}+ )"""
_THEN = r"\b [^\n|;]{0,120}? [ ]"
_PLACES = [
    pattern(source)
    for source in (
        # Addresses and headers
        r"://[^\s:/]{0,100}: (?!\d{1,5}/) (?P<secret>\S{1,200}) @(?=[\w\[])",
        r"://(?=\w{0,40}\d)(?P<secret>\w{20,200})@",
        r"""\b(?:Bearer|Basic|Authorization:[ ]\w{3,10}) [ ]+
            (?=\S{0,99}(?-i:[\d=]|[a-z][A-Z]\w{0,9}[A-Z])) (?P<secret>[\w.~+/=-]{12,})""",
        r"""(?:[?&\#]|&amp;)
            (?: [\w-]{0,20}(?:token|key|secret|sig|signature|auth|otp|session(?:id)?)
              | (?:oob|auth_?)?code | pwd )
            = (?![a-z]{2,8}-\d{1,6}\b) (?P<secret>[\w.~+/=%-]{5,}[\w=])""",
        r"""(?:hooks\.slack\.com/\w{1,12}|/webhooks/\d{1,20}|/IncomingWebhook)
            /(?P<secret>[\w/-]{8,})""",
        # The last part of a link that signs somebody in, unless it is an article's title
        r"""/[\w-]{0,20}(?:reset|magic|invit|verif|confirm|activat|recover|token|login|password)
            [\w-]{0,20} (?:/[\w-]{1,12}){0,2}? (?:/|/?\?\w{1,12}=)
            (?![\w-]{0,40}?(?<![^/-])[a-z]{4,20}\d{0,2}-[a-z]{2})
            (?=[\w-]{0,40}\d)(?=[\w-]{0,40}[a-z]) (?P<secret>[\w-]{10,})""",
        # Settings
        r"""(?:(?-i:[Pp]assword(?==)|PASSWORD|_PASS|_SECRET|_TOKEN)|api_key)
            (?:=|:[ ](?=\S{0,40}\d))(?P<secret>(?:(?![;&,][\w ]{1,24}=)[^\s"'`]){3,})(?<![.,;)])""",
        r"\btoken=(?P<secret>[\w.~+/-]{24,}=*)",
        # Commands
        rf"\b(?:mysql\w{{0,8}}|mariadb|7z|unrar) {_THEN} (?-i:-p) {_ARGUMENT}",
        rf"\b(?:sshpass|mongo\w{{0,8}}|\w{{2,6}}[ ]login) {_THEN} (?-i:-p)[ ]? {_ARGUMENT}",
        rf"\b(?:sqlcmd|bcp|mosquitto_\w{{3}}|zip|unzip|ipmitool) {_THEN} (?-i:-P)[ ]? {_ARGUMENT}",
        rf"\b(?:redis-cli {_THEN} -a | ldap[a-z]{{3,6}} {_THEN} (?-i:-w)) [ ] {_ARGUMENT}",
        rf"\b(?:curl|smbclient) {_THEN} (?:-u|--user)[ =]? [^\s:%]{{1,80}}[:%] {_ARGUMENT}",
        rf"\bnet[ ]use {_THEN} /user:\S{{1,80}}[ ] (?![/*]) {_ARGUMENT}",
        rf"\bnet[ ]user[ ]\S{{1,80}}[ ] (?=\S{{0,40}}\d) (?![/*]) {_ARGUMENT}",
        r"\bsqlplus[ ]\w{1,40}/(?P<secret>[^\s@]+)",
        rf"\bhtpasswd[ ]-\w{{0,3}}b\w{{0,3}}(?:[ ]\S{{1,80}}){{2}}[ ] {_ARGUMENT}",
        rf"\b(?:identified[ ]by|ConvertTo-SecureString(?:[ ]-String)?)[ ](?=[\"']) {_ARGUMENT}",
        rf"\becho[ ] {_ARGUMENT} [\"']?[ ]?\|[ ]?(?:sudo[ ]-S|chpasswd)",
    )
]
_CARD = re.compile(
    r"""(?<![\w+/-]) (?<!\d[. ])
    (?: [2-6]\d{3} (\s{0,2}|[ ]?[.‐-―−-][ ]?) \d{4} \1 \d{4} \1 \d{4}
        (?:\1\d{3}(?![\d/])(?<=\d{7}))?
      | 3[04678]\d\d ([ .‐-―−-]?) \d{6} \2 \d{4,5} | 3[47]\d\d (?:[ -]\d{4}){2} [ -]\d{3}
    ) (?!\w|-\d)""",
    re.VERBOSE,
)
_CARD_CUE = pattern(rf"\b{ANY['card']}\b")
_LABEL = pattern(
    rf"""\b (?!{ANY["payment"]}) {ANY["label"]}
    (?:.?(?:number|n[or]\.?|id|code))?(?:[ ]is)? [\s:=\#`]+\Z"""
)
_PLACEHOLDER = pattern(ANY["placeholder"])


def _passes_luhn(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdecimal()]
    return not (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10


def formatted(text: str) -> Iterator[Span]:
    yield from (token.span() for token in _TOKEN.finditer(text))
    for place in _PLACES:
        found = place.finditer(text)
        yield from (m.span("secret") for m in found if not _PLACEHOLDER.fullmatch(m["secret"]))
    for card in _CARD.finditer(text):
        # A number that is called a card is hidden even with a digit mistyped.
        called = _CARD_CUE.search(text, max(0, card.start() - 40), card.end() + 20)
        labelled = _LABEL.search(text, max(0, card.start() - 30), card.start())
        if (called or _passes_luhn(card[0])) and not labelled:
            yield card.span()
