name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  smoke:
    name: kind smoke test
    outputs:
      scenarios: ${{ steps.list.outputs.scenarios }}
    env:
      FLEETPROOF_IMAGE_MIRROR: ${{ vars.FLEETPROOF_IMAGE_MIRROR }}
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          provider: kind
      - id: list
        run: |
          scenarios=$(.github/list-scenarios.sh)
          echo "scenarios=$scenarios" >> "$GITHUB_OUTPUT"
      - run: npm run -s fleetproof -- run scenarios/pilot-then-widen.yaml --locked --provider kind --out receipts
      - if: always()
        uses: ./.github/actions/publish
        with:
          name: smoke

  kind:
    name: ${{ matrix.scenario.name }} on kind, ${{ matrix.sveltos }}
    needs: smoke
    strategy:
      fail-fast: false
      max-parallel: 6
      matrix:
        scenario: ${{ fromJSON(needs.smoke.outputs.scenarios) }}
        sveltos: [v1.12.0, v1.14.0]
    env:
      SCENARIO: ${{ matrix.scenario.file }}
      SVELTOS: ${{ matrix.sveltos }}
      FLEETPROOF_IMAGE_MIRROR: ${{ vars.FLEETPROOF_IMAGE_MIRROR }}
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          provider: kind
      - name: Pin a manifest that the shipped lock lacks
        run: npm run -s fleetproof -- lock "$SCENARIO" --provider kind --sveltos-version "$SVELTOS"
      - name: Run
        if: ${{ !matrix.scenario.knownFault }}
        run: npm run -s fleetproof -- run "$SCENARIO" --sveltos-version "$SVELTOS" --locked --provider kind --out receipts
      - name: Run, and expect exactly the named claims to fail
        if: matrix.scenario.knownFault
        run: |
          status=0
          npm run -s fleetproof -- run "$SCENARIO" --sveltos-version "$SVELTOS" --locked --provider kind --out receipts || status=$?
          node --import tsx scripts/check-known-fault.ts "$SCENARIO" "$status" receipts/*/*/receipt.yaml
      - if: always()
        uses: ./.github/actions/publish
        with:
          name: kind-${{ matrix.scenario.name }}-${{ matrix.sveltos }}

  engine:
    name: The kind provider's tests on a real engine
    needs: smoke
    env:
      FLEETPROOF_IMAGE_MIRROR: ${{ vars.FLEETPROOF_IMAGE_MIRROR }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          provider: kind
      - run: npm run test:kind

  compare:
    name: kind against embedded
    needs: smoke
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          provider: embedded
      - uses: actions/download-artifact@v8.0.1
        with:
          name: receipts-smoke
          path: from-kind
      - run: npm run -s fleetproof -- run scenarios/pilot-then-widen.yaml --locked --provider embedded --out receipts
      - name: Check the stand-ins against the real parts
        run: npm run -s fleetproof -- diff from-kind/pilot-then-widen/*/receipt.yaml receipts/pilot-then-widen/*/receipt.yaml
      - if: always()
        uses: ./.github/actions/publish
        with:
          name: embedded-pilot-then-widen

  falsify:
    name: Every sabotage
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          provider: embedded
      - run: npm run -s fleetproof -- falsify scenarios/pilot-then-widen.yaml --locked --out receipts
      - if: always()
        uses: ./.github/actions/publish
        with:
          name: falsify

  upgrade:
    name: Sveltos's upgrade on embedded
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          provider: embedded
      - run: npm run -s fleetproof -- run scenarios/sveltos-upgrade.yaml --locked --provider embedded --out receipts
      - if: always()
        uses: ./.github/actions/publish
        with:
          name: sveltos-upgrade

  large-fleet:
    name: Large fleet on embedded
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          provider: embedded
      - run: npm run -s fleetproof -- run scenarios/large/large-fleet.yaml --locked --fleet-size 16 --provider embedded --out receipts
      - if: always()
        uses: ./.github/actions/publish
        with:
          name: large-fleet

  index:
    name: Index of the last 14 nights
    needs: [smoke, kind, compare, falsify, upgrade, large-fleet]
    if: ${{ !cancelled() }}
    outputs:
      pages: ${{ steps.pages.outcome }}
    permissions:
      contents: read
      actions: read
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6.4.0
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v8.0.1
        with:
          pattern: receipts-*
          path: tonight
      - name: Add tonight's receipts to those of earlier nights
        env:
          GH_TOKEN: ${{ github.token }}
        run: .github/keep-history.sh tonight history
      - uses: actions/upload-artifact@v7.0.1
        with:
          name: history
          path: history
          overwrite: true
          retention-days: 14
      - run: npm run -s fleetproof -- report history --out site
      # An unsound receipt fails the step above, and is listed first in the index.
      - id: site
        if: ${{ !cancelled() && hashFiles('site/index.html') != '' }}
        uses: actions/upload-artifact@v7.0.1
        with:
          name: index
          path: site
          overwrite: true
      - id: pages
        if: ${{ !cancelled() && steps.site.outcome == 'success' && vars.FLEETPROOF_PAGES == 'true' && github.event_name == 'schedule' }}
        uses: actions/upload-pages-artifact@v4.0.0
        with:
          path: site

  pages:
    name: Publish the index on GitHub Pages
    needs: index
    if: ${{ !cancelled() && needs.index.outputs.pages == 'success' }}
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4.0.5
