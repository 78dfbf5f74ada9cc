#!/usr/bin/env bash
# flags_1_3.sh FOLDER_OF_PROGRAMS
source "$(dirname "$0")/expect.sh"

graph=(bfspath graph --directed --from a)
expect 0 'a 0/b 2/' 'km,u,v/2,a,b' "${graph[@]}" --columns u,v,1
expect 0 'a 0/b 1/' 'Title/u v/a b' "${graph[@]}" --skip 1 --header
expect 0 'a 0/from 1/to 2/' 'from to/a from' "${graph[@]}" --no-header
expect 0 'a 0/#b 1/c 2/' 'a #b/#b c' "${graph[@]}" --no-comments
expect 0 'a 0/#b 1/' 'a #b/#b c' "${graph[@]}" --comments
