# Tests every change, and publishes main's site to GitHub Pages.
name: Site

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/curio-arcade
            ~/.cargo/registry
            target
          key: ${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v5
        # It fails where Pages is switched off, and the tests should still run there.
        continue-on-error: true
      - run: scripts/test
        env:
          # Link previews need the site's whole address.
          TRUNK_BUILD_PUBLIC_URL: ${{ steps.pages.outputs.base_url || './' }}
          # The runner's driver is made for its Chrome, and not for its Chromium.
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
