# shellcheck shell=bash
# shellcheck disable=SC2154  # $root, $programs and $ours come from scripts/bench and measure.sh.
# The sections of scripts/bench that measure generating, validating and stress.

spec_of() {
  case $1 in
  array) echo "n: $2..$2; a[n]: -1e9..1e9" ;;
  tree) echo "n: $2..$2; repeat n-1 { u: 1..n v: 1..n } where tree(u, v)" ;;
  graph) echo "n: $2..$2 m: 2*n..2*n; repeat m { u: 1..n v: 1..n } where simple(u, v) connected(u, v)" ;;
  dag) echo "n: $2..$2 m: 2*n..2*n; repeat m { u: 1..n v: 1..n } where simple(u, v) dag(u, v)" ;;
  points) echo "n: $2..$2; repeat n { x: 1..1000 y: 1..1000 } where distinct(x, y)" ;;
  parents) echo "n: $2..$2; p[i in 2..n]: 1..i-1" ;;
  forest) echo "n: $2..$2; p[i in 2..n]: 1..n where forest(p)" ;;
  rooted) echo "n: $2..$2; repeat n-1 { u: 1..n v: 1..n } where rooted(u, v)" ;;
  region) echo "n: $2..$2; g[n][n]: [.#] where connected(g, '.')" ;;
  primes) echo "n: $2..$2; a[n]: 2..1e9 prime" ;;
  evens) echo "n: $2..$2; a[n]: -1e9..1e9 where a % 2 == 0" ;;
  brackets) echo "n: $2..$2; s[n]: [()] balanced" ;;
  rearranged) echo "n: $2..$2; a[n]: 1..1e9; b[n]: 1..1e9 where rearranges(b, a)" ;;
  symmetric) echo "n: $2..$2; d[n][n]: 1..99 where symmetric(d) diagonal(d, 0)" ;;
  walled) echo "n: $2..$2; g[n][n]: [.#] where border(g, '#')" ;;
  titles) echo "n: $2..$2; repeat n { s: /[a-z]{1,9}( [a-z]{1,9}){0,9}/; k: 1..len(s) }" ;;
  esac
}

# generate_and_validate SHAPE SIZE, with the judge. Seeds differ in shape, and so in cost.
generate_and_validate() {
  local seed
  spec_of "$1" "$2" >io.spec
  for seed in 1 2 3 4 5; do
    judge gen --spec io.spec --seed "$seed" >input && judge validate --spec io.spec input || return
  done
}

# race_by_hand SHAPE SIZE TARGET
race_by_hand() {
  spec_of "$1" "$2" >io.spec
  race 3 "for seed in {1..5}; do judge gen --spec io.spec --seed \$seed >input; done" \
    "for seed in {1..5}; do ./by-hand generate $1 $2 \$seed >input; done"
  report_faster "generate: $1 of $2 / by hand" "$3"
  race 7 'judge validate --spec io.spec input' "./by-hand validate $1 $2 <input"
  report_faster "validate: $1 of $2 / by hand" "$3"
}

bench_spec() {
  local row shape size
  g++ -O2 "$programs/by_hand.cpp" -o by-hand
  for row in array:1000000 tree:200000 graph:200000 dag:200000; do
    shape=${row%:*} size=${row#*:}
    race_by_hand "$shape" "$size" 1
    race 3 "generate_and_validate $shape $size" "generate_and_validate $shape $((size / 10))"
    report_cost "both: $shape, ten times the size" 12
  done
  for row in points:200000 parents:500000 primes:20000 evens:500000 brackets:1000000 \
    rearranged:200000 symmetric:1000 walled:1000 titles:50000 forest:500000 rooted:200000 \
    region:1000; do
    race_by_hand "${row%:*}" "${row#*:}" 0.5
  done
}

# stress_loop COUNT COMMAND...: the usual way, with a compiled generator.
stress_loop() {
  local count=$1 seed
  shift
  for ((seed = 0; seed < count; ++seed)); do
    ./by-hand generate array 10 "$seed" >input && "$@" <input >actual &&
      ./brute <input >expected && diff actual expected || return
  done
}

# race_per_input ROUNDS OUR_COUNT OURS THEIR_COUNT THEIRS: race, for the time of 1,000 inputs.
race_per_input() {
  race "$1" "$3" "$5"
  ours=$(calculate "1000 * $ours / $2")
  theirs=$(calculate "1000 * $theirs / $4")
}

# stress_row NAME TARGET SOLUTION OUR_COUNT THEIR_COUNT COMMAND
stress_row() {
  local stress="judge stress $3 --against brute.cpp --spec 'n: 10..10; a[n]: -1e9..1e9' --seed 1"
  eval "$stress --iterations 10" >/dev/null
  race_per_input 3 "$4" "$stress --duration 600 --iterations $4" "$5" "stress_loop $5 $6"
  report_faster "stress, $1, 1,000 inputs / shell loop" "$2"
}

bench_stress() {
  cp "$programs"/{fast.cpp,brute.cpp,fast.py,Fast.java} .
  g++ -O2 "$programs/by_hand.cpp" -o by-hand
  g++ -O2 fast.cpp -o fast
  g++ -O2 brute.cpp -o brute
  javac Fast.java
  stress_row 'C++' 10 fast.cpp 6000 300 ./fast
  # The interpreter itself, so that the loop does not pay for a version manager's shim.
  stress_row Python 6 fast.py 2000 100 "$(python3 -c 'import sys; print(sys.executable)') fast.py"
  stress_row Java 20 Fast.java 3000 30 'java Fast'
}

bench_functions() {
  local solution count stress
  for solution in "$root"/solutions/dart17682/{reference.cpp,accepted/*.java,accepted/*.py}; do
    count=60
    [[ $solution == *.cpp ]] && count=2000
    cp "$solution" .
    stress="judge stress dart17682 ${solution##*/}"
    $stress --iterations 10 >/dev/null
    race_per_input 1 970299 "$stress --exhaustive" "$count" "$stress --fresh --duration 600 --iterations $count"
    report_faster "exhaustive, .${solution##*.}, 1,000 inputs / fresh processes" 30
  done
}

# time_to_find FILE OPTION...: the median of three seeds' seconds, or 99 for a miss. Each search has
# a folder of its own, so that it knows no earlier counterexample.
time_to_find() {
  local file=$1 seed folder
  shift
  for seed in 1 2 3; do
    folder=$(mktemp -d -p .)
    cp "$file" "$folder"
    judge stress "$folder/${file##*/}" --flags=-DMISTAKE --against "$folder/${file##*/}" --json \
      --spec "$(sed -n 's|^// spec: ||p' "$file")" --seed "$seed" --shrink-time 0 "$@" >found.json || true
    if grep -q '"counterexample":{' found.json; then
      calculate "$(json_numbers elapsed_ms <found.json) / 1000"
    else
      echo 99
    fi
  done | median
}

bench_bugs() {
  local file guided blind
  for file in "$root"/testdata/stress/planted/*; do
    guided=$(time_to_find "$file")
    blind=$(time_to_find "$file" --blind --no-sanitize)
    [[ $blind == 99 ]] && blind='not found' || blind="$blind s"
    report "time to find, of the 10 s: ${file##*/}" "$(calculate "$guided / 10")" '<=' 1.05 \
      "$guided s; blind: $blind"
  done
}
