#!/bin/sh
# Installs those of the named Debian packages that are missing. In 'a|b', a is preferred.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. Make sure that you have: $*" >&2
    exit 0
fi

is_installed() {
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

is_offered() {
    apt-cache policy "$1" | grep -q 'Candidate: [0-9]'
}

missing=
for choice in "$@"; do
    first=${choice%|*}
    if ! is_installed "$first" && { is_offered "$first" || ! is_installed "${choice#*|}"; }; then
        missing="$missing $choice"
    fi
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "About to install system packages with ${sudo:+sudo }apt-get:$missing"
$sudo apt-get update -qq
chosen=
for choice in $missing; do
    if is_offered "${choice%|*}"; then
        chosen="$chosen ${choice%|*}"
    else
        chosen="$chosen ${choice#*|}"
    fi
done
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $chosen
