"""What the zip holds, and what its programs tell Windows of themselves."""
import re
import subprocess

import pytest

SYSTEM_DLLS = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi",
               "shell32", "user32", "version", "winmm"}


@pytest.mark.parametrize("name, subsystem", [("fairhaunt.exe", "CUI"),
                                             ("Play Fairhaunt.exe", "GUI")])
def test_a_program_stands_alone_with_an_icon_a_version_and_a_manifest(bundle, fairhaunt, name,
                                                                      subsystem):
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", bundle / name],
                                      text=True)
    assert f"(Windows {subsystem})" in headers
    assert "kernel32" in (dlls := set(re.findall(r"dll name: (.*)\.dll", headers.lower())))
    assert dlls <= SYSTEM_DLLS

    resources = subprocess.check_output(["x86_64-w64-mingw32-windres", "-O", "rc", bundle / name],
                                        errors="replace")
    version = fairhaunt("--version").stdout.split()[1]
    assert f'"ProductVersion", "{version}"' in resources
    assert "group icon" in resources and b">PerMonitorV2<" in (bundle / name).read_bytes()


def test_each_library_has_its_licence(bundle):
    for library in "SDL", "SDL_image", "SDL_mixer", "SDL_ttf", "FreeType", "Jansson", "MinGW-w64":
        assert "Copyright" in (bundle / "licences" / library / "copyright").read_text()
    assert "The FreeType Project LICENSE" in (bundle / "licences/FreeType/FTL.TXT").read_text()
