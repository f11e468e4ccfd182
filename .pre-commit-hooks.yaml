- id: sudoku-check
  name: check Sudoku puzzles
  description: Fails unless each puzzle is readable and has one solution. Needs sudoku on the PATH.
  entry: sudoku check
  language: system
  files: (?i)\.(sdk|sdm|ss|opensudoku)$
  require_serial: true

- id: sudoku-check-build
  name: check Sudoku puzzles
  description: The same, but builds sudoku first, and installs what that needs.
  entry: scripts/run check
  language: script
  files: (?i)\.(sdk|sdm|ss|opensudoku)$
  require_serial: true
