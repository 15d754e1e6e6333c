#!/usr/bin/env bash
# Gradescope runs this once, as root on Ubuntu, when it builds the autograder's image.
set -euo pipefail

cd "${AUTOGRADER_ROOT:-/autograder}/source"

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends ca-certificates curl

# Ubuntu's own Node is too old, so this takes the official build and checks its checksum.
releases=https://nodejs.org/dist/latest-v22.x
case "$(uname -m)" in
  aarch64) processor=arm64 ;;
  *) processor=x64 ;;
esac
checksum="$(curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep "linux-$processor\.tar\.gz\$")"
archive="${checksum##* }"
curl -fsSL --retry 3 -o "$archive" "$releases/$archive"
sha256sum --check <<< "$checksum"
mkdir -p .node
tar -xzf "$archive" -C .node --strip-components=1
rm "$archive"

export PATH="$PWD/.node/bin:$PATH"
npm ci --include=dev --no-audit --no-fund
