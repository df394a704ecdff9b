#!/usr/bin/env bash
#SBATCH --job-name=judge
#SBATCH --array=1-4
#SBATCH --cpus-per-task=1
#
# Grades one shard in each task of a Slurm array, into a folder that all nodes share:
#
#   sbatch --wait --array=1-16 slurm.sh results class [OPTION...]
#   judge merge results/*.json --csv grades.csv
#
# If a task is cut off, submit the same array again: it keeps what was already judged.
# $JUDGE is the program, if it is not on PATH.
set -euo pipefail

results=${1:?give a folder for the results, then the arguments of judge grade}
shift

first=${SLURM_ARRAY_TASK_MIN:?submit this script with sbatch --array}
count=$SLURM_ARRAY_TASK_COUNT
if ((SLURM_ARRAY_TASK_MAX - first + 1 != count)); then
  echo "the array's ids must have no gaps or steps; use --array=1-$count" >&2
  exit 2
fi
index=$((SLURM_ARRAY_TASK_ID - first + 1))

mkdir -p "$results"
# Exit code 1 is a rejected solution, which the merge reports.
"${JUDGE:-judge}" grade "$@" --shard "$index/$count" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --resume "$results/$index.jsonl" --json >"$results/$index.json" || test $? = 1
