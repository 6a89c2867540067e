# Builds and runs the program in consumer/, which uses a deployed release as an embedder would.
# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
main=org.example.consumer.Main
french=org.example.consumer.FrenchGame

# build_consumer NAME ARGUMENT...: leaves its jar and all that it needs in $work/NAME/target/lib.
build_consumer() {
  [[ ! -d $work/$1 ]] || return 0
  copy_sources "$root/.ci/consumer" "$work/$1"
  if [[ $1 == jackson ]]; then
    cp "$work/$1/src/jackson/Json.java" "$work/$1/src/main/java/org/example/consumer"
    sed 's/^module .*/& requires com.fasterxml.jackson.databind;/' \
      "$root/.ci/consumer/src/main/java/module-info.java" >"$work/$1/src/main/java/module-info.java"
  fi
  build_outside "$work/$1" "${@:2}"
  cmp "$work/$1/target/lib/tilewright-core-$version.jar" \
    "$published/tilewright-core/$version/tilewright-core-$version.jar"
}

# play NAME ARGUMENT...: runs Java, and keeps what it prints in $work/NAME.txt.
play() {
  "$java" -Dslf4j.internal.verbosity=ERROR "${@:2}" | tee "$work/$1.txt"
}

# Keeps what the consumer prints on the class path, in class-path.txt and french.txt.
play_consumer() {
  build_consumer bundled
  play class-path -cp "$work/bundled/target/lib/*" $main bundled >/dev/null
  play french -cp "$work/bundled/target/lib/*" $french >/dev/null
}

# play_french ARGUMENT...: checks that the game prints the same when it is started in another way.
play_french() { play again "$@" | diff "$work/french.txt" -; }
