# Puts `judge` on PATH in a GitHub workflow; see docs/ci/README.md.
name: Set up judge
description: Builds the judge once, and takes it from the cache afterwards.

runs:
  using: composite
  steps:
    - id: source
      shell: bash
      # hashFiles() sees only the workspace, and an action may lie outside it.
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find CMakeLists.txt cmake judge -type f -print0 | LC_ALL=C sort -z |
          xargs -0 sha256sum | sha256sum | cut -c 1-32)
        . /etc/os-release
        echo "key=judge-$ID-$VERSION_ID-$(uname -m)-$hash" >> "$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/judge/bin
        key: ${{ steps.source.outputs.key }}
    - name: Build the judge
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      # Runners lack libfmt, so the program takes it along, and a later job installs nothing.
      run: |
        LDFLAGS="-Wl,-rpath,$RUNNER_TEMP/judge/bin" "$GITHUB_ACTION_PATH/scripts/judge" --version
        mkdir -p "$RUNNER_TEMP/judge/bin"
        cd "$RUNNER_TEMP/judge/bin"
        cp "$GITHUB_ACTION_PATH/build/bin/judge" .
        ldd judge | awk '/libfmt/ { print $3 }' | xargs -r cp -t .
    # Saved now, since actions/cache itself saves nothing when the job fails.
    - uses: actions/cache/save@v4
      if: steps.cache.outputs.cache-hit != 'true'
      with:
        path: ${{ runner.temp }}/judge/bin
        key: ${{ steps.source.outputs.key }}
    - name: Put it on PATH
      shell: bash
      run: |
        cd "$RUNNER_TEMP/judge"
        mkdir -p share/judge
        ln -sfn "$GITHUB_ACTION_PATH/problems" share/judge/problems
        ln -sfn "$GITHUB_ACTION_PATH/solutions" share/judge/solutions
        echo "$PWD/bin" >> "$GITHUB_PATH"
