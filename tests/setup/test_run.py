"""./run on pretend machines, whose PATH holds stand-ins for the package managers and for CMake."""
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
REAL_TOOLS = ["bash", "env", "awk", "cat", "chmod", "dirname", "getconf", "mkdir", "realpath", "rm"]

STAND_INS = {
    "id": 'echo "$USER_ID"',
    "sudo": 'exec "$@"',
    "dpkg-query": """for package in "${@:4}"; do
                         [[ " $(cat "$HOME/absent") " == *" $package "* ]] ||
                             printf 'installed=%s ' "$package"
                     done""",
    "apt-get": """echo "apt is talking"; cat >/dev/null
                  [[ -z $APT_FAILS ]] || exit 100
                  [[ $1 != install ]] || rm "$HOME/absent" """,
    "cmake": """echo "cmake is talking"
                if [[ $1 == --build ]]; then
                    [[ -z $BUILD_FAILS ]] || exit 1
                    printf '#!/usr/bin/env bash\\ncat "$@"' >"$2/fairhaunt"
                    chmod +x "$2/fairhaunt"
                else
                    mkdir -p "$5"
                fi""",
    "ctest": "", "brew": "", "dnf": "", "pacman": "",
}


class Machine:
    def __init__(self, home):
        self.home = home
        self.checkout = home / "my checkout"
        shutil.copytree(ROOT / "tools", self.checkout / "tools")
        shutil.copy(ROOT / "run", self.checkout)
        (home / "bin").mkdir()
        for tool in REAL_TOOLS:
            (home / "bin" / tool).symlink_to(shutil.which(tool))
        self.provide("id", "sudo", "cmake", "ctest")

    def provide(self, *tools):
        for tool in tools:
            path = self.home / "bin" / tool
            path.write_text(f'#!/usr/bin/env bash\necho "{tool} $*" >>"$HOME/log"\n'
                            f"{STAND_INS[tool]}\n")
            path.chmod(0o755)

    def debian(self, absent=""):
        self.provide("apt-get", "dpkg-query")
        (self.home / "absent").write_text(absent)

    def run(self, *arguments, stdin="", status=0, **env):
        (self.home / "log").write_text("")
        done = subprocess.run([self.checkout / "run", *arguments], cwd=self.home, input=stdin,
                              env={"PATH": self.home / "bin", "HOME": self.home, "USER_ID": "0",
                                   **env}, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done

    def calls(self, start):
        return [line for line in (self.home / "log").read_text().splitlines()
                if line.startswith(start)]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_installs_only_what_the_game_lacks_and_says_so(machine):
    machine.debian(absent="cmake libjansson-dev libcmocka-dev")
    done = machine.run()
    assert "installing cmake libjansson-dev\n" in done.stderr
    assert machine.calls("apt-get install") == [
        "apt-get install -qq --no-install-recommends cmake libjansson-dev"]
    assert not machine.calls("sudo")


def test_uses_sudo_unless_root(machine):
    machine.debian(absent="cmake")
    machine.run(USER_ID="1000")
    assert len(machine.calls("sudo")) == len(machine.calls("apt-get")) == 2


def test_standard_input_and_output_belong_to_the_game(machine):
    machine.debian(absent="cmake")
    assert machine.run(stdin="north\n").stdout == "north\n"


def test_a_relative_path_is_the_callers(machine):
    machine.debian()
    (machine.home / "a level.txt").write_text("@>")
    assert machine.run("a level.txt").stdout == "@>"


def test_a_second_run_installs_nothing_and_says_nothing(machine):
    machine.debian(absent="cmake")
    machine.run()
    assert machine.run().stderr == ""
    assert not machine.calls("apt-get") and not machine.calls("cmake --log-level")


@pytest.mark.skipif(not shutil.which("flock"), reason="needs flock")
def test_two_in_one_pipeline_install_and_set_up_once(machine):
    machine.debian(absent="cmake")
    (machine.home / "bin" / "flock").symlink_to(shutil.which("flock"))
    subprocess.run([shutil.which("bash"), "-c", 'set -o pipefail; "$0" </dev/null | "$0"',
                    machine.checkout / "run"], check=True,
                   env={"PATH": machine.home / "bin", "HOME": machine.home, "USER_ID": "0"})
    assert len(machine.calls("apt-get install")) == len(machine.calls("cmake --log-level")) == 1


def test_a_moved_checkout_is_set_up_again(machine):
    machine.debian()
    machine.run()
    machine.checkout = machine.checkout.rename(machine.home / "moved")
    machine.run()
    assert machine.calls("cmake --log-level")


def test_a_failed_install_stops_with_the_command_to_try(machine):
    machine.debian(absent="cmake")
    assert "try: apt-get install cmake" in machine.run(status=1, APT_FAILS="1").stderr
    assert not machine.calls("cmake")


def test_a_failed_build_is_shown_and_starts_no_stale_game(machine):
    machine.debian()
    machine.run()
    done = machine.run(stdin="north\n", status=1, BUILD_FAILS="1")
    assert "cmake is talking" in done.stderr and done.stdout == ""


@pytest.mark.parametrize("manager, command, package", [
    ("brew", "brew install", "sdl2_ttf"),
    ("dnf", "sudo dnf install", "SDL2_ttf-devel"),
    ("pacman", "sudo pacman -S --needed", "sdl2_ttf"),
])
def test_without_apt_it_prints_the_matching_command(machine, manager, command, package):
    machine.provide(manager)
    hint = machine.run().stderr.splitlines()[0]
    assert command in hint and package in hint.split() and "-" not in hint.split()
    assert not machine.calls(manager)
    assert machine.run().stderr == ""


def test_tests_go_on_without_xvfb_except_in_ci(machine):
    machine.debian(absent="xvfb")
    assert "window tests will skip" in machine.run("test", APT_FAILS="1").stderr
    assert machine.calls("ctest")
    machine.run("test", status=1, APT_FAILS="1", CI="true")
    assert not machine.calls("ctest")


def test_cmake_alone_names_a_package_that_it_lacks(tmp_path):
    done = subprocess.run(["env", "PKG_CONFIG_PATH=", f"PKG_CONFIG_LIBDIR={tmp_path}", "cmake",
                           "-S", ROOT, "-B", tmp_path], capture_output=True, text=True)
    assert done.returncode != 0
    assert "'jansson'" in done.stdout + done.stderr
