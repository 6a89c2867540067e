# What the scripts beside this file share. They build copies of the project in a temporary folder,
# so that they change nothing in the working tree and install nothing for the user.
# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this file use its variables.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
short_run=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dslf4j.internal.verbosity=ERROR)
# The commit of each release, the latest first.
releases=(7c3889f a513469)
oldest_guava=31.1
package=(-Dquick -DskipTests package)
copy_needs=(dependency:copy-dependencies -DincludeScope=runtime)

step() { printf '\n== %s\n' "$*"; }

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

# install_packages PACKAGE...: from Debian. It needs root.
install_packages() {
  local apt=(apt-get --quiet --yes -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300)
  # One unreachable source fails the update, but the install may not need that source.
  "${apt[@]}" update || echo "apt-get update failed; trying the install all the same" >&2
  DEBIAN_FRONTEND=noninteractive "${apt[@]}" install --no-install-recommends "$@"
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
new=$work/project

# quietly COMMAND...: shows what it printed only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 </dev/null || {
    cat "$work/log" >&2
    fail "this failed: $*"
  }
}

# maven FOLDER ARGUMENT...
maven() {
  [[ -d $work/m2 ]] || link_repository
  (cd "$1" && quietly mvn --batch-mode --no-transfer-progress "-Dmaven.repo.local=$work/m2" "${@:2}")
}

# build TREE ARGUMENT...: packages it, and leaves each module's needs in its target/dependency.
build() {
  maven "$@" -Dmaven.test.skip "${package[@]}" "${copy_needs[@]}"
}

# Builds a copy of the working tree in the folder $new.
build_working_tree() {
  if [[ ! -d $new ]]; then
    copy_sources "$root" "$new"
    build "$new"
  fi
}

# Deploys the working tree as $version, to the folder $published of a temporary repository.
deploy_working_tree() {
  step "Deploying to a temporary repository"
  published=$work/repository/io/github/tilewright
  if [[ ! -d $published ]]; then
    [[ -d $new ]] || copy_sources "$root" "$new"
    # The owner's addresses go into the top POM just as the manual shows them.
    sed -n '/^<url>/,/^<\/developers>/p' "$root/docs/releasing.md" >"$work/addresses.xml"
    if ! grep -q '^  <scm' "$new/pom.xml"; then
      sed "/^  <description>/r $work/addresses.xml" "$root/pom.xml" >"$new/pom.xml"
    fi
    maven "$new" -Prelease -Dquick -Dmaven.test.skip -Dmaven.install.skip=true deploy \
      "${copy_needs[@]}" "-DaltDeploymentRepository=temporary::file://$work/repository"
  fi
  version=$(basename "$published"/tilewright-core/*/)
}

# build_outside FOLDER ARGUMENT...: packages somebody else's project against the deployed files.
build_outside() {
  rm -rf "$work/m2/io/github/tilewright"
  maven "$@" "-Dtilewright.version=$version" "-Dtilewright.repository=file://$work/repository" package
}

# first_match FILE PATTERN: waits a while for a server to write it to its log.
first_match() {
  for _ in {1..120}; do
    grep -s -o -m 1 -E "$2" "$1" && return
    sleep 0.5
  done
  cat "$1" >&2
  return 1
}

# build_both COMMIT: builds that commit in the folder $old, and the working tree in $new.
build_both() {
  [[ $# == 1 ]] || fail "name the commit or tag to compare the working tree with"
  local commit
  commit=$(git -C "$root" rev-parse --verify --quiet "$1^{commit}") || fail "there is no commit $1"
  old=$work/$commit
  if [[ ! -d $old ]]; then
    mkdir "$old"
    git -C "$root" archive "$commit" | tar -C "$old" -xf -
    build "$old" --also-make \
      --projects "$(library_modules "$old" | paste -s -d , -),examples/bots,examples/cli"
  fi
  build_working_tree
}

# library_modules TREE: the folders of the published jars, which are those that are Java modules.
library_modules() {
  (cd "$1" && find ./* -path '*/src/main/java/module-info.java') |
    sed 's#^\./##; s#/src/main/.*##' | grep -v '^examples/' | sort
}

# jar_of MODULE: its thin jar. Only that has a version in its name, and nothing after it.
jar_of() {
  find "$1/target" -maxdepth 1 -name 'tilewright-*-[0-9]*.jar' \
    ! -name '*-sources.jar' ! -name '*-javadoc.jar' ! -name '*-tests.jar' | grep . ||
    fail "$1 has no jar"
}

# class_path MODULE: its jar and all that it needs.
class_path() { echo "$(jar_of "$1"):$1/target/dependency/*"; }

# oldest_guava_jar FLAVOUR
oldest_guava_jar() {
  maven "$new" --non-recursive dependency:copy "-DoutputDirectory=$work" \
    "-Dartifact=com.google.guava:guava:$oldest_guava-$1"
  echo "$work/guava-$oldest_guava-$1.jar"
}
