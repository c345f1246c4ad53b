import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_catalogue_is_current(program, tmp_path):
    fresh = tmp_path / "catalogue.txt"
    subprocess.run([sys.executable, ROOT / "tools/catalogue.py", program, fresh], check=True)
    is_current = fresh.read_bytes() == (ROOT / "docs/catalogue.txt").read_bytes()
    assert is_current, "generation has changed: if that was meant, ./run catalogue, and commit it"
