#!/usr/bin/env bash
# fuzz.sh BUILD [SECONDS [PARSER...]] fuzzes each PARSER for SECONDS, seeded with files that Celsmith has written.
# The corpus and every failing input are kept in BUILD/fuzz.
set -euo pipefail
build_directory=$(readlink -f "$1")
seconds=${2:-60}
parsers=("${@:3}")
((${#parsers[@]} > 0)) || parsers=(palette aseprite sheet look room ags project record check journal gltf tga fbx-shapes obj-text old-sheet)
fixture_directory=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../fixtures/version-1
celsmith=$build_directory/bin/celsmith

# write_seeds PARSER CORPUS_DIRECTORY creates seed inputs, mostly from the fixtures in the current directory.
write_seeds() {
  local format
  case $1 in
    palette)
      for format in hex gpl pal txt act ase json; do
        "$celsmith" palette convert game.hex -o "$2/seed.$format"
      done
      cp hero.aseprite "$2"
      ;;
    aseprite) cp ./*.aseprite "$2" ;;
    sheet) cp hero.json hero.lookup.json "$2" ;;
    look) cp ./*.look.json "$2" ;;
    room) cp ./*.room.json "$2" ;;
    ags) cp data.xml "$2" ;;
    project) cp game.celsmith "$2" ;;
    record) cp .celsmith-export.json "$2/seed" ;;
    journal) echo '[{"name": "a.png", "hash": "", "backup": ".a.celsmith-part"}]' >"$2/seed" ;;
    gltf) cp tent.gltf "$2" ;;
    tga) printf '\0\0\12\0\0\0\0\0\0\0\0\0\2\0\2\0\30\0\203\1\2\3' >"$2/seed" ;;
    fbx-shapes) printf 'Deformer: 1, "SubDeformer::a"\nDeformPercent: 50\nC: "OO",2,1\nC: "OO",1,3\n' >"$2/seed" ;;
    obj-text) printf 'v .5 0 0 1 1 1\nnewmtl a\nmap_Kd -s 2 2 -o 1 b\n' >"$2/seed" ;;
    old-sheet) cp hero.json "$2" ;;
    check) cp ./*.json "$2" ;;
  esac
}

# copy_third_party_seeds PARSER CORPUS_DIRECTORY adds files with features that Celsmith reads but never writes.
copy_third_party_seeds() {
  local -A patterns=([palette]='*/palettes/*' [aseprite]='*.ase*' [sheet]='*/sprites/*.json' [ags]='*.xml'
    [gltf]='*.gl[tb]*' [fbx-shapes]='*.fbx')
  [[ -z ${CELSMITH_TEST_DATA:-} || -z ${patterns[$1]:-} ]] ||
    find "$CELSMITH_TEST_DATA/" -type f -size -40k -path "${patterns[$1]}" -exec cp {} "$2" ';'
}

# fuzz_parser PARSER runs the fuzzer and returns 1 if it finds a failing input.
fuzz_parser() {
  local work_directory=$build_directory/fuzz/$1
  mkdir -p "$work_directory/corpus" "$work_directory/files"
  cp -r "$fixture_directory/." "$work_directory/files"
  cd "$work_directory/files"
  write_seeds "$1" "$work_directory/corpus"
  copy_third_party_seeds "$1" "$work_directory/corpus"
  if CELSMITH_PARSER=$1 "$build_directory/bin/fuzz-parsers" -max_total_time="$seconds" -timeout=20 \
    -rss_limit_mb=6000 -max_len=40000 -artifact_prefix="$work_directory/" "$work_directory/corpus" \
    >"$work_directory/log" 2>&1; then
    echo "$1: $(grep DONE "$work_directory/log")"
  else
    echo "$1: fuzzing failed; see $work_directory/log"
    return 1
  fi
}

status=0
running_count=0
for parser in "${parsers[@]}"; do
  fuzz_parser "$parser" &
  ((++running_count < $(nproc))) || { wait -n || status=1; running_count=$((running_count - 1)); }
done
for (( ; running_count > 0; running_count--)); do wait -n || status=1; done
exit $status
