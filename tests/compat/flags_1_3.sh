#!/usr/bin/env bash
# flags_1_3.sh FOLDER_OF_PROGRAMS
set -eu
PATH=$1:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect CODE OUTPUT INPUT COMMAND...: with `/` for each line end.
expect() {
  local code=0 printed
  tr / '\n' <<<"$3" >input
  "${@:4}" <input >output 2>errors || code=$?
  printed=$(tr '\n' / <output)
  [[ $code == "$1" && $printed == $2 ]] || { echo "${*:4}: exit $code, '$printed'" && exit 1; }
}

graph=(bfspath graph --directed --from a)
expect 0 'a 0/b 2/' 'km,u,v/2,a,b' "${graph[@]}" --columns u,v,1
expect 0 'a 0/b 1/' 'Title/u v/a b' "${graph[@]}" --skip 1 --header
expect 0 'a 0/from 1/to 2/' 'from to/a from' "${graph[@]}" --no-header
expect 0 'a 0/#b 1/c 2/' 'a #b/#b c' "${graph[@]}" --no-comments
expect 0 'a 0/#b 1/' 'a #b/#b c' "${graph[@]}" --comments
