# shellcheck shell=bash
# shellcheck disable=SC2154  # $programs and $ours come from scripts/bench and measure.sh.
# The section of scripts/bench that measures `judge grade`.

# make_class FOLDER COUNT: submissions that differ, so that none is found in the cache.
make_class() {
  local i
  for ((i = 1; i <= $2; ++i)); do
    mkdir -p "$1/student$i"
    { cat "$programs/sum.cpp" && echo "int $1_$i;"; } >"$1/student$i/sum.cpp"
  done
}

grade_by_hand() {
  # shellcheck disable=SC2016  # The inner shell expands these.
  printf '%s\n' "$1"/*/sum.cpp | xargs -P "$(nproc)" -n 1 \
    bash -c 'g++ -O2 -std=gnu++20 "$0" -o "$0.bin" && shell_loop "$0.bin" sum50'
}

# make_download NAME COUNT: the same Python submissions as Canvas's NAME.zip, and by hand in NAME/.
make_download() {
  local i
  mkdir -p "$1.canvas"
  for ((i = 1; i <= $2; ++i)); do
    mkdir -p "$1/student$i"
    echo "print(sum(map(int, input().split())))  # $i" |
      tee "$1/student$i/sum.py" >"$1.canvas/student${i}_$((1000 + i))_$((50000 + i))_sum.py"
  done
  zip -qj "$1.zip" "$1.canvas"/*
}

# Prints the seconds and the peak KiB of grading a download with an empty cache, reports included.
first_grading_of() {
  seconds_of "JUDGE_CACHE=$PWD/$1.cache peak_kib_of judge grade $1.zip --problem sum3 \
    --csv $1.csv --html $1.html --feedback $1.pages"
  cat peak
}

bench_download() {
  local small large
  sum_cases sum3 3
  make_download class300 300
  judge grade class300 --problem sum3 >/dev/null
  race 3 'judge grade class300.zip --problem sum3' 'judge grade class300 --problem sum3'
  report_cost 'grade a download of 300 / the same by hand' 1.2
  make_download class3000 3000
  mapfile -t small < <(first_grading_of class300)
  mapfile -t large < <(first_grading_of class3000)
  report 'grade a download of 3,000 / of 300' "$(calculate "${large[0]} / ${small[0]}")" '<=' 12 \
    "${large[0]} s against ${small[0]} s"
  report "judge's memory, a download of 3,000 / of 300" "$(calculate "${large[1]} / ${small[1]}")" \
    '<=' 10 "${large[1]} KiB against ${small[1]} KiB"
}

bench_class() {
  local small large
  export -f shell_loop
  sum_cases sum50 50
  make_class ten 10
  make_class hundred 100
  judge run sum50 "$programs/sum.cpp" >/dev/null
  race 1 'judge grade hundred --problem sum50' 'grade_by_hand hundred'
  report_faster 'grade 100 submissions of 50 cases / shell loop' 3
  # shellcheck disable=SC2034  # Read by report_cost.
  theirs=$(seconds_of 'judge grade ten --problem sum50')
  report_cost 'grade, ten times the submissions' 12
  small=$(peak_kib_of judge grade ten --problem sum50)
  large=$(peak_kib_of judge grade hundred --problem sum50)
  printf '%-52s %d KiB against %d KiB: %d bytes for each further case\n' \
    "judge's memory, 100 submissions / 10" "$large" "$small" "$((1024 * (large - small) / (90 * 50)))"
}

bench_grade() {
  bench_class
  bench_download
}
