#!/usr/bin/env bash
# Usage: keep-history.sh TONIGHT HISTORY
# Fills HISTORY with the newest `history` artifact of this branch, adds the runs under TONIGHT, and drops old nights.
# Receipts are kept with their evidence, so that every night's index verifies them all again.
set -euo pipefail
tonight=$1 history=$2 nights=14

# A failed query stops the job: an empty history in its place would be passed on to every later night.
earlier=$(
  gh api "repos/$GITHUB_REPOSITORY/actions/artifacts?name=history&per_page=100" |
    node --eval '
      const isOurs = ({ expired, workflow_run: run }) =>
        !expired && run.head_branch === process.env.GITHUB_REF_NAME && run.head_repository_id === run.repository_id;
      const ours = JSON.parse(fs.readFileSync(0)).artifacts.filter(isOurs);
      console.log(`${ours.sort((a, b) => b.created_at.localeCompare(a.created_at))[0]?.workflow_run.id ?? ""}`);
    '
)
mkdir -p "$history" "$tonight"
if [ -n "$earlier" ]; then gh run download "$earlier" --repo "$GITHUB_REPOSITORY" --name history --dir "$history"; fi

# A second attempt at a night adds to it, so that a failure is not lost by running it again.
night="$history/$GITHUB_RUN_ID"
while IFS= read -r -d '' evidence; do
  run=$(dirname "$evidence")
  scenario="$night/$(basename "$(dirname "$run")")"
  mkdir -p "$scenario"
  cp -r "$run" "$scenario/"
done < <(find "$tonight" -type d -name evidence -prune -print0)

find "$history" -mindepth 1 -maxdepth 1 -printf '%f\n' | sort -rn | tail -n "+$((nights + 1))" |
  while IFS= read -r old; do rm -rf "${history:?}/$old"; done
