# What the scripts beside this file share. They build copies of the project in a temporary folder,
# so that they change nothing in the working tree and install nothing for the user.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

step() { printf '\n== %s\n' "$*"; }

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

# copy_sources FROM TO: a folder without what was built in it.
copy_sources() {
  mkdir -p "$2"
  tar -C "$1" --exclude=target --exclude=.git --exclude=node_modules -cf - . | tar -C "$2" -xf -
}

# A local repository that shares the user's downloads, but holds no copy of Tilewright.
link_repository() {
  local folder=. entry
  for left_out in io github tilewright; do
    mkdir -p "$work/m2/$folder"
    for entry in "${HOME:-}/.m2/repository/$folder"/*; do
      if [[ -d $entry && ${entry##*/} != "$left_out" ]]; then
        ln -s "$entry" "$work/m2/$folder/"
      fi
    done
    folder+=/$left_out
  done
}
link_repository

# quietly COMMAND...: shows what it printed only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 </dev/null || {
    cat "$work/log" >&2
    fail "this failed: $*"
  }
}

# maven FOLDER ARGUMENT...
maven() {
  (cd "$1" && quietly mvn --batch-mode --no-transfer-progress "-Dmaven.repo.local=$work/m2" "${@:2}")
}

# join_path SEPARATOR FILE...
join_path() {
  local IFS=$1
  echo "${*:2}"
}
