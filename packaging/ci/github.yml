name: shutdown
on: pull_request
permissions:
  contents: read
jobs:
  gracesim:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/gracesim@main
        with:
          scenario: shutdown.yaml
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: gracesim-report
          path: gracesim-report
