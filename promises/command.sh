#!/usr/bin/env bash
# A script written against the command of 884d8df. Usage: command.sh PENCILMARK
# shellcheck disable=SC2016 # A `$` in single quotes is jq's.
set -euo pipefail
program=$(realpath "$1")
records=$(realpath "$(dirname "$0")/stored/records.jsonl")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

checks=0 failures=0

# run CODE ARGUMENT...: leaves the output in the file `out`, and is true if the exit code is CODE.
run() {
  local code=0
  "$program" "${@:2}" >out 2>err || code=$?
  checks=$((checks + 1))
  [ "$code" = "$1" ]
}

broken() {
  failures=$((failures + 1))
  printf 'broken promise on line %s: pencilmark %s\n' "${BASH_LINENO[1]}" "$*"
  head -c 600 out err
}

# text CODE PATTERN ARGUMENT...: the whole output matches the shell pattern.
text() {
  # shellcheck disable=SC2053 # It is a pattern.
  { run "$1" "${@:3}" && [[ $(<out) == $2 ]]; } || broken "${@:3}"
}

# json CODE TEST ARGUMENT...: the jq expression is true of the list of results.
json() {
  local words='
    def has_types($types): . as $it | all($types | to_entries[]; ($it[.key] | type) == .value);
    def is_rated: has_types({rating: "number", level: "string", hardest: "string", effort: "number"});
    def is_step: has_types({technique: "string", title: "string", rating: "number", text: "string",
                            place: "array", remove: "array", premises: "object"});
    def is($fields): length == 1 and (.[0] | . + $fields == .);
    def each(test): length > 0 and all(.[]; test);
    def solution: [[2,1,4,3],[4,3,1,2],[3,4,2,1],[1,2,3,4]];'
  { run "$1" "${@:3}" --to json && jq -es --slurpfile stored "$records" "$words $2" out >/dev/null; } ||
    broken "${@:3}"
}

sudoku=.1.....23.....3. solution=2143431234211234 empty=................ clash=1..1............
towers='2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1' hitori='1 1 1 4 / 1 4 2 3 / 3 3 2 1 / 4 2 1 3' loose='1 2 / 2 1'
endless=$(printf '%081d' 0)
head -1 "$records" >hard.json

# Input, and the options of every verb.
mkdir folder && echo "$sudoku" >folder/a.txt && echo "$clash" >folder/b.txt
text 1 $'unique\nnone' check folder
text 0 unique check <folder/a.txt
text 0 unique validate - <folder/a.txt
text 0 unique check "$sudoku" --threads 2 --simd baseline --timeout 600 --kind sudoku
text 0 unique check "$sudoku" --simd auto
text 1 multiple check "$loose" --kind hitori --to line
text 0 unique check "$loose" --kind hitori --no-spare-shading --to line
text 2 unique check "$sudoku" absent.txt
text 2 '' check "$sudoku" --no-such-option
text 2 '' check "$sudoku" --threads 0
text 0 '' solve "$sudoku" -o answer.csv
text 0 correct check "$sudoku" --answer answer.csv
text 0 '' convert "$sudoku" --output puzzle.json.gz
json 0 'is({solution: solution})' solve puzzle.json.gz
json 2 '.[0].status == "unique" and (.[1] | .id == 2 and .status == "invalid" and (.reason | length) > 0)' \
  solve <<<$'{"kind":"hitori","grid":[[1,1],[1,2]],"note":"ignored"}\n{"id":2,"kind":"hitori"}'
json 2 'is({status: "invalid"})' solve <<<'{"kind":"sudoku","givens":[[1]],"no_such_rule":true}'

# Stored records open whole.
json 0 '[.[] | {id, solution}] == [$stored[] | {id, solution}] and each(.status == "unique")' solve "$records"
json 0 '. == ($stored | map(del(.solution, .rating, .level, .hardest, .effort)))' convert "$records"

# solve and check
text 0 "$solution" solve "$sudoku" --search
text 0 '???????????????? multiple' solve "$empty" --to line
text 1 none solve "$clash"
text 0 1342421334212134 solve "$towers" --to line
text 0 1010000010100001 solve "$hitori" --to line
text 0 'unique*2*1*4*3*' solve "$sudoku" --to text
text 0 $'id,status,solution,other,reason\n'",unique,$solution,," solve "$sudoku" --to csv
json 0 'is({status: "unique", solution: solution})' solve "$sudoku"
json 0 'is({status: "solved", solution: solution})' solve "$sudoku" --any
json 0 'is({status: "unique", solution: solution})' solve "$sudoku" --logic-only
json 0 'each(.solution == solution and is_rated and (.steps | each(is_step)))' solve "$sudoku" --explain
json 1 'each(.status == "stalled" and (.board | length) == 9 and (.candidates[0][0] | type) == "array")' \
  solve hard.json --logic-only
json 1 'each(.status == "multiple" and (.other | length) == 4 and .other != .solution)' check "$empty"
json 1 'each(.status == "none" and has_types({reason: "string"})
  and (.violations | is({rule: "repeat", cells: [[1,1],[1,4]]}) and each(has_types({text: "string"}))))' check "$clash"
json 0 'is({status: "correct"})' check "$sudoku" --answer "$solution"
json 1 'is({status: "incomplete", blanks: [[4,4]]})' check "$sudoku" --answer 214343123421123.
json 1 'each(.status == "wrong" and has_types({reason: "string", violations: "array"}))' \
  check "$sudoku" --answer 2143431234211233

# count and inspect
text 0 288 count "$empty" --limit 0
text 0 5+ count "$empty" --limit 5
text 0 "$solution" count "$sudoku" --list
text 0 $'id,status,count,exact,reason\n,multiple,288,true,' count "$empty" --to csv
json 0 'is({status: "unique", count: 1, exact: true, solutions: [solution]})' count "$sudoku" --list
json 1 'is({status: "unknown", exact: false})' count "$endless" --limit 0 --timeout 0.05
json 0 'is({status: "unique", kind: "sudoku", rows: 4, columns: 4, clue_count: 5, symmetry: [], redundant: [[1,1]],
  exact: true, puzzle: {kind: "sudoku", size: 4, givens: [[2,1,0,0],[0,0,0,2],[3,0,0,0],[0,0,3,0]]}})' \
  inspect 21.....23.....3.
text 0 'sudoku 4x4 unique clues=4 symmetry=rot180,rot90 redundant=0' inspect "$sudoku" --to line
text 0 $'id,status,kind,rows,columns,clue_count,symmetry,redundant,exact,reason\n*' inspect "$sudoku" --to csv

# rate, explain and hint
json 0 'each(.status == "unique" and is_rated and .level == "easy")' rate "$sudoku"
json 1 'is({status: "multiple"})' rate "$empty"
text 0 '[0-9].[0-9] easy *-* [0-9]*' rate "$sudoku" --to line
text 0 $'id,status,rating,level,hardest,effort,reason\n*' rate "$sudoku" --to csv
json 0 'each(is_rated and (.steps | each(is_step))) and map(.solution) == ($stored | map(.solution))
  and ([.[].steps[].premises | keys[]]
    | contains(["houses", "covers", "cells", "candidates", "clues", "wall", "chains"]))
  and ([.[].steps[].premises.chains[]?[]]
    | each(has_types({candidate: "array", holds: "boolean", from: "array", cause: "string"}))
      and any(.cause == "assumed") and any(.cause == "cell")
      and any(.cause == "house" and .house[1] > 0) and any(.cause == "step" and .step.technique))' \
  explain "$records"
text 0 '*\[[1-4]\]*' explain "$sudoku" --boards --to text
text 0 $'id,status,rating,level,hardest,effort,steps,reason\n*' explain "$sudoku" --to csv
json 0 'each(has_types({text: "string", look: "array"}) and (.step | is_step and .place == []))' hint "$sudoku"
json 0 'each(.step == null and (.look | length) > 0)' hint "$sudoku" --stage where
json 0 'each(.step.place == [[4,4,4]])' hint "$sudoku" --reveal --progress 214343123421123.
json 0 'each(.step.place == [[4,4,4]])' hint "$sudoku" --stage move --progress 214343123421123.
json 0 'is({mistakes: [[1,1]]})' hint "$sudoku" --progress 41.....23.....3.
text 0 $'id,status,text,reason\n*' hint "$sudoku" --to csv

# generate
json 0 'map(.id) == [5, 6] and each(.kind == "sudoku" and .size == 9 and .level == "medium" and is_rated
  and (.solution | length) == 9)' generate sudoku --seed 1 --start 5 --count 2 --level medium
json 0 'each(.rating >= 2 and .rating <= 3)' generate sudoku --seed 1 --rating 2.0-3.0
json 0 'is({hardest: "x-wing"})' generate sudoku --seed 1 --technique x-wing
json 0 'is({size: 6, box: [3,2], diagonal: true})' generate sudoku --seed 1 --size 6 --box 3x2 --diagonal
json 0 'each((.regions | length) == 5)' generate sudoku --seed 1 --size 5 --jigsaw
json 0 'length > 0 and length < 200' generate sudoku --seed 1 --size 4 --count 200 --distinct
text 0 '.[1-4].....[1-4][1-4].....[1-4].' generate sudoku --seed 1 --size 4 --pattern "$sudoku" --to line
for symmetry in none rot180 rot90 mirror diagonal; do
  json 0 'is({size: 4})' generate sudoku --size 4 --symmetry "$symmetry" --seed 1
done
json 0 'each([.clues[][]] | length == 16 and min > 0)' generate skyscrapers --size 4 --clues all --seed 1
json 0 'is({kind: "skyscrapers", size: 6})' generate skyscrapers --clues fewest
json 0 'is({kind: "hitori", size: [5,7]})' generate hitori --size 5x7 --seed 1
text 0 $'id,kind,puzzle,solution,rating,level,hardest,effort\n0,hitori,*' generate hitori --seed 1 --to csv
text 1 '' generate sudoku --size 4 --level expert --seed 1
text 2 '' generate sudoku --size 26

# convert
text 0 "$sudoku" convert "$sudoku" --to line
text 0 '2x2:a1e2_3e3a' convert "$sudoku" --to tatham
text 0 'https://puzz.link/p?sudoku/4/4/g1k23k3g' convert "$sudoku" --to puzzlink
text 0 $'id,kind,puzzle\n'",sudoku,$sudoku" convert "$sudoku" --to csv
text 0 "$towers" convert "$towers" --to clues
text 0 $'4 4\n1 1 1 4\n1 4 2 3\n3 3 2 1\n4 2 1 3' convert "$hitori" --to puz
text 0 "$empty"$'\n'"$clash" convert "$sudoku" "$empty" "$clash" --only multiple,none --to line
text 0 "$("$program" convert .2.....13.....3. --canonical)" convert "$sudoku" --canonical
for format in json line text csv sdk puzzlink tatham opensudoku; do
  text 0 '' convert hard.json --to "$format" -o written
  json 0 'is({givens: $stored[0].givens})' convert written --from "$format"
done
text 0 "$solution" solve --to line --from hex .0.....12.....2.
text 0 "$solution" solve --to line --from sku <<<$'-1 --\n-- -2\n\n3- --\n-- 3-'
text 0 "$solution" solve --to line --from sdx <<<$'24 1 u4 34\nu4 34 14 2\n3 24 124 14\n12 24 3 14'
text 0 "$solution" solve --to line --from ss <<<$'.1|..\n..|.2\n-----\n3.|..\n..|3.'
text 0 "$solution" solve --to line --from sdm <<<0100000230000030
text 0 "$solution" solve --to line --from fpuzzles <<<'{"size":4,"grid":[[{},{"value":1,"given":true},{},{}],
  [{},{},{},{"value":2,"given":true}],[{"value":3,"given":true},{},{},{}],[{},{},{"value":3,"given":true},{}]]}'
text 0 1342421334212134 solve --to line --from clues "$towers"
text 0 1010000010100001 solve --to line --from puz <<<$'4 4\n1 1 1 4\n1 4 2 3\n3 3 2 1\n4 2 1 3'
text 0 1010000010100001 solve --to line --from pzprv3 <<<$'pzprv3\nhitori\n4\n4\n1 1 1 4\n1 4 2 3\n3 3 2 1\n4 2 1 3'

# print
text 0 '*<svg*Tea*</svg>*' print "$sudoku" --title Tea --paper letter --per-page 1 --solutions
text 1 '*<svg*' print "$empty" --paper a4
text 0 '' print "$sudoku" "$sudoku" --per-page 1 -o 'page-{}.svg'
text 0 '' print "$sudoku" -o book.pdf
text 2 '' print "$sudoku" --font folder/a.txt -o other.pdf
grep -q '<svg' page-002.svg
[ "$(head -c 5 book.pdf)" = %PDF- ]

# bench
json 0 'map(.program) == ["library", "pencilmark", "cat"] and .[1].ratio == 1
  and each(has_types({file: "string", puzzles: "number", runs: "number", median_us: "number",
    min_us: "number", max_us: "number", spread: "number"}))
  and (.[0] | has_types({single_mean_us: "number", single_median_us: "number", worst_us: "number",
    nodes: "number", guesses: "number", mode: "string", threads: "number", results: "string"}))' \
  bench folder/a.txt --runs 1 --peer cat=cat
for mode in --any --logic-only --search; do
  json 0 'is({runs: 2, puzzles: 1})' bench "$sudoku" --runs 2 "$mode"
done

# compat, and the rest
printf '3 3\n2 3 2\n3 2 1\n1 1 1\n' >small.puz
printf -- '-1 --\n-- -2\n\n3- --\n-- 3-\n' >small.sku
text 0 $'status: solved\n*\n3 3\nB2 O3 O2\nO3 O2 O1\nB1 O1 B1' compat bitgrid solve small.puz
text 1 'status: multiple' compat bitgrid validate small.puz
text 0 $'1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3' compat rush01 '4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2'
text 0 Error compat rush01 nonsense
text 0 $'|21|43|\n|43|12|\n\n|34|21|\n|12|34|\n\nBoard complete~' compat sudoku_cruncher 2 small.sku
for shell in bash elvish fish powershell zsh; do
  text 0 '*pencilmark*' completions "$shell"
done
text 0 '*.TH pencilmark 1*' man
text 0 'pencilmark [0-9]*' --version
text 0 '*solve*' --help

echo "$failures of $checks checks failed"
[ "$failures" = 0 ]
