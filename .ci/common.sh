# What the scripts in this folder share. They source it.
# shellcheck shell=bash
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
mkdir -p "$root/build"

# The oldest Python that the project supports.
python_version=3.11

# shellcheck disable=SC2034
{
    build_packages=(build-essential git)
    if [[ $(command -v python3 || echo /usr/bin/) == /usr/bin/* ]]; then
        build_packages+=(python3 python3-dev python3-venv)
    fi
    window_packages=(libegl1 libgl1 libgl1-mesa-dri libglu1-mesa libxrender1 openbox xvfb)
    windows_packages=(gcc-mingw-w64-x86-64-win32 wine wine64)
    arm_packages=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)
}

fail() {
    echo "$0: $1" >&2
    exit 2
}

# Shows a command's output only if it fails.
quietly() {
    local log status=0
    log=$(mktemp)
    "$@" >"$log" 2>&1 </dev/null || { status=$? && tail -n 60 "$log" >&2; }
    rm "$log"
    return $status
}

install_packages() {
    local states sudo=()
    states=$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u) || true
    [[ $states != installed ]] || return 0
    [[ $EUID == 0 ]] || sudo=(sudo)
    quietly "${sudo[@]}" apt-get update
    quietly "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 \
        install -y --no-install-recommends "$@"
}

# install_from_conda FOLDER ARGS...: once, and afresh if it was interrupted.
install_from_conda() {
    local folder=$1
    shift
    [[ ! -f $folder/installed ]] || return 0
    command -v micromamba >/dev/null || fail "this needs micromamba on the PATH, to install $*"
    rm -rf "$folder"
    MAMBA_ROOT_PREFIX=$root/build/conda quietly flock "$root/build/conda.lock" \
        micromamba create --yes --prefix "$folder" --channel conda-forge "$@"
    touch "$folder/installed"
}

# install_for PLATFORM FOLDER ARGS...: another system's wheels, again when pyproject.toml changes.
install_for() {
    local platform=$1 folder=$2
    shift 2
    [[ ! $folder/installed -nt $root/pyproject.toml ]] || return 0
    quietly "$root/.venv/bin/uv" pip install --python "$root/.venv/bin/python" --target "$folder" \
        --python-platform "$platform" --python-version $python_version --only-binary :all: \
        --link-mode copy --requirements "$root/pyproject.toml" "$@"
    touch "$folder/installed"
}

# cross_build PLATFORM FOLDER SUFFIX: installs the project, compiled by CC, CFLAGS and LDSHARED.
# The C is that of the native build, and only what has changed is compiled again.
cross_build() {
    local platform=$1 folder=$2 suffix=$3 file source
    mkdir -p "$folder"/hashigane{,_app,_charts}
    # Whatever has lost its source goes first.
    while IFS= read -r -d '' file; do
        source=${file/%"$suffix"/.pyx}
        [[ -f $root/engine/$source || -f $root/frontend/$source || -f $root/charts/$source ]] ||
            rm "$folder/$file"
    done < <(cd "$folder" && find hashigane{,_app,_charts} -type f ! -name '*.pyc' -print0)
    (
        cd "$root"
        export _PYTHON_HOST_PLATFORM=$platform SETUPTOOLS_EXT_SUFFIX=$suffix
        quietly .venv/bin/python setup.py build --build-lib "$folder"
    )
}
