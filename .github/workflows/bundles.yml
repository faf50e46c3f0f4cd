name: Bundles

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A bundle runs on the system that built it and on newer ones, hence the older runners.
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    env:
      UV_NO_SYNC: "1"
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v8.1.0
        with:
          python-version: "3.12"
      - name: Install Qt's system libraries and a virtual screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          xargs -a resources/debian-packages.txt \
            sudo apt-get install -y --no-install-recommends shared-mime-info xdotool xvfb
      - name: Install the pinned versions
        run: |
          uv venv
          uv pip install -c constraints.txt -e . --group dev --group bundle
      - name: Build
        run: uv run packaging/build.py
      - name: Try the bundle, its window included
        run: uv run pytest -m long tests/packaging/test_installs.py -k bundle
      - name: Build the installer, and install with it
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          $env:PATH += ";${env:ProgramFiles(x86)}\NSIS"
          $setup = uv run packaging/installer.py | Select-Object -Last 1
          Start-Process $setup /S -Wait
          & "$env:LOCALAPPDATA\Programs\DEFCON Companion\defcon-companion.exe" --version
      - uses: actions/upload-artifact@v7
        with:
          name: defcon-companion-${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error
