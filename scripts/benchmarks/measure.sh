# shellcheck shell=bash
# Timing and reporting for scripts/bench.

median() { sort -g | awk '{ values[NR] = $1 } END { print values[int((NR + 1) / 2)] }'; }

calculate() { awk "BEGIN { print $1 }"; }

# Prints the seconds that a command takes. A failure ends the benchmark: its time would mean nothing.
seconds_of() {
  local start=$EPOCHREALTIME end
  if ! eval "$1" >log 2>&1; then
    echo "failed: $1" >&2
    tail log >&2
    kill $$
  fi
  end=$EPOCHREALTIME
  calculate "$end - $start"
}

# race ROUNDS OURS THEIRS: sets $ours and $theirs to median seconds. The two take turns, so that a
# change in the machine's speed affects both.
race() {
  local round our_times=() their_times=()
  for ((round = 0; round < $1; ++round)); do
    our_times+=("$(seconds_of "$2")")
    their_times+=("$(seconds_of "$3")")
  done
  ours=$(printf '%s\n' "${our_times[@]}" | median)
  theirs=$(printf '%s\n' "${their_times[@]}" | median)
}

# report WORK RATIO COMPARISON TARGET DETAIL
report() {
  local outcome=ok
  if (($(calculate "!($2 $3 $4)"))); then
    outcome=MISSED
    touch missed
  fi
  printf '%-52s %7.2fx  (%s %s)  %-6s  %s\n' "$1" "$2" "$3" "$4" "$outcome" "$5"
}

times_taken() { printf '%.1f ms against %.1f ms' "$(calculate "1000 * $ours")" "$(calculate "1000 * $theirs")"; }

# Both take WORK and TARGET, and read $ours and $theirs.
report_faster() { report "$1" "$(calculate "$theirs / $ours")" '>=' "$2" "$(times_taken)"; }
report_cost() { report "$1" "$(calculate "$ours / $theirs")" '<=' "$2" "$(times_taken)"; }

# The numbers that follow a key in the JSON on standard input.
json_numbers() { grep -oE "\"$1\":[0-9.]+" | cut -d : -f 2; }

peak_kib_of() {
  /usr/bin/time -f %M -o peak "$@" >/dev/null
  cat peak
}

# sum_cases FOLDER COUNT: cases of A+B.
sum_cases() {
  local i
  mkdir -p "$1"
  for ((i = 1; i <= $2; ++i)); do
    echo "$i $((7 * i))" >"$1/$i.in"
    echo "$((8 * i))" >"$1/$i.out"
  done
}

# shell_loop PROGRAM FOLDER: the way cases are usually run by hand.
shell_loop() {
  local input
  for input in "$2"/*.in; do
    timeout 2 "$1" <"$input" >"$1.txt" && diff -b "$1.txt" "${input%.in}.out" || return
  done
}
