"""What every command does when it cannot write, and with text that a terminal would obey."""
import json
import os
import resource
import signal
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
LEVEL = TESTS.parent / "levels/lessons/01-falling-chairs.txt"
COMMANDS = [["--help"], ["--version"], ["map", "--help"], ["check", LEVEL],
            ["check", LEVEL, "--trace"], ["check", LEVEL, "--trace", "--json"],
            ["map", "--seed", "1"], ["rocket", "--seed", "1"], ["rocket", "--seed", "1", "--json"],
            ["sim"], ["solve", "--level", LEVEL],
            ["show", TESTS / "fixtures/format-1/level.jsonl"],
            # Unless it stops at the failure, this one takes hours.
            ["map", "--seed", "1", "--rooms", "2500", "--count", "1000000", "--json"]]
HOSTILE = "a\x1b[2J\x07\x7f\x9bé"
ESCAPED = r"a\x1b[2J\x07\x7f\xc2\x9bé"


def size_limit(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def refusal(command, **how):
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
                          timeout=120, check=False, **how)
    assert done.returncode == 2
    return done.stderr


@pytest.mark.parametrize("arguments", COMMANDS + [["verify", "--seeds", "1..1"]], ids=str)
def test_a_full_disk_is_status_2_and_is_told_once(program, arguments):
    with open("/dev/full", "wb") as full:
        assert refusal([program, *arguments], stdout=full) == (
            "fairhaunt: standard output: No space left on device\n")


@pytest.mark.parametrize("arguments", COMMANDS, ids=str)
def test_a_closed_output_and_a_size_limit_are_told_too(program, tmp_path, arguments):
    command = [program, *arguments]
    assert "output: Bad file descriptor" in refusal(command, preexec_fn=lambda: os.close(1))
    with open(tmp_path / "result", "wb") as result:
        assert "output: File too large" in refusal(command, stdout=result, preexec_fn=size_limit(5))


def test_a_screenshot_that_does_not_fit_leaves_the_old_one(program, tmp_path):
    (tmp_path / "frame.png").write_text("old")
    assert "frame.png: File too large" in refusal([program, "--screenshot", "frame.png"],
                                                  cwd=tmp_path, preexec_fn=size_limit(1000))
    assert (tmp_path / "frame.png").read_text() == "old"
    assert os.listdir(tmp_path) == ["frame.png"]


def test_a_screenshot_can_go_down_a_pipe(program, fairhaunt, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    fairhaunt("--screenshot", "frame.png")
    with subprocess.Popen([program, "--screenshot", tmp_path / "pipe"]) as process:
        assert (tmp_path / "pipe").read_bytes() == (tmp_path / "frame.png").read_bytes()
    assert process.returncode == 0 and (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_screenshot_can_be_stopped(program, tmp_path, stop):
    os.mkfifo(tmp_path / "actions")
    command = [program, "--screenshot", "frame.png", "--actions", "actions"]
    with subprocess.Popen(command, cwd=tmp_path,
                          preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)) as process:
        with open(tmp_path / "actions", "w") as actions:
            # More than a pipe holds, so once it is written the game has started and is reading.
            actions.write("\n" * (1 << 18))
            actions.flush()
            process.send_signal(stop)
        assert process.wait(120) == -stop
    assert os.listdir(tmp_path) == ["actions"]


@pytest.mark.parametrize("arguments", [
    [HOSTILE], ["--" + HOSTILE], ["check", HOSTILE], ["show", HOSTILE], ["--size", HOSTILE],
    ["sim", "--difficulty", HOSTILE], ["sim", "--run", HOSTILE + "/run"], ["sim"],
    ["map", "--json=" + HOSTILE], ["verify", "--seeds", HOSTILE],
], ids=ascii)
def test_a_message_shows_a_users_text_escaped(fairhaunt, arguments):
    message = fairhaunt(*arguments, stdin=HOSTILE, status=2).stderr
    assert ESCAPED in message and message.replace("\n", "").isprintable()


def test_so_does_one_about_a_file_or_about_bytes_that_are_not_text(fairhaunt):
    assert r"\x1b" in fairhaunt("check", TESTS / "cases/faults/escape-header.txt", status=2).stderr
    assert r"no\xff: " in fairhaunt("check", os.fsdecode(b"no\xff"), status=2).stderr


def test_so_does_a_notice(fairhaunt, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"text_size": HOSTILE}))
    assert ESCAPED in fairhaunt("--data-dir", ".", "--screenshot", "frame.png").stderr


@pytest.mark.parametrize("command", ["map", "rocket"])
def test_so_does_a_summary(fairhaunt, command):
    assert fairhaunt(command, "--seed", HOSTILE).stdout.startswith(f"seed {ESCAPED}, ")


def test_json_has_no_raw_control_and_other_text_stays_raw(fairhaunt):
    line = fairhaunt("sim", "--seed", HOSTILE + "£").stdout.rstrip("\n")
    assert line.isprintable() and "é£" in line
    assert json.loads(line)["seed"] == HOSTILE + "£"


@pytest.mark.parametrize("argument, cause", [
    ("--sede", "--sede is no option"), ("-xy", "-x is no option"), ("-\x1b", r"-\x1b is no option"),
    ("--s", "--s is ambiguous"), ("--seed", "--seed needs a value"),
    ("--rocket=1", "--rocket=1 takes no value"), ("--help=1", "--help=1 takes no value"),
])
def test_a_bad_option_is_named_with_its_cause(fairhaunt, argument, cause):
    assert fairhaunt("sim", argument, status=2).stderr == (
        f"fairhaunt: {cause}; see fairhaunt sim --help\n")
