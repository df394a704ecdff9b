# Grades submissions/ against problems/ on four runners, and merges the results.
# Copy it to .gitlab-ci.yml. It expects the judge as a submodule in judge/.
default:
  image: debian:12

variables:
  GIT_SUBMODULE_STRATEGY: normal

stages: [grade, merge]

grade:
  stage: grade
  parallel: 4
  # Exit code 1 is a rejected solution, which the merge reports.
  script:
    - mkdir -p results
    - >-
      judge/scripts/judge grade submissions --shard "${CI_NODE_INDEX:-1}/$CI_NODE_TOTAL" --json
      > "results/${CI_NODE_INDEX:-1}.json" || test $? = 1
  artifacts:
    when: always
    paths: [results/]

merge:
  stage: merge
  when: always
  script:
    - judge/scripts/judge merge results/*.json --junit grades.xml --csv grades.csv --html grades.html
  artifacts:
    when: always
    paths: [grades.csv, grades.html]
    reports:
      junit: grades.xml
