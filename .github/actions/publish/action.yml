name: Publish receipts
description: Writes each receipt under `receipts/` to the job's summary, and uploads them with kind's node logs.
inputs:
  name:
    description: The artifact's name, after `receipts-`
    required: true
runs:
  using: composite
  steps:
    - name: Summarise
      shell: bash
      run: |
        mkdir -p receipts
        logs="${XDG_STATE_HOME:-$HOME/.local/state}/fleetproof/kind-logs"
        if [ -d "$logs" ]; then cp -r "$logs" receipts/; fi
        mapfile -d '' files < <(find receipts -name receipt.yaml -print0 | sort -z)
        if [ "${#files[@]}" -eq 0 ]; then
          echo "No receipt was written." >> "$GITHUB_STEP_SUMMARY"
        else
          # `report` adds to the job's summary by itself. The step that made the receipts has given the verdict.
          npm run -s fleetproof -- report "${files[@]}" --format md > /dev/null || true
        fi
    - if: always()
      uses: actions/upload-artifact@v7.0.1
      with:
        name: receipts-${{ inputs.name }}
        path: receipts
