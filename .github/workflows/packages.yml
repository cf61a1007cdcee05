name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux runner, since a package needs the glibc that it was built with.
          # It retires in April 2027: docs/packages.md says what to do.
          - os: ubuntu-22.04
            tools: sudo apt-get update && sudo apt-get install -y xvfb xdotool
            smoke: dist/paws-and-masks/paws-and-masks
          - os: windows-latest
            tools: choco install nsis -y && echo "C:/Program Files (x86)/NSIS" >> "$GITHUB_PATH"
            smoke: dist/paws-and-masks/paws-and-masks-console.exe --no-window
          - os: macos-latest
            tools: "true"
            smoke: '"dist/Paws & Masks.app/Contents/MacOS/paws-and-masks" --no-window'
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: ${{ matrix.tools }}
      - run: pip install ".[dev]"
      - run: python scripts/package.py
      - run: python scripts/smoke.py ${{ matrix.smoke }}
      - uses: actions/upload-artifact@v4
        with:
          name: paws-and-masks-${{ matrix.os }}
          path: dist/paws-and-masks?[0-9]*
          if-no-files-found: error
