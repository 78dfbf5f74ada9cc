#!/usr/bin/env bash
# flags_1_2.sh FOLDER_OF_PROGRAMS
source "$(dirname "$0")/expect.sh"

roads='a b 1.5/b c 1/a c 9'
expect 0 'a/b/c/' "$roads" bfspath graph --directed --weighted --from a --to c
expect 0 'c/a/' "$roads" bfspath graph input --undirected --unweighted --from c --to a --print path
expect 0 '2/' "$roads" bfspath graph --directed --weighted --from a --to c --print length
expect 0 '2.5/' "$roads" bfspath graph --directed --weighted --from a --to c --print cost
expect 0 'b 0/c 1/' "$roads" bfspath graph --directed --weighted --from b --print distances
expect 1 'no path/' "$roads" bfspath graph --directed --weighted --from c --to a
expect 2 '' "$roads" bfspath graph --from a --to c
expect 0 'nodes 3/edges 1/components 2/diameter 1/' 'p sp 3 1/a 1 2 7' bfspath graph --print summary
expect 0 '2 0/1 1/' '%%MatrixMarket matrix coordinate pattern symmetric/2 2 1/2 1' bfspath graph --from 2
expect 0 'x, y/z/' 'source,target/"x, y",z' bfspath graph --directed --from 'x, y' --to z

expect 0 '4447.5/' '1 2.5 4445/inf 0 0' bfspath maze --format costs --to 0,2 --print cost
expect 0 '4/' '54,90,60/70,83,55' bfspath maze --open 54-83 --to 0,2 --print length
expect 0 '1/' 'A..BA' bfspath maze --print length
expect 0 'drr/' '####/#A##/#.../####' bfspath maze --print moves
expect 0 'r/' '```/AB/```' bfspath maze --print moves

# A robot's map, whose last cell is unknown space, where the build has the libraries to read one.
printf 'P5 3 1 255\n\376\376\315' >map.pgm
printf 'image: map.pgm\nnegate: 0\nfree_thresh: 0.196\noccupied_thresh: 0.65\n' >map.yaml
if ! bfspath maze map.yaml 2>&1 | grep -q 'this build reads no'; then
  expect 0 'r/' '' bfspath maze map.yaml --from 0,0 --to 0,1 --print moves
  expect 1 'no path/' '' bfspath maze map.yaml --from 0,0 --to 0,2
fi
