"""Sets up this checkout on first use, then runs askwise or its tests. It needs only Python.

python3 dev.py chat       any askwise command
python3 dev.py test       the tests; further arguments go to pytest
python3 dev.py run TOOL   any tool of the project's environment, such as ruff
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".uv" / ("Scripts" if os.name == "nt" else "bin")


def main(arguments: list[str]) -> int:
    if not any(TOOLS.glob("uv*")):
        print("Setting up; this happens once.", file=sys.stderr)
        venv.create(TOOLS.parent, with_pip=True)
        install = [str(TOOLS / "python"), "-m", "pip", "install", "--quiet", "uv"]
        subprocess.run(install, check=True, stdout=sys.stderr)
    uv = [str(TOOLS / "uv"), "run", "--project", str(ROOT), "--frozen", "--all-extras"]
    if sys.dont_write_bytecode and not (ROOT / ".venv").exists():
        uv.append("--compile-bytecode")  # or every start would compile the dependencies again
    if arguments[:1] == ["test"]:
        return subprocess.call([*uv, "pytest", *arguments[1:]], cwd=ROOT)
    command = arguments[1:] if arguments[:1] == ["run"] else ["askwise", *arguments]
    if os.name == "posix":
        os.execv(uv[0], [*uv, *command])  # so that signals reach the bot
    return subprocess.call([*uv, *command])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
