version: "2"
run:
  timeout: 10m
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - unconvert
  settings:
    govet:
      disable:
        # The runtime's memory is C's, so an address held in an integer stays valid.
        - unsafeptr
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
