#!/bin/bash
# Installs, upgrades or removes Pitboss on Raspberry Pi OS. docs/install.md says what goes where.
set -euo pipefail
umask 022

usage="Usage: sudo systemd/install.sh [OPTION...]

  --table NAME|FILE   the table profile; without it, the installed one is kept, or starter is used
  --add-game SOURCE   add a game's package from a folder, a wheel or a URL; upgrades keep it
  --remove-game NAME  take an added game away again; its stored games stay
  --leave-network     never touch Wi-Fi: no hotspot, and none in Settings; upgrades keep this choice
  --manage-network    take that back
  --uninstall         remove everything but the stored games, the tags and the profile
  --dry-run           say what would be done, and do nothing
  --root DIR          install under DIR, and leave this machine's packages and services alone"

here=$(dirname "$(realpath "$0")")
project=$(dirname "$here")
root='' table='' dry_run=false task=install_all unfinished='' advice='' network=''
games_to_add=() games_to_remove=()

PACKAGES=(python3-venv python3-lgpio python3-spidev python3-pil avahi-daemon)
declare -A FILES=(
    [pitboss.service]=/etc/systemd/system/pitboss.service
    [pitboss-power-off.path]=/etc/systemd/system/pitboss-power-off.path
    [pitboss-power-off.service]=/etc/systemd/system/pitboss-power-off.service
    [pitboss-boot-file.service]=/etc/systemd/system/pitboss-boot-file.service
    [70-pitboss.rules]=/etc/udev/rules.d/70-pitboss.rules
    [avahi.xml]=/etc/avahi/services/pitboss.service
    [sysusers.conf]=/etc/sysusers.d/pitboss.conf
    [pitboss.sh]=/usr/local/bin/pitboss
)
NETWORK_PACKAGES=(dnsmasq-base iw)
declare -A NETWORK_FILES=(
    [pitboss-network.socket]=/etc/systemd/system/pitboss-network.socket
    [pitboss-network.service]=/etc/systemd/system/pitboss-network.service
    [with-network.conf]=/etc/systemd/system/pitboss.service.d/with-network.conf
    [no-power-saving.conf]=/etc/NetworkManager/conf.d/pitboss.conf
    [brcmfmac.conf]=/etc/modprobe.d/pitboss-brcmfmac.conf
)
BEGIN='# Pitboss begins. Its installer rewrites these lines, so add yours elsewhere.'
END='# Pitboss ends'

fail() {
    echo "install.sh: $*" >&2
    exit 1
}

# Every change goes through one of these two.
run() {
    if $dry_run; then echo "would run: $*"; else "$@"; fi
}

on_machine() {
    if [[ -n $root ]]; then echo "skipped under --root: $*"; else run "$@"; fi
}

read_arguments() {
    while (($#)); do
        case $1 in
            --table | --root | --add-game | --remove-game)
                [[ -n ${2:-} ]] || fail "$1 needs a value"
                case $1 in
                    --table) table=$2 ;;
                    --root) root=$(realpath -m -- "$2") ;;
                    --add-game) games_to_add+=("$2") ;;
                    --remove-game) games_to_remove+=("$2") ;;
                esac
                shift
                ;;
            --leave-network) network=leave ;;
            --manage-network) network=manage ;;
            --uninstall) task=uninstall_all ;;
            --dry-run) dry_run=true ;;
            -h | --help) echo "$usage" && exit ;;
            *) fail "there is no option $1. See --help" ;;
        esac
        shift
    done
    root=${root%/}
    boot_config=$root/boot/firmware/config.txt
    profile=$root/etc/pitboss/table.toml
    profile_name=$root/etc/pitboss/table.name
    leave_network=$root/etc/pitboss/leave-network
    opt=$root/opt/pitboss
    [[ -f $boot_config ]] || fail "$boot_config is missing. This is for Raspberry Pi OS, Bookworm or later"
    [[ -n $root || $EUID == 0 ]] || $dry_run || fail "run it with sudo"
}

choose_profile() {
    if [[ -z $table && -f $profile ]]; then
        chosen=$profile
    elif [[ -f $project/hardware/profiles/${table:=starter}.toml ]]; then
        chosen=$project/hardware/profiles/$table.toml
    elif [[ -f $table ]]; then
        chosen=$(realpath -- "$table")
    else
        fail "there is no profile \"$table\". Give a file, or a name from hardware/profiles"
    fi
}

# Checks the chosen profile with the project's own reader, which needs only the standard library.
read_i2c_speed() {
    python3 -I -B - "$project" "$chosen" <<'PYTHON'
import sys
sys.path.insert(0, sys.argv[1])
from engine import PitbossError
from hardware.profile_file import load_profile
try:
    print(load_profile(sys.argv[2]).i2c_hz)
except PitbossError as error:
    sys.exit(f"install.sh: {error}")
PYTHON
}

# A profile that was chosen in Settings outlasts an upgrade, but not a --table.
set_owners_profile_aside() {
    local folder=$root/var/lib/pitboss/profile
    if [[ -n $table && -d $folder ]]; then
        run mv --no-target-directory --backup=numbered "$folder" "$folder.earlier"
    fi
}

# Every profile is installed as table.toml, so the name that it had is kept beside it.
keep_profile_name() {
    local shipped description
    if [[ ! $chosen -ef $profile ]]; then
        run install -D -m 644 /dev/stdin "$profile_name" <<<"$(basename "$chosen" .toml)"
    elif [[ ! -f $profile_name ]] && description=$(grep -m 1 '^description' "$profile" | tr -d '\r'); then
        # An earlier installer kept no name. A shipped profile is still known by its description.
        if shipped=$(grep -lF -- "$description" "$project"/hardware/profiles/*.toml | head -n 1); then
            run install -m 644 /dev/stdin "$profile_name" <<<"$(basename "$shipped" .toml)"
        fi
    fi
}

# What builds Pitboss goes into the venv too, which saves a small Pi from setting up a second one for the build.
dependencies() {
    python3 -I - "$project/pyproject.toml" <<'PYTHON'
import sys, tomllib
with open(sys.argv[1], "rb") as file:
    settings = tomllib.load(file)
print(*settings["project"]["dependencies"], *settings["build-system"]["requires"], sep="\n")
PYTHON
}

# Added games are wheels in the venv's folder `games`, which each venv hands on to the next.
gather_games() {
    local game
    run mkdir "$venv/games"
    if [[ -d $opt/venv/games ]]; then run cp -R "$opt/venv/games" "$venv"; fi
    for game in "${games_to_remove[@]}"; do
        run python3 -I "$here/game_packages.py" remove "$venv/games" "$game"
    done
    for game in "${games_to_add[@]}"; do
        run "$venv/bin/python" -I "$here/game_packages.py" add "$venv/games" "$game"
    done
}

install_packages() {
    local all reader others games
    # The newest version of a library may have no wheel yet, and a Pi may have no compiler.
    local pip=("$venv/bin/python" -I -m pip install --disable-pip-version-check --quiet --prefer-binary)
    all=$(dependencies && python3 -I "$here/game_packages.py" requirements "$venv/games")
    reader=$(grep -m 1 '^mfrc522' <<<"$all")
    mapfile -t others < <(grep -vE '^(mfrc522|rpi-lgpio)' <<<"$all")
    mapfile -t games < <(find "$venv/games" -name '*.whl' 2>/dev/null)

    advice=' Is the Pi online?'
    if ((${#games[@]})); then advice+=' If an added game is the cause, take it away with --remove-game.'; fi
    run "${pip[@]}" "${others[@]}"
    # mfrc522 asks for RPi.GPIO, which fails on a Pi 5. rpi-lgpio takes its place, ahead of any copy in the system.
    run "${pip[@]}" --no-build-isolation --no-deps --ignore-installed "$reader" rpi-lgpio "$venv/source" "${games[@]}"
    advice=''
}

# Builds beside the venv in use, so that a failed upgrade leaves a working table.
build_venv() {
    if [[ $(readlink "$opt/venv") == a ]]; then slot=b spare=a; else slot=a spare=b; fi
    venv=$opt/$slot
    unfinished=$venv
    run rm -rf "$venv"
    # pip builds in the source folder, and should leave nothing of root's in yours.
    run python3 -I "$here/package_files.py" copy "$project" "$venv/source"
    # lgpio and spidev come from the system's packages, so nothing is compiled.
    run python3 -m venv --system-site-packages "$venv"
    gather_games
    install_packages
    run "$venv/bin/python" -I "$here/package_files.py" check "$venv/source"
    run rm -rf "$venv/source"
    run "$venv/bin/python" -I "$here/game_packages.py" check "$venv/games"
    run "$venv/bin/pitboss" check "$chosen"
    unfinished=''
}

# Replaces our lines in config.txt with those given. It is renamed into place, since a torn one may not boot.
set_boot_lines() {
    {
        awk -v begin="$BEGIN" -v end="$END" '
            index($0, begin) == 1 { printf "%s", held; held = ""; inside = 1 }
            inside { held = held $0 "\n" } !inside { print }
            inside && index($0, end) == 1 { inside = 0; held = "" }
            END { printf "%s", held }' "$boot_config"
        if (($#)); then printf '%s\n' "$BEGIN" "$@" "$END"; fi
    } >"$boot_config.new"
    if cmp -s "$boot_config" "$boot_config.new"; then
        rm "$boot_config.new"
    else
        sync "$boot_config.new"
        mv "$boot_config.new" "$boot_config"
        next="Restart the Pi to switch its buses on (sudo reboot). Then run: pitboss doctor"
    fi
}

choose_network() {
    if [[ -z $network && -f $leave_network ]]; then
        network=leave
    elif [[ $network != leave && -z $root ]] && ! command -v nmcli >/dev/null; then
        echo "There is no NetworkManager here, so the table will leave the network alone."
        network=none
    elif [[ $network != leave ]]; then
        network=manage
        PACKAGES+=("${NETWORK_PACKAGES[@]}")
    fi
}

# Networks that were joined from Settings stay with NetworkManager, since somebody may be logged in over one.
remove_network_helper() {
    local path
    if [[ -f $root${NETWORK_FILES[pitboss-network.socket]} ]]; then
        on_machine systemctl stop pitboss-network.socket pitboss-network.service
    fi
    for path in "${NETWORK_FILES[@]}" /opt/pitboss/helper; do
        run rm -rf "$root$path"
    done
    # The folder stays if the owner has settings of their own in it.
    path=$root$(dirname "${NETWORK_FILES[with-network.conf]}")
    if [[ -d $path ]]; then
        run rmdir --ignore-fail-on-non-empty "$path"
    fi
}

# The helper runs as root, so it gets a folder of its own, apart from the libraries and from added games.
set_up_network() {
    local name
    remove_network_helper
    run rm -f "$leave_network"
    if [[ $network == leave ]]; then
        run install -D -m 644 /dev/null "$leave_network"
    elif [[ $network == manage ]]; then
        run install -D -m 644 -t "$opt/helper/network_helper" "$project"/controller/network/helper/*.py
        for name in "${!NETWORK_FILES[@]}"; do
            run install -D -m 644 "$here/$name" "$root${NETWORK_FILES[$name]}"
        done
    fi
}

install_all() {
    local speed name mode
    next="Test the table with: pitboss doctor"
    choose_profile
    speed=$(read_i2c_speed)
    choose_network

    echo "Installing packages. This can take several minutes."
    on_machine apt-get update
    on_machine apt-get install --yes --no-install-recommends "${PACKAGES[@]}"
    build_venv

    echo "Setting up the service."
    # From here on, a dropped connection or Ctrl-C would leave the table half changed, or stopped.
    trap '' HUP INT
    for name in "${!FILES[@]}"; do
        if [[ $name == *.sh ]]; then mode=755; else mode=644; fi
        run install -D -m "$mode" "$here/$name" "$root${FILES[$name]}"
    done
    run systemd-sysusers --root="$root/" pitboss.conf
    run mkdir -p "$root/var/lib/pitboss"
    run chmod 750 "$root/var/lib/pitboss"
    on_machine chown pitboss: /var/lib/pitboss
    set_up_network
    keep_profile_name
    set_owners_profile_aside
    if ! cmp -s "$chosen" "$profile"; then
        run install -D -m 644 --backup=numbered "$chosen" "$profile"
    fi
    run set_boot_lines '[all]' dtparam=spi=on dtparam=i2c_arm=on "dtparam=i2c_arm_baudrate=$speed"
    run install -D -m 644 /dev/stdin "$root/etc/modules-load.d/pitboss.conf" <<<i2c-dev

    on_machine udevadm control --reload
    on_machine udevadm trigger --subsystem-match={spidev,i2c-dev,gpio,tty}
    on_machine systemctl daemon-reload
    on_machine systemctl stop pitboss.service
    run ln -sfn "$slot" "$opt/venv"
    run rm -rf "${opt:?}/$spare"
    on_machine sync
    # While scripts/image runs this, systemd is not running, and can enable a service but not start it.
    on_machine systemctl enable pitboss.service
    on_machine systemctl start pitboss.service ||
        fail "the table is installed, but did not start. See why with: journalctl -u pitboss -e"
    $dry_run || echo "Installed. $next"
}

uninstall_all() {
    local path
    if [[ -f $root${FILES[pitboss.service]} ]]; then
        on_machine systemctl disable --now pitboss.service
        on_machine systemctl stop pitboss-power-off.path
    fi
    if [[ -f $root${FILES[pitboss-boot-file.service]} ]]; then
        on_machine systemctl stop pitboss-boot-file.service
    fi
    remove_network_helper
    run rm -rf "$leave_network" "$root/var/lib/pitboss-network"
    for path in "${FILES[@]}" /etc/modules-load.d/pitboss.conf \
        /etc/pitboss/{table.name,owner-code,language,boot-file.json} /opt/pitboss /var/cache/pitboss; do
        run rm -rf "$root$path"
    done
    run set_boot_lines
    on_machine systemctl daemon-reload
    $dry_run || echo "Removed. Games and tags are still in $root/var/lib/pitboss, and the profile in $profile."
}

clean_up() {
    if [[ -n $unfinished ]]; then
        run rm -rf "$unfinished"
        echo "install.sh: the step above failed, and the table was left as it was.$advice" >&2
    fi
}

trap clean_up EXIT
read_arguments "$@"
"$task"
