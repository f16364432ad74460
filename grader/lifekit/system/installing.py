"""The command that installs a tool on this very machine."""

import os
import shutil
import sys

_MANAGERS = {
    "apt": "sudo apt install",
    "dnf": "sudo dnf install",
    "pacman": "sudo pacman -S",
    "brew": "brew install",
}
# Each manager's packages, in that order. A Mac's compiler brings the tools that brew has none for.
_PACKAGES = {
    "gcc": ("gcc make", "gcc make", "gcc make", ""),
    "gcc 12": ("gcc-12", "", "gcc", ""),
    "gdb": ("gdb", "gdb", "gdb", ""),
    "llvm": ("llvm", "llvm", "llvm", ""),
    "sanitizers": ("libclang-rt-dev", "libasan libubsan compiler-rt", "compiler-rt", ""),
    "Valgrind": ("valgrind", "valgrind", "valgrind", ""),
    "Check": ("check pkg-config", "check-devel pkgconf", "check pkgconf", "check pkgconf"),
    "libseccomp": ("libseccomp-dev pkg-config", "libseccomp-devel pkgconf", "libseccomp", ""),
}
_ONLY_FOR_LINUX = ("Valgrind", "libseccomp")


def how_to_install(tool: str) -> str:
    on_mac = sys.platform == "darwin"
    path = f"{os.environ.get('PATH', '')}:{os.defpath}"
    for (manager, command), packages in zip(_MANAGERS.items(), _PACKAGES[tool], strict=True):
        if packages and on_mac == (manager == "brew") and shutil.which(manager, path=path):
            return f"{command.removeprefix('sudo ') if os.geteuid() == 0 else command} {packages}"
    if on_mac and tool in _ONLY_FOR_LINUX:
        return "there is none for a Mac"
    if on_mac and not _PACKAGES[tool][-1]:
        return "xcode-select --install"
    return f"install {tool} with your package manager"
