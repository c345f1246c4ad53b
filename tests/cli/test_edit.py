"""`fairhaunt --edit [FILE]`, as far as it can be seen with no window."""
import pytest


def test_it_opens_a_blank_a_level_or_a_room_and_writes_nothing(fairhaunt, tmp_path):
    (tmp_path / "level.txt").write_text("@k=>\n")
    (tmp_path / "room.txt").write_text(".h.\n.~.\n")
    pictures = set()
    for file in [], ["level.txt"], ["room.txt"], ["rooms/new.txt"]:
        assert fairhaunt("--edit", *file, "--screenshot", "x.png").stderr == ""
        pictures.add((tmp_path / "x.png").read_bytes())
    assert len(pictures) == 4 and not (tmp_path / "rooms").exists()


@pytest.mark.parametrize("arguments, cause", [
    (["--edit", "bad.txt"], "bad.txt:1:1: the grid has no stairs"),
    (["--edit", "a", "b"], 'unexpected argument "b"'),
    (["bad.txt"], 'unexpected argument "bad.txt"'),
    (["--edit", ""], "needs the name of a file"),
    (["--edit", "--seed", "1"], "--edit cannot be used with")])
def test_a_refusal_names_its_cause(fairhaunt, tmp_path, arguments, cause):
    (tmp_path / "bad.txt").write_text("@..\n")
    assert cause in fairhaunt(*arguments, "--screenshot", "x.png", status=2).stderr
