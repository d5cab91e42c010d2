"""Small files that stand for huge ones are refused by a process that has little memory."""

import base64
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

resource = pytest.importorskip("resource")

CAP = 600 << 20
MEGABYTE = b" " * (1 << 20)


def aliases(path):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 12)]
    path.write_text("\n".join(["a0: &a0 [x]", *levels]))


def nesting(path):
    path.write_text("possibilities: " + "[" * 200_000)


def deflated_diagram(path):
    packer = zlib.compressobj(1, wbits=-15)
    packed = b"".join(packer.compress(MEGABYTE) for _ in range(700)) + packer.flush()
    path.write_text(f"<mxfile><diagram>{base64.b64encode(packed).decode()}</diagram></mxfile>")


def zipped_sheet(path):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("xl/sharedStrings.xml", "w") as strings,
    ):
        for _ in range(700):
            strings.write(MEGABYTE)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize(
    ("name", "write", "cause"),
    [
        ("a.yaml", aliases, "Aliases repeat over"),
        ("b.yaml", nesting, "64"),
        ("c.drawio", deflated_diagram, "20 MB"),
        ("d.xlsx", zipped_sheet, "MB"),
    ],
)
def test_it_names_the_limit(tmp_path, monkeypatch, name, write, cause):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # each thread reserves memory of its own
    write(tmp_path / name)
    done = subprocess.run(
        [Path(sys.executable).with_name("askwise"), "pack", "check", tmp_path / name],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode in (1, 2)
    assert cause in (done.stdout + done.stderr).replace(str(tmp_path), "")
    assert "Traceback" not in done.stderr
