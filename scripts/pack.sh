#!/usr/bin/env bash
# Usage: scripts/pack.sh ARCHIVE. Packs dist/ as one folder, code-breaker/, in a .tar.gz.
set -euo pipefail
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp -R "$(dirname "$0")/../dist" "$stage/code-breaker"
# The web server may be another user.
chmod -R a+rX "$stage/code-breaker"
mkdir -p "$(dirname "$1")"
# Without COPYFILE_DISABLE, the tar of macOS adds a hidden twin to each file.
COPYFILE_DISABLE=1 tar -czf "$1" -C "$stage" code-breaker
