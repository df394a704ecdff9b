#!/usr/bin/env bash
# Gradescope runs this once, to make the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

# Builds the judge, which brings C and C++ along. A zip may have lost the script's mode.
bash judge/scripts/judge --version

# The other languages that the class may use, such as default-jdk-headless.
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends python3
