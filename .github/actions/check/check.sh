#!/usr/bin/env bash
# Runs the check, and leaves a comment and a status whatever comes of it.
set -euo pipefail

programs() { ls -d "$HOME"/.cache/fleetproof/programs/*/* 2>/dev/null || true; }

mapfile -t words < <(printf '%s\n' "$ARGUMENTS" | sed -E 's/^[[:space:]]+|[[:space:]]+$//g; /^$/d')
mkdir -p "$OUT"
had=$(programs)
status=0
node "$ROOT/dist/cli/main.js" check --base "$BASE" --out "$OUT" "${words[@]}" > "$OUT/comment.md" || status=$?
# An earlier pass must not stay on the pull request.
if [ ! -s "$OUT/comment.md" ]; then
  printf '## fleetproof check: no verdict\n\nIt ended with exit status %s. The log has the cause.\n' "$status" > "$OUT/comment.md"
fi
cat "$OUT/comment.md" >> "$GITHUB_STEP_SUMMARY"
echo "status=$status" >> "$GITHUB_OUTPUT"
[ "$had" = "$(programs)" ] || echo "fetched=true" >> "$GITHUB_OUTPUT"
