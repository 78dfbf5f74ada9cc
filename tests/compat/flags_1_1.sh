#!/usr/bin/env bash
# flags_1_1.sh FOLDER_OF_PROGRAMS
source "$(dirname "$0")/expect.sh"

expect 0 '0 0/0 1/' '1 2/0 0' maze_path
expect 0 '1/' '0 0' maze_distance

expect 0 '2/' '@-/~!' bfspath maze --wall '~' --open - --start @ --goal '!' --print length
expect 0 '2/' '-1,-1,-1/7,8,9' bfspath maze --open=-1 --to 0,2 --print length
expect 0 '0 0/0 2/' '...' bfspath maze --print waypoints
expect 0 '1.5/' '../..' bfspath maze --diagonal always --diagonal-cost 1.5 --print cost
expect 0 '1.41421356/' '../..' bfspath maze --diagonal always --diagonal-cost sqrt2 --print cost
expect 1 'no path/' '.../.#.' bfspath maze --inflate 1
for format in 'matrix:0 0' 'list:[[0,0]]' 'characters:..' 'spaced:. .' 'costs:11' 'pbm:P1 2 1 00' \
  'rooms:+-+-+/|   |/+-+-+' 'moving-ai:type octile/height 1/width 2/map/..'; do
  expect 0 'r/' "${format#*:}" bfspath maze --format "${format%%:*}" --print moves
done
expect 0 'r/' 'P5 2 1 255/zz' bfspath maze --threshold 100 --no-crop --from 0,0 --to 0,1 --print moves

printf 'type octile\nheight 2\nwidth 2\nmap\n..\n..\n' >a.map
expect 0 '1 of 1 match/' '0 a.map 2 2 0 0 1 1 1.41421356' bfspath scen input --check
expect 0 '2/' '0 a.map 2 2 0 0 1 1 1' bfspath scen input --diagonal always --diagonal-cost 2

expect 0 'r/' '[1, 2, 0, 3]' bfspath puzzle --any
expect 0 '0/' '12x3' bfspath puzzle --goal snail --print length
expect 0 'l/' '1x23' bfspath puzzle --goal blank-first
expect 0 '0 1/1 2/' '' bfspath layers 2x2 --max-depth 1 --work-dir folder --memory 64M
