# Names, unpacks and checks the files of a release, for the scripts that build, publish and download them.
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

# Returns whether the expat in an executable has the fix for CVE-2025-59375. The version does not tell,
# because Debian adds fixes to 2.5.0, but the fix has brought in the name of this variable.
has_fixed_expat() { grep -q EXPAT_MALLOC_DEBUG "$1"; }
