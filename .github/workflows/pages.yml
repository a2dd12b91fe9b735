# Publishes the site on GitHub Pages. docs/deploying.md has the one setting that this needs.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Keep the build tools between runs
        uses: actions/cache@v4
        with:
          path: ~/.cache/code-breaker
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/tools.sh', 'Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Put conda on PATH, so that ./dev need not compile Trunk
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - run: ./dev build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
