name: Set up fleetproof
description: Installs Node, micromamba and the package, and restores the caches of pinned programs, sources and images.
inputs:
  provider:
    description: embedded or kind
    required: true
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6.4.0
      with:
        node-version: 20
        cache: npm
    - uses: actions/cache@v6.1.0
      with:
        path: |
          ~/.cache/fleetproof/programs
          ~/.cache/fleetproof/sources
        key: fleetproof-${{ github.job }}-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('environment.yml', 'harness/providers/embedded/tools/*/go.sum', 'manifests/source-lock.yaml') }}
    # One copy for all jobs, since a repository's cache holds 10 GB. The smoke test runs first, and saves it.
    - if: inputs.provider == 'kind'
      uses: actions/cache@v6.1.0
      with:
        path: ~/.cache/fleetproof/images
        key: images-${{ runner.arch }}-${{ hashFiles('manifests/source-lock.yaml', 'harness/providers/kind/**') }}
    - name: Install micromamba
      shell: bash
      run: |
        "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/mamba" --override-channels --channel conda-forge micromamba
        mkdir -p "$RUNNER_TEMP/bin"
        ln -s "$RUNNER_TEMP/mamba/bin/micromamba" "$RUNNER_TEMP/bin/micromamba"
        echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
    - name: Let bubblewrap make user namespaces
      if: inputs.provider == 'embedded'
      shell: bash
      run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
    - name: Raise the inotify limits that all nodes share
      if: inputs.provider == 'kind'
      shell: bash
      run: |
        for limit in fs.inotify.max_user_instances=512 fs.inotify.max_user_watches=524288; do
          if [ "$(sysctl -n "${limit%=*}")" -lt "${limit#*=}" ]; then sudo sysctl "$limit"; fi
        done
    - name: Make room on the disk, since each node unpacks its own images
      if: inputs.provider == 'kind' && runner.environment == 'github-hosted'
      shell: bash
      run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
    - shell: bash
      run: npm ci
