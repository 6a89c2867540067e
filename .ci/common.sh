# What the scripts beside this file share. They build copies of the project in a temporary folder,
# so that they change nothing in the working tree and install nothing for the user.
# shellcheck shell=bash
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
short_run=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dslf4j.internal.verbosity=ERROR)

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

# A script that another has called shares its folder, so that each tree is built only once.
if [[ -z ${TILEWRIGHT_CI_WORK-} ]]; then
  TILEWRIGHT_CI_WORK=$(mktemp -d)
  export TILEWRIGHT_CI_WORK
  trap 'rm -rf "$TILEWRIGHT_CI_WORK"' EXIT
fi
work=$TILEWRIGHT_CI_WORK
[[ -d $work/m2 ]] || link_repository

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

# build FOLDER: packages the command line and all that it uses, and gathers the jars in FOLDER/lib.
build() {
  maven "$1" -Dquick -Dmaven.test.skip --projects examples/cli --also-make \
    package dependency:copy-dependencies -DincludeScope=runtime "-DoutputDirectory=$1/lib"
}

# build_both COMMIT: builds that commit in the folder $old, and the working tree in $new.
build_both() {
  [[ $# == 1 ]] || fail "name the commit or tag to compare the working tree with"
  local commit
  commit=$(git -C "$root" rev-parse --verify --quiet "$1^{commit}") || fail "there is no commit $1"
  old=$work/$commit
  new=$work/project
  if [[ ! -d $old ]]; then
    mkdir "$old"
    git -C "$root" archive "$commit" | tar -C "$old" -xf -
    build "$old"
  fi
  if [[ ! -d $new ]]; then
    copy_sources "$root" "$new"
    build "$new"
  fi
}
