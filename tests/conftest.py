"""What every test of the real program needs. CTest names the program in $FAIRHAUNT."""
import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def program():
    return os.environ["FAIRHAUNT"]


@pytest.fixture
def fairhaunt(program, tmp_path):
    """Runs the program to its end in an empty folder, and checks its exit status."""
    def run(*arguments, stdin="", status=0, env=None):
        environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "data"), **(env or {})}
        done = subprocess.run([program, *map(str, arguments)], input=stdin, cwd=tmp_path,
                              env=environment, capture_output=True, encoding="utf-8",
                              errors="replace", timeout=300, check=False)
        assert done.returncode == status, done.stderr
        return done
    return run
