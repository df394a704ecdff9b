# shellcheck shell=bash
# shellcheck disable=SC2154  # $programs, $ours and $theirs come from scripts/bench and measure.sh.
# The sections of scripts/bench that measure `judge run`.

has_oj() { command -v oj >/dev/null; }

bench_cases() {
  sum_cases sum2000 2000
  sum_cases sum200 200
  sum_cases sum20 20
  g++ -O2 -static "$programs/spawn.cpp" -o spawn
  g++ -O2 -static "$programs/sum.cpp" -o static-sum
  g++ -O2 "$programs/sum.cpp" -o sum
  cp "$programs/sum.cpp" .
  judge run sum20 sum.cpp | sed -n 1p

  race 21 'judge run sum2000 sum.cpp --jobs 1' './spawn ./static-sum sum2000/*.in'
  report_cost '2,000 cases, one job / bare vfork+exec' 1.25
  race 5 'judge run sum200 sum.cpp' 'shell_loop ./sum sum200'
  report_faster '200 cases / shell loop' 8
  has_oj || return 0
  race 3 'judge run sum200 sum.cpp --jobs 2' 'oj test -j 2 -c ./sum -d sum200'
  report_faster '200 cases, 2 jobs / oj test -j 2' 12
  race 9 'judge run sum20 sum.cpp' 'oj test -c ./sum -d sum20'
  report_faster '20 cases, nothing changed / oj test' 20
}

edit() { echo "int edit_${EPOCHREALTIME/./};" >>"$1"; }

bench_edit() {
  local i
  cp "$programs/sum.cpp" "$programs/typical.cpp" .
  sum_cases sum20 20
  judge gen --spec 'n: 2..50; repeat n-1 { u: 1..n v: 1..n c: 1..99 } where tree(u, v)' \
    --seed 1 --count 20 --out paths >/dev/null 2>&1
  g++ -O2 typical.cpp -o typical
  for i in paths/*.in; do ./typical <"$i" >"${i%.in}.out"; done
  judge run paths typical.cpp >/dev/null

  local ours_typical='edit typical.cpp; judge run paths typical.cpp'
  local compile='g++ -O2 -std=gnu++20'
  race 5 "$ours_typical" "$compile typical.cpp -o typical && shell_loop ./typical paths"
  report_faster 'edit to verdict, typical / g++ and shell loop' 2.5
  has_oj || return 0
  race 3 "$ours_typical" "$compile typical.cpp -o typical && oj test -c ./typical -d paths"
  report_faster 'edit to verdict, typical / g++ and oj test' 2.8
  race 3 'edit sum.cpp; judge run sum20 sum.cpp' "$compile sum.cpp -o sum && oj test -c ./sum -d sum20"
  report_faster 'edit to verdict, A+B / g++ and oj test' 5
}

bench_output() {
  local size small large
  cp "$programs/print.cpp" .
  g++ -O2 print.cpp -o print
  for size in 10 100; do
    mkdir "mb$size"
    echo "$((size * 100000))" >"mb$size/1.in"
    ./print <"mb$size/1.in" >"mb$size/1.out"
    echo '{"format": 1, "output_limit": 128, "time_limit": 10}' >"mb$size/problem.json"
  done
  judge run mb10 print.cpp >/dev/null
  race 45 'judge run mb10 print.cpp' './print <mb10/1.in >printed && diff printed mb10/1.out'
  report_faster 'a case with 10 MB of output / the run and diff' 1
  small=$(peak_kib_of judge run mb10 print.cpp)
  large=$(peak_kib_of judge run mb100 print.cpp)
  # Peak memory is counted in batches of pages, so equal runs differ by a few per cent.
  report "judge's memory, 100 MB of output / 10 MB" "$(calculate "$large / $small")" '<=' 1.05 \
    "$large KiB against $small KiB"
}

spread() {
  sort -g | awk -v work="$1" '{ values[NR] = $1; sum += $1; squares += $1 * $1 } END {
    mean = sum / NR
    printf "%-52s median %.1f ms, from %.1f to %.1f, deviation %.1f%%\n", work,
      values[int((NR + 1) / 2)], values[1], values[NR], 100 * sqrt(squares / NR - mean ^ 2) / mean }'
}

bench_steadiness() {
  local i TIMEFORMAT='%3U %3S'
  cp "$programs/compute.cpp" .
  g++ -O2 -static compute.cpp -o compute
  mkdir steady
  for i in {1..100}; do : >"steady/$i.in" && : >"steady/$i.out"; done
  judge run steady compute.cpp --jobs 1 --json | json_numbers cpu_ms | spread 'CPU time, 100 runs alone'
  judge run steady compute.cpp --jobs 2 --json | json_numbers cpu_ms | spread 'CPU time, 100 runs beside a job'
  for i in {1..100}; do time ./compute; done 2>&1 | awk '{ print 1000 * ($1 + $2) }' |
    spread "CPU time, 100 runs by the shell's time"
}
