# What .ci/run and .ci/release share. Both need Debian 12 for x86-64 and micromamba, and install the rest.
# Each defines its checks as functions called check_NAME, starts them with `start`, and ends with `finish`.

source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"
cd "$root"
tools=$root/build-tools

stage() { printf '\n== %s (at %d s)\n' "$1" $SECONDS; }

# Installs the linters and Python's packages into $tools. Debian 12 lacks them, or has old versions.
# ruff's version is pinned, because its default rules change.
install_tools() {
  install_conda_packages "$tools" ruff=0.16 actionlint shellcheck python=3.12 pip python-build scikit-build-core \
    'nanobind<3' numpy pandas pyarrow pytest mypy
}

# Configures build-NAME, with warnings as errors. Reading headers is slow, so a target is one batch.
configure_variant() {
  local folder=build-$1
  shift
  cmake -S . -B "$folder" -G Ninja -DSUDOKU_BUILD_TESTS=ON -DSUDOKU_WARNINGS_AS_ERRORS=ON \
    -DFETCHCONTENT_FULLY_DISCONNECTED=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O1 \
    -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "$@" >/dev/null
}

# Usage: build_variant NAME TARGETS [CMAKE_OPTION...]
build_variant() {
  local name=$1 targets=$2
  shift 2
  configure_variant "$name" "$@"
  cmake --build "build-$name" --parallel "$jobs" --target $targets -- --quiet
}

# Each check leaves a core idle at times, so they run side by side, each with a log of its own.
logs=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -r "$logs"' EXIT
started=()

# Starts check_NAME in the background.
start() {
  ("check_$1"; stage "passed: $1") >"$logs/$1" 2>&1 &
  started+=("$1:$!")
}

# Waits for the checks, shows their logs, and fails if any of them has.
finish() {
  local failed=() job
  for job in "${started[@]}"; do
    wait "${job#*:}" || failed+=("${job%:*}")
    cat "$logs/${job%:*}"
  done
  [ ${#failed[@]} = 0 ] || { stage "FAILED: ${failed[*]}"; exit 1; }
  stage "passed"
}
