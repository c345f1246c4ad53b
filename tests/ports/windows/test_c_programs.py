"""The C tests of platform/ and files/, which CMakeLists.txt here has built for Windows."""
import os
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[2]
NAMES = [".".join(source.relative_to(TESTS).with_suffix("").parts).replace("test_", "")
         for folder in ("platform", "files") for source in sorted(TESTS.glob(f"{folder}/**/*.c"))
         if "posix" not in source.parts]


@pytest.mark.parametrize("name", NAMES)
def test_it_passes(wine, name):
    program = Path(os.environ["FAIRHAUNT_BUILD"], "tests/ports/windows", f"{name}.exe")
    done = subprocess.run(["wine", program], env=wine.environment, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, errors="replace", timeout=300, check=False)
    assert done.returncode == 0 and "[  PASSED  ]" in done.stdout, done.stdout
