# Attaches the two pages to each release, so that a teacher can get them without Node.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  attach-pages:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci --no-audit --no-fund
      - run: npm run build -- workshop
      - run: npm run build -- teacher
      - run: gh release upload "$TAG" dist/workshop.html dist/teacher.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
