# Runs every check, and keeps the dist/ that passed for the other workflows.
name: Test

on:
  pull_request:
  push:
    # pages.yml calls this for main.
    branches-ignore: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # The scripts install browsers with apt-get, which on Ubuntu gives snaps.
    container:
      image: debian:12
      options: --init --shm-size=2g
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends build-essential bzip2 ca-certificates curl git
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Run the checks
        # Firefox and git refuse folders that another user owns, as the runner's are.
        run: |
          export HOME=/root
          git config --global --add safe.directory "$PWD"
          .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
          if-no-files-found: error
