name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Checks, tests and the embedded proofs
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    env:
      # One test file starts up to two fleets, which is what a private repository's runner holds.
      VITEST_MAX_WORKERS: 1
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          provider: embedded
      - run: .ci/run
