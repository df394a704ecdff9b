# Grades submissions/ against problems/ on four machines, and merges the results.
# Copy it to .github/workflows/grade.yml. It expects the judge as a submodule in judge/.
name: Grade

on: [push, pull_request]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
          persist-credentials: false
      - uses: ./judge
      - name: Grade one shard
        env:
          INDEX: ${{ matrix.shard }}
          COUNT: ${{ strategy.job-total }}
        # Exit code 1 is a rejected solution, which the merge reports.
        run: |
          mkdir -p results
          judge grade submissions --shard "$INDEX/$COUNT" --json \
            > "results/$INDEX.json" || test $? = 1
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: results/${{ matrix.shard }}.json

  merge:
    needs: grade
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
          persist-credentials: false
      - uses: ./judge
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
          path: results
      - name: Merge the shards
        run: judge merge results/*.json --csv grades.csv --html grades.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: gradebook
          path: |
            grades.csv
            grades.html
