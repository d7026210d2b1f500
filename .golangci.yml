version: "2"

run:
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - misspell
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    staticcheck:
      # The defaults, less ST1005: some errors are whole sentences for a reader.
      checks: [all, -ST1000, -ST1003, -ST1005, -ST1016, -ST1020, -ST1021, -ST1022, -QF1001]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
