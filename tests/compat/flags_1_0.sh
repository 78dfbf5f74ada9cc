#!/usr/bin/env bash
# flags_1_0.sh FOLDER_OF_PROGRAMS
source "$(dirname "$0")/expect.sh"

expect 0 '0 0/1 0/1 1/' '2/0 1/0 0' maze_path
expect 0 '2/' '2/0 1/0 0' maze_distance
expect 0 '1 1/1 2/' '1 2/..' skates
expect 0 'r/' 1234567x8 eight_puzzle

expect 0 'bfspath *' '' bfspath --version
expect 0 '*generate*' '' bfspath --help
expect 0 '1 2/1 1/' '..' bfspath maze - --from 1,2 --to 1,1 --one-based --print path
expect 0 'r/' '..' bfspath maze input --print moves --diagonal no-corner
expect 0 '1/' '.#/..' bfspath maze --print length --diagonal one-corner
expect 0 'AoB/' '...' bfspath maze --print map --diagonal always --image out.png
test -s out.png
expect 1 'no path/' '.#.' bfspath maze
expect 2 '' '.?.' bfspath maze
printf 'type octile\nheight 2\nwidth 2\nmap\n..\n..\n' >a.map
expect 0 '1/' 'version 1/0 b.map 2 2 0 0 1 1 1' bfspath scen input --map a.map --diagonal always
expect 0 'l/' '1x2345' bfspath puzzle input --size 2x3 --goal x12345 --print moves
expect 1 '0/unsolvable/' '123x/213x' bfspath puzzle --print length
expect 0 '1 2/3 x//' 123x bfspath puzzle --print boards
expect 3 '' 8672543x1 bfspath puzzle --max-states 9
expect 0 '0 1/1 2/' '' bfspath layers 2x2 --threads 2 --max-depth 1
expect 0 '1 2/../' '' bfspath generate open 1x2
expect 0 '1 3/.#./' '' bfspath generate random 1x3 --seed 2 --walls 100
expect 0 '1 3/.../' '' bfspath generate maze 1x3
expect 0 '3 2/../#./../' '' bfspath generate serpentine 3x2
