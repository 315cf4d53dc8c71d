# Every rule set extends this one. It holds only the checks that any file can fail.
checks: checks.yaml
symbols: symbols.yaml
