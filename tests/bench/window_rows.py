"""The rows of the table that need the real program in a real window, and the lines under it.

    window_rows.py PROGRAM BARE_WINDOW
"""
import os
import platform
import re
import sys
import time
from pathlib import Path
from statistics import median

from display import private_display
from table import row

STARTS = 21
IDLE_SECONDS = 2
IDLE_SAMPLES = 3
CAVEAT = "libtcod also yields a path, where the exit check gives only a yes or no and a distance."


def start(display, command):
    """Milliseconds from starting the process until it has ended, and the most MiB that it held."""
    began = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, display.environment), 0)
    if status != 0:
        sys.exit(f"bench: {command[0]} failed")
    return (time.perf_counter() - began) * 1000, usage.ru_maxrss / 1024


def start_rows(display, program, bare_window):
    rounds = [(*start(display, display.game_command(program, "--frames", "1")),
               start(display, [bare_window])[0]) for _ in range(STARTS)]
    game, memory, bare = map(median, zip(*rounds))
    row("start to first frame", "1.6 times bare SDL", game <= 1.6 * bare,
        f"{game / bare:.2f} times: {game:.0f} ms, bare {bare:.0f} ms")
    row("memory at the first frame", "21 MiB", memory <= 21, f"{memory:.1f} MiB")


def seconds_worked(process):
    return sum(int(thread.read_text().split()[0])
               for thread in Path(f"/proc/{process}/task").glob("*/schedstat")) / 1e9


def idle_row(what, most_percent, process):
    shares = []
    time.sleep(IDLE_SECONDS)
    for _ in range(IDLE_SAMPLES):
        before = seconds_worked(process)
        time.sleep(IDLE_SECONDS)
        shares.append((seconds_worked(process) - before) / IDLE_SECONDS * 100)
    row(what, f"{most_percent}% of a core", median(shares) < most_percent, f"{median(shares):.2f}%")


def machine():
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    name = processor[1] if processor else platform.machine()
    return f"{os.cpu_count()} cores of {name}, {system}"


def main(program, bare_window):
    with private_display() as display:
        start_rows(display, program, bare_window)
        with display.playing(program, "--seed", "attic") as (process, _):
            display.press("space")
            idle_row("waiting for a key", 10, process)
            display.press("Escape")
            idle_row("paused", 1, process)
        with display.playing(program, "--seed", "attic") as (process, window):
            display.xdotool("windowunmap", "--sync", window)
            idle_row("minimised", 1, process)
    print(f"\n{CAVEAT}\n\nMeasured on {machine()}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
