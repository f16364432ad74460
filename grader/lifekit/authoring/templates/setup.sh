#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)

packages=(gcc libc6-dev valgrind check libseccomp-dev pkg-config python3-venv)
if grep -qx 'VERSION_ID="22.04"' /etc/os-release; then
    packages+=(gcc-12) # Its gcc 11 would grade a program with an unset variable differently.
fi
if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "${packages[@]}" 2>&1 | sort -u)" != installed ]; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install -y "${packages[@]}"
fi
python3 -m venv "$source/venv"
"$source/venv/bin/python" -m pip install --quiet -r "$source/requirements.txt"

# This builds the C parts now. The sandbox may be reported missing while the image is built.
cd "$source"
XDG_CACHE_HOME="$source/cache" venv/bin/python -m lifekit doctor --kit kit || true
