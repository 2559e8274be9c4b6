# Builds and tries the downloads and the practice site. For a tag such as v0.1.0 it also drafts a
# release and publishes the site; started by hand, it only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  downloads:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: x86_64-pc-windows-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-apple-darwin, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable && rustup default stable
      # It fetches the Pythons that run under QEMU and Wine.
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
      - run: scripts/build-downloads ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.target }}
          path: dist/gridreach-*
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable && rustup default stable
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: scripts/build-web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  draft-release:
    if: github.event_name == 'push'
    needs: downloads
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
      - run: sha256sum gridreach-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes gridreach-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  publish-site:
    if: github.event_name == 'push'
    needs: [downloads, site]
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
