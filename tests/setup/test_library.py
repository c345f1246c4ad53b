"""The techniques as a library of a C++ project."""
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs/examples/cpp"
PRIVATE = {"room_map_growth.h"}
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]

# Runs after the parent's project(), and again once its whole file has been read.
WATCH = """
function(write_settings file)
    foreach(name CMAKE_BUILD_TYPE CMAKE_PROJECT_NAME CMAKE_PROJECT_VERSION CMAKE_C_STANDARD
                 CMAKE_CXX_STANDARD CMAKE_CXX_FLAGS CMAKE_EXPORT_COMPILE_COMMANDS BUILD_SHARED_LIBS
                 CMAKE_POSITION_INDEPENDENT_CODE CMAKE_INSTALL_PREFIX CMAKE_MODULE_PATH)
        file(APPEND ${CMAKE_BINARY_DIR}/${file} "${name}=${${name}}\\n")
    endforeach()
endfunction()
write_settings(before.txt)
cmake_language(DEFER CALL write_settings after.txt)
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    with tarfile.open(folder / "fairhaunt.tar", "w") as archive:
        for part in "CMakeLists.txt", "src":
            archive.add(ROOT / part, f"fairhaunt/{part}")
    (folder / "watch.cmake").write_text(WATCH)
    build = folder / "build"
    subprocess.run(["cmake", "-S", EXAMPLE, "-B", build, "-G", "Ninja", "-Werror=dev",
                    f"-DFAIRHAUNT_URL={folder / 'fairhaunt.tar'}",
                    f"-DCMAKE_PROJECT_dungeon_INCLUDE={folder / 'watch.cmake'}",
                    f"-DCMAKE_CXX_FLAGS={' '.join(STRICT)}"], check=True)
    subprocess.run(["cmake", "--build", build], check=True)
    return build


def test_the_example_runs(built):
    printed = subprocess.check_output(built / "dungeon", text=True)
    assert printed == (EXAMPLE / "dungeon.txt").read_text()


def test_it_looks_for_no_other_library(built):
    cache = (built / "CMakeCache.txt").read_text().lower()
    assert [name for name in ("sdl", "jansson", "pkg_config") if name in cache] == []


def test_the_parents_settings_stay(built):
    before = (built / "before.txt").read_text()
    assert "CMAKE_PROJECT_NAME=dungeon\n" in before
    assert (built / "after.txt").read_text() == before


def test_the_parents_files_are_compiled_as_it_says(built):
    commands = subprocess.check_output(["ninja", "-C", built, "-t", "commands"], text=True)
    own = next(line for line in commands.splitlines() if line.endswith("dungeon.cpp"))
    flags = [word for word in own.split() if word.startswith(("-W", "-D", "-O", "-f"))]
    assert flags == STRICT


@pytest.mark.parametrize("standard", ["c++11", "c++20"])
def test_every_header_is_standard_cpp_with_c_linkage(standard):
    headers = [header for folder in ("base", "techniques")
               for header in sorted(ROOT.glob(f"src/{folder}/*.h")) if header.name not in PRIVATE]
    text = "".join(f'#include "{header}"\n' for header in headers)
    subprocess.run(["c++", f"-std={standard}", *STRICT, "-fsyntax-only", "-I", ROOT / "src",
                    "-xc++", "-"], input=text, text=True, check=True)
    assert [header.name for header in headers if header.with_suffix(".c").exists()
            and "C_LINKAGE_BEGIN" not in header.read_text()] == []
