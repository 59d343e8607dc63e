#!/usr/bin/env bash
# Prints the nightly matrix as JSON: each scenario that kind can hold, and whether it is a known fault.
# `scenarios/large/` is too much for one machine's containers, and runs on the embedded provider.
# So does the upgrade of Sveltos, as the shipped lock has no manifest of the later version.
set -euo pipefail
shopt -s nullglob

node --eval '
  const matrix = process.argv.slice(1).filter((file) => !file.includes("sveltos-upgrade")).map((file) => ({
    file,
    name: file.replace(/^scenarios\/|\.\w+$/g, "").replaceAll("/", "-"),
    knownFault: file.startsWith("scenarios/known-faults/"),
  }));
  console.log(JSON.stringify(matrix));
' scenarios/*.{yaml,ts} scenarios/known-faults/*.{yaml,ts}
