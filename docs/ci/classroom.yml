# Tells a student on each push whether their program passes the cases in problems/hw3.
# Copy it to .github/workflows/grade.yml, and put the judge's repository and tag in `uses`.
name: Grade

on: push

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: OWNER/judge@TAG
      - run: judge grade . --author "$GITHUB_ACTOR" --problem hw3
