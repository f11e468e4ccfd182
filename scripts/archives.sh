# Names and unpacks the archives of a release, for the scripts that build, publish and download them.
# They source this file after setup.sh.

all_targets=(linux-x86_64 linux-aarch64 macos-x86_64 macos-aarch64 windows-x86_64)

archive_name() {
  case $1 in
    windows-*) echo "sudoku-$version-$1.zip" ;;
    *) echo "sudoku-$version-$1.tar.gz" ;;
  esac
}

# Prints the target whose executable runs on this system.
this_target() {
  local processor
  processor=$(uname -m | sed 's/arm64/aarch64/')
  if is_windows; then
    echo windows-x86_64  # Windows on Arm runs it too.
  elif [[ $OSTYPE == darwin* ]]; then
    echo "macos-$processor"
  else
    echo "$(uname -s | tr '[:upper:]' '[:lower:]')-$processor"
  fi
}

# Usage: unpack_archive ARCHIVE FOLDER
unpack_archive() {
  case $1 in
    *.zip) unzip -q "$1" -d "$2" ;;
    *) tar -xzf - -C "$2" <"$1" ;;
  esac
}
