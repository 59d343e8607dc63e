name: fleetproof check
description: Rehearses a pull request on your fleet's classes of cluster, and keeps one comment up to date.
inputs:
  base:
    description: The commit to compare with. By default the first parent of the merge commit that was checked out
    default: HEAD^1
  arguments:
    description: Paths and further flags of `fleetproof check`, one word on each line
    default: ""
  name:
    description: Tells this check's comment and artifact from those of another in the same workflow
    default: fleetproof-check
  token:
    description: It needs `pull-requests` write permission
    default: ${{ github.token }}
outputs:
  status:
    description: The exit status of `fleetproof check`
    value: ${{ steps.check.outputs.status }}
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6.4.0
      with:
        node-version: 20
    - id: install
      name: Install fleetproof
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH/../../.."
        npm ci --no-audit --no-fund
        pins=$(cat environment.yml harness/providers/embedded/tools/*/go.sum manifests/source-lock.yaml | sha256sum)
        printf 'root=%s\npins=%s\n' "$PWD" "${pins%% *}" >> "$GITHUB_OUTPUT"
    - id: programs
      uses: actions/cache/restore@v6.1.0
      with:
        path: ~/.cache/fleetproof/programs
        key: fleetproof-check-${{ runner.os }}-${{ runner.arch }}-${{ steps.install.outputs.pins }}-${{ github.run_id }}
        restore-keys: fleetproof-check-${{ runner.os }}-${{ runner.arch }}-${{ steps.install.outputs.pins }}-
    - name: Install micromamba, and let bubblewrap make user namespaces
      shell: bash
      run: |
        "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/mamba" --override-channels --channel conda-forge micromamba
        mkdir -p "$RUNNER_TEMP/bin"
        ln -sf "$RUNNER_TEMP/mamba/bin/micromamba" "$RUNNER_TEMP/bin/micromamba"
        echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
        sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
    - id: check
      name: Check
      shell: bash
      env:
        ROOT: ${{ steps.install.outputs.root }}
        BASE: ${{ inputs.base }}
        ARGUMENTS: ${{ inputs.arguments }}
        OUT: ${{ runner.temp }}/${{ inputs.name }}
      run: '"$GITHUB_ACTION_PATH/check.sh"'
    # Saved whatever the verdict, and only if there is more to save: a change that starts no fleet fetches nothing.
    - if: steps.check.outputs.fetched == 'true'
      uses: actions/cache/save@v6.1.0
      with:
        path: ~/.cache/fleetproof/programs
        key: ${{ steps.programs.outputs.cache-primary-key }}
    - uses: actions/upload-artifact@v7.0.1
      with:
        name: ${{ inputs.name }}
        path: ${{ runner.temp }}/${{ inputs.name }}
    - if: github.event.pull_request
      name: Comment
      shell: bash
      working-directory: ${{ steps.install.outputs.root }}
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        NAME: ${{ inputs.name }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        COMMIT: ${{ github.event.pull_request.head.sha }}
        COMMENT_FILE: ${{ runner.temp }}/${{ inputs.name }}/comment.md
      run: npx tsx scripts/post-comment.ts
    - name: Give the verdict
      shell: bash
      env:
        STATUS: ${{ steps.check.outputs.status }}
      run: exit "$STATUS"
