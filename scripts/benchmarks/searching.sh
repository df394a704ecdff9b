# shellcheck shell=bash
# shellcheck disable=SC2154  # $root, $programs and $ours come from scripts/bench and measure.sh.
# The sections of scripts/bench that measure generating, validating and stress.

spec_of() {
  case $1 in
  array) echo "n: $2..$2; a[n]: -1e9..1e9" ;;
  tree) echo "n: $2..$2; repeat n-1 { u: 1..n v: 1..n } where tree(u, v)" ;;
  graph) echo "n: $2..$2 m: 2*n..2*n; repeat m { u: 1..n v: 1..n } where simple(u, v) connected(u, v)" ;;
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

bench_spec() {
  local shape size
  g++ -O2 "$programs/by_hand.cpp" -o by-hand
  for shape in array tree graph; do
    size=200000
    [[ $shape == array ]] && size=1000000
    spec_of "$shape" "$size" >io.spec
    race 3 "for seed in {1..5}; do judge gen --spec io.spec --seed \$seed >input; done" \
      "for seed in {1..5}; do ./by-hand generate $shape $size \$seed >input; done"
    report_faster "generate: $shape of $size / by hand" 1
    race 7 'judge validate --spec io.spec input' "./by-hand validate $shape $size <input"
    report_faster "validate: $shape of $size / by hand" 1
    race 3 "generate_and_validate $shape $size" "generate_and_validate $shape $((size / 10))"
    report_cost "both: $shape, ten times the size" 13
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
