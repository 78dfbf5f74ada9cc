# Sourced by each flags_*.sh, whose argument is the folder of the programs.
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
