import json
import random
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from askwise.dialogue.masking import MASK, mask
from benchmarks import masking as benchmark
from training.masking import lines as training

FAKE = "f4keF4KEf4keF4KEf4keF4KEf4keF4KE000"
MARKED = re.compile("⟦(.*?)⟧", re.DOTALL)

# Each secret stands between ⟦ and ⟧.
SECRETS = [
    # Quotes, markup and white space
    "my password is “⟦tulip⟧” and it fails",
    "my password is ‘⟦red bicycle 42⟧’",
    "*Password:* ⟦tulip⟧",
    "**Password**: ⟦Tulip99⟧, thanks",
    "pwd is `⟦z!9Qe#4rTm⟧`",
    "pass: ||⟦Shadow_9⟧||",
    "password\t⟦tulip⟧",
    "password:      ⟦tulip⟧",
    "password:\n⟦tulip⟧",
    "password - ⟦tulip⟧",
    "my password (⟦Winter!s8⟧) expired",
    # Sentences
    "my password is ⟦hunter22⟧, and it fails",
    "my password's ⟦elephant⟧",
    "my password is ⟦admin⟧",
    "the password for the guest wifi is ⟦bluebanana⟧ right?",
    "I changed my password to ⟦marigold⟧ today",
    "password doesnt work. its ⟦bluebanana⟧",
    "my pasword ⟦biscuit⟧ isnt working",
    "old password ⟦summer19⟧, new one ⟦autumn20⟧",
    "⟦sunflower⟧ is my password",
    "⟦hunter2⟧ is my new wifi password",
    "security question is first pet, answer is ⟦Fluffy⟧",
    # No cue
    "⟦Tr0ub4dor&3⟧",
    "⟦bluejay77⟧ worked yesterday",
    "they reset it to ⟦Changeme01⟧",
    # Pairs
    "creds: jdoe/⟦hunter22⟧",
    "jdoe@example.com:⟦summer2020⟧",
    "u: jdoe p: ⟦F0rklift⟧",
    # Passphrases
    "my password is ⟦correct horse battery staple⟧ and it fails",
    "passphrase: ⟦the quick brown fox jumps⟧",
    "app password ⟦abcd efgh ijkl mnop⟧ fails",
    # Codes
    "⟦482913⟧ is your verification code",
    "⟦G-482913⟧ is your Google verification code.",
    "the verification code is ⟦482 913⟧",
    "my PIN: ⟦4821⟧",
    "MFA code was ⟦359780⟧ then ⟦126604⟧, see ticket 402118",
    "reset code from the email was ⟦H7K2QP⟧",
    "backup codes: ⟦1234 5678⟧, ⟦2345 6789⟧",
    "recovery codes\n1. ⟦abcde-fghij⟧\n2. ⟦klmno-pqrst⟧",
    "it won't take ⟦" + "-".join(["111111"] * 8) + "⟧",
    "⟦AAAAA-BBBBB-CCCCC-DDDDD-EEEEE⟧ is refused",
    # Cards
    "⟦4111 1111 1111 1111⟧ was charged",
    "Account number ⟦4111 1111 1111 1111⟧ was declined",
    "billing: ⟦2223003122003222⟧",
    "I entered ⟦471207–278498–422125–177177–561902–537405–468006–693451⟧ and it failed",
    "⟦2221 0000 0000 0009⟧ 12/27 ⟦123⟧",
    "⟦2720990000000007⟧, cvv ⟦317⟧",
    "amex ⟦3782 822463 10005⟧",
    "my card is ⟦4111-1111-1111-1112⟧",
    # Keys and tokens
    *(f"here: ⟦{prefix}{FAKE}⟧" for prefix in ("xoxb-", "sk-ant-", "ghp_", "123456789:", "")),
    f"Authorization: Bearer ⟦{FAKE}⟧",
    "api key ⟦0f0f0f0f0f0f0f0f0f0f0f0f⟧ gives 401",
    "token=⟦" + "z" * 900 + "⟧ ok",
    "⟦-----BEGIN RSA PRIVATE KEY-----\nFAKE\nFAKE⟧",
    # Files, addresses and commands
    "DB_PASSWORD=⟦plainword⟧",
    "PGPASSWORD=⟦plainword⟧ psql",
    "dbPassword=⟦plainword⟧",
    '{"api_key": "⟦abcdef⟧", "port": 80}',
    "<password>⟦plainword⟧</password>",
    "Uid=sa;Pwd=⟦s3cret⟧;Database=hr",
    "amqp://app:⟦p@ss/word⟧@mq:5672/",
    "https://example.com/reset?token=⟦f4kef4ke⟧&lang=en",
    "https://example.com/reset-password/⟦f4kef4kef4ke⟧ is dead",
    "mysql -u root -p⟦plainword⟧ -h db",
    "curl -u jdoe:⟦plainword⟧ https://example.com",
    "tool --password ⟦plainword⟧ --host db",
    # Other languages
    "Das WLAN-Passwort lautet „⟦blauer Himmel 7⟧“",
    "mi clave es ⟦mariposa⟧ y no entra",
    "a senha do wifi é ⟦abacaxi2020⟧",
    "mot de passe : ⟦chocolat⟧",
    "пароль: ⟦солнышко⟧",
    "код из смс ⟦5831⟧",
    "密码是⟦abc12345⟧登录不了",
]
ORDINARY = [
    "",
    " ",
    "4",
    "/support show 1042",
    "event=turn_failed conversation=slack:T04AB9XQ2:D07KL3M8Z1P: seq=5521 attempt=2",
    "event=send_failed conversation=telegram:-1001822334455:-1001822334455:77 attempt=1",
    'event=not_receiving platform=slack cause="Slack refused the token: invalid_auth" failures=3',
    "event=event_not_stored id=Ev08ML4T2Q7R error=OperationalError",
    "event=model_downloaded model=sentence-transformers/all-MiniLM-L6-v2",
    "ASKWISE_SLACK_BOT_TOKEN: Field required",
    "Problem with password: cannot log in",
    "Password issue: Outlook keeps prompting",
    "tests pass 100%",
    "1Password iPhone app",
    "my password is expired",
    "my password is wrong!",
    "my password is stored in KeePassXC",
    "password: expired",
    "password is 14 characters long",
    "the password for Office365 is not accepted",
    "password reset for jsmith42 please",
    "password reset on DESKTOP-4F2K9LQ gives ORA-28001",
    'I get "Invalid password" every time',
    "the problem is my password",
    "I had to pass the ticket on, as a bypass=true flag broke it",
    "the token is invalid.",
    "token refresh broke in commit 9f3c2ab41d7e8f0a1b2c3d4e5f60718293a4b5c6",
    f"public key ssh-ed25519 {FAKE}",
    "max_tokens=4096",
    "DB_PASSWORD=${DB_PASSWORD}",
    "API_KEY=<your-key-here>",
    "mysql -u root -p asks for the password",
    "error code 0x80070005 on login",
    "sign in fails with code 50126",
    "the security code 2 minutes ago never came",
    "verification code never came, order 552310",
    "2FA codes go to 07700 900123",
    "PIN must be 6 digits since 2024",
    "order 4111111111111112 is late",
    "IMEI 356938035643809",
    "Boardroom2 screen is black",
    "meet at 10:30, see https://example.com:8080/a",
    "https://example.com/help/reset-password/step2-windows10",
    "Mein Passwort ist abgelaufen",
    "mi contraseña es demasiado corta",
    "minha senha está bloqueada",
    "le mot de passe est expiré depuis lundi",
    "пароль не подходит, код ошибки 691",
]
PLAIN = [MARKED.sub(r"\1", line) for line in SECRETS] + ORDINARY


@pytest.mark.parametrize("line", SECRETS, ids=lambda line: line[:50])
def test_a_secret_is_hidden_and_the_rest_stays(line):
    assert mask(MARKED.sub(r"\1", line)) == MARKED.sub(MASK, line)


@pytest.mark.parametrize("text", ORDINARY)
def test_talk_about_secrets_is_left_alone(text):
    assert mask(text) == text


@settings(derandomize=True)
@given(
    cue=st.sampled_from(["password", "*Password*", "my pw", "Passwort", "senha", "пароль"]),
    link=st.sampled_from([": ", ":\t", " is ", " = ", ":\n", "   ", " -> "]),
    quotes=st.sampled_from([("", ""), '""', "“”", "``", "«»", "**"]),
    value=st.from_regex(r"[A-Z][a-z]{4,8}[#$&@][0-9]{2,4}", fullmatch=True),
)
def test_any_cue_link_and_quotes_go_together(cue, link, quotes, value):
    form = f"{cue}{link}{quotes[0]}{{}}{quotes[1]} and it fails"
    assert mask(form.format(value)) == form.format(MASK)


@settings(derandomize=True, max_examples=300)
@given(
    st.lists(st.sampled_from([*" :=\"'\n", *re.findall(r"\S+\s?", " ".join(PLAIN))]), min_size=4)
)
def test_masking_twice_is_masking_once_and_only_replaces(parts):
    text = "".join(parts)
    once = mask(text)
    assert mask(once) == once
    assert re.fullmatch(".+".join(map(re.escape, once.split(MASK))), text, re.DOTALL)


@settings(derandomize=True)
@example("beef12345678")
@given(st.from_regex("[0-9a-f]{12}", fullmatch=True))
def test_a_code_that_links_two_chats_arrives_whole(code):
    for text in (f"link {code}", f"alerts {code}"):
        assert mask(text) == text


def test_a_long_paste_keeps_what_is_far_from_any_cue():
    hashes = [f"{n:02}" + "0f" * 15 for n in range(100)]
    assert mask("my token fails\n" + "\n".join(hashes)).endswith("\n".join(hashes[10:]))


@pytest.mark.parametrize("unit", ["a", ".", ")", "1 ", "pw '", "pass:", "://a:", "eyJ", "mysql "])
def test_the_longest_and_most_repetitive_message_is_kept(unit):
    assert mask(unit * (40_000 // len(unit)) + "\n\nIt broke.").endswith("broke.")


def test_a_long_paste_of_many_secrets_keeps_its_other_words():
    masked = mask("\n".join(PLAIN[:50] * 10))
    assert masked.count("\n") >= 490
    assert masked.count("and it fails") >= 30
    assert mask(masked) == masked


def test_the_projects_own_chat_and_packs_are_hardly_ever_changed():
    lines = training.ordinary()[::5]
    assert len(lines) > 1000
    assert sum(mask(line) != line for line in lines) < len(lines) / 500


def test_every_training_line_can_be_filled_and_varied():
    random.seed(0)
    for lines in training.writers().values():
        for line in map(training.varied, lines):
            assert "‹" not in line
            assert line.count("⟦") == line.count("⟧")


def test_the_benchmark_counts_a_half_hidden_secret_as_left(tmp_path, monkeypatch, capsys):
    lines = [
        {"text": "password: tulip", "secrets": ["tulip"]},
        {"text": "password: tulip, 7", "secrets": ["tulip, 7"]},
        {"text": "password: tulip", "secrets": []},
        {"text": "hello", "secrets": []},
    ]
    path = tmp_path / "lines.jsonl"
    path.write_text("\n".join(map(json.dumps, lines)))
    monkeypatch.setattr("sys.argv", ["masking", str(path)])
    benchmark.main()
    assert capsys.readouterr().out == (
        "secrets hidden: 1 of 2 (50.0%)\nordinary lines changed: 1 of 2 (50.0%)\n"
    )
