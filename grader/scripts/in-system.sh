#!/bin/sh
# Runs a command on a minimal Debian or Ubuntu, which is made in .systems/SUITE on first use.
# Usage, as root and from the top of the project: in-system.sh SUITE COMMAND...
# The command starts in /lifekit, a copy of the project.
set -eu
suite=$1
shift
tree=$PWD/.systems/$suite

inside() {
    for file in /etc/hosts /etc/resolv.conf /etc/ssl/certs/ca-certificates.crt; do
        cp --remove-destination "$file" "$tree$file"
    done
    rm -rf "$tree/lifekit/grader"
    mkdir -p "$tree/lifekit"
    git ls-files -z | tar -c --null -T - | tar -x -C "$tree/lifekit"
    # The mounts are private, and go when the command ends.
    unshare --mount sh -ec '
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        exec chroot "$0" env -C /lifekit -u PYTHONPATH -u MAKEFLAGS -u MAKELEVEL -u CC \
            PATH=/lifekit/.venv/bin:/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG=C.UTF-8 "$@"
    ' "$tree" "$@"
}

make_tree() {
    rm -rf "$tree"
    mkdir -p "$tree"
    options='--variant=minbase --include=ca-certificates,make,python3'
    if [ "$suite" = stable ]; then
        base=stable
        debootstrap $options stable "$tree"
    else
        # Debian 12's debootstrap has no key for Ubuntu, and cannot read the lists of any release
        # after 26.04, which are therefore reached by an upgrade. One script serves every Ubuntu.
        sh "$0" stable sh grader/scripts/install-packages.sh ubuntu-archive-keyring
        key=$PWD/.systems/stable/usr/share/keyrings/ubuntu-archive-keyring.gpg
        [ "$suite" = jammy ] && base=jammy || base=resolute
        debootstrap $options --components=main,universe --keyring="$key" $base "$tree" '' gutsy
    fi
    sed -i "s/ $base / $suite /; p; s/ $suite / $suite-updates /" "$tree/etc/apt/sources.list"
    inside sh -ec 'apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get dist-upgrade -qq -y'
    touch "$tree/made"
}

[ -e "$tree/made" ] || make_tree >&2
inside "$@"
