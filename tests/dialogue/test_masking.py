import pytest
from hypothesis import given
from hypothesis import strategies as st

from askwise.dialogue.masking import mask

TAIL = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R"


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("my password is hunter22, and it fails", "hunter22,"),
        ("Password: S3cret!", "S3cret!"),
        ("password: correcthorse", "correcthorse"),
        ("I changed my password to Winter2027 today", "Winter2027"),
        ("the password for the guest wifi is Welcome#1", "Welcome#1"),
        ('my passphrase is "correct horse battery"', '"correct horse battery"'),
        *(
            (form.format("Tr0ub4dor"), "Tr0ub4dor")
            for form in (
                *("PGPASSWORD={}", "dbPassword={}", "DB_PASS={}", "password:\n{}"),
                *("password - {}", "my password's {}", "the secret password is {} ok"),
            )
        ),
        ("token=" + "x" * 900, "x" * 900),
        ("DB_PASSWORD=plainword", "plainword"),
        ('{"api_key": "abcdef"}', '"abcdef"'),
        ("the verification code is 482 913", "482 913"),
        ("my PIN: 4821", "4821"),
        ("card 4111 1111 1111 1111 was charged", "4111 1111 1111 1111"),
        ("use postgresql://ann:s3cret@db/app", "s3cret"),
        (f"Authorization: Bearer {TAIL}", TAIL),
        *((f"here: {key}", key) for key in (f"xoxb-{TAIL}", f"sk-ant-{TAIL}", f"ghp_{TAIL}")),
        (f"it is 123456789:{TAIL}", f"123456789:{TAIL}"),
        *((key, key) for key in ["-----BEGIN RSA PRIVATE KEY-----\nMIIE\nAB"]),
    ],
)
def test_a_secret_is_hidden_and_the_rest_stays(text, secret):
    assert mask(text).rstrip("}") == text.replace(secret, "[hidden]").rstrip("}")


@pytest.mark.parametrize(
    "text",
    [
        "my password is expired",
        "I forgot my password again!",
        "password reset doesn't work",
        "my password is wrong!",
        "the password for Office365 is not accepted",
        "password: expired",
        "I had to pass the ticket on, as a bypass=true flag broke it",
        "the token is invalid.",
        "error code 0x80070005 on login",
        "the security code 2 minutes ago never came",
        "order 4111111111111112 is late",
        "meet at 10:30, see https://example.com:8080/a",
    ],
)
def test_talk_about_passwords_is_left_alone(text):
    assert mask(text) == text


@given(st.lists(st.sampled_from(["password", " is ", ":", "=", "A1b2", '"', "pin ", "1234", " "])))
def test_masking_twice_hides_nothing_more_than_the_mask_itself(parts):
    once = mask("".join(parts))
    assert mask(mask(once)) == mask(once)
    assert once.startswith("".join(parts)[:1])
