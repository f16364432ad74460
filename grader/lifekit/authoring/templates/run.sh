#!/bin/sh
# Runs the checker beside this script. For a lab's machines: sudo sh run.sh --install /usr/local
set -eu
here=$(cd "$(dirname "$0")" && pwd)
# A lab's Python, with the packages that this handout needs and nothing of lifekit's.
shared="lifekit-python-$(cksum <"$here/requirements.txt" | cut -d' ' -f1)"

has() {
    command -v "$1" >/dev/null 2>&1
}

# Not through PYTHONPATH, which cannot hold a folder with a colon in its name.
start='import sys; sys.path.insert(0, sys.argv.pop(1)); import lifekit.__main__'
venv="$here/venv"
if [ "${1-}" = --install ]; then
    umask 022
    mkdir -p "${2:?Name a folder, such as /usr/local}/bin"
    prefix=$(cd "$2" && pwd)
    venv="$prefix/lib/$shared"
elif has "$shared"; then
    exec "$shared" -I -c "$start" "$here" "$@"
fi
python="$venv/bin/python"

# Only a command that this machine has.
how_to_get_python() {
    if has brew; then
        echo "Run: brew install python"
    elif has dnf; then
        echo "Run: sudo dnf install python3.12"
    elif has apt && ! has python3; then
        echo "Run: sudo apt install python3-venv"
    else
        echo "Install it from https://python.org/downloads"
    fi
}

find_python() {
    for name in python3 python3.14 python3.13 python3.12 python3.11 python3.10; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    echo "The checks need Python 3.10+. $(how_to_get_python)" >&2
    exit 2
}

# Handing in must not wait for a download. The Makefile lists the program's files in HAND_IN.
submit_unchecked() {
    set -- life.c
    for file in ${HAND_IN-$(ls ./*.[ch])}; do
        case " $* " in
        *" ${file#./} "*) ;;
        *) if [ -f "$file" ]; then set -- "$@" "${file#./}"; fi ;;
        esac
    done
    if [ -d tests ]; then set -- "$@" tests; fi
    if ! make -s life; then
        echo "The program does not compile, so no new submission.zip was written." >&2
        exit 1
    fi
    rm -f "$here/new.zip"
    if ! zip -qr "$here/new.zip" "$@" 2>/dev/null &&
        ! python3 -m zipfile -c "$here/new.zip" "$@" 2>/dev/null; then
        echo "Neither zip nor Python could write an archive here. Hand in $* instead." >&2
        exit 2
    fi
    mv "$here/new.zip" submission.zip
    echo "It compiles. The checks were not run, since make test has not set them up yet."
    echo "Wrote submission.zip with $*. Now hand that file in."
    exit 0
}

if [ ! -f "$venv/ready" ] || [ ! -x "$python" ]; then
    if [ "${1-}" = submit ]; then
        submit_unchecked
    fi
    base=$(find_python)
    echo "Setting up the checker. This happens once, and needs the network." >&2
    if ! "$base" -m venv --clear "$venv" >&2; then
        echo "Python could not make its environment." >&2
        if has apt; then
            echo "Run: sudo apt install python3-venv" >&2
        fi
        exit 2
    fi
    if ! "$python" -m pip install --quiet --disable-pip-version-check -r "$here/requirements.txt" >&2; then
        echo "The checker's packages could not be installed. Are you online? Then try again." >&2
        echo "make, make run and make submit work without them." >&2
        exit 2
    fi
    : >"$venv/ready"
fi
if [ "${1-}" = --install ]; then
    printf '#!/bin/sh\nexec '"'%s'"' "$@"\n' "$python" >"$prefix/bin/$shared"
    chmod 755 "$prefix/bin/$shared"
    echo "Installed. With $prefix/bin on the PATH, make test needs no download."
    exit 0
fi
exec "$python" -I -c "$start" "$here" "$@"
