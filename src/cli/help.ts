export const HELP = `Fifteen, the sliding-tile puzzle.

Usage:
  fifteen [--size WxH] [--seed S] [--position TEXT] [--goal G]
      Play by typing tile numbers. The blank is shown as 0.
  fifteen deal [--size WxH] [--seed S] [--count N] [--goal G]
      Print solvable positions, one a line.
  fifteen solve [FILE] [--goal G] [--time SECONDS] [--json]
      Solve every position in FILE, or in standard input.
  fifteen check FILE MOVES [--goal G] [--time SECONDS] [--json]
      Check a solution of the first position in FILE. MOVES is tile numbers
      ("4 3 2"), tile directions (R3UL) or blank directions (llldr).

Options:
  --size WxH        2x2 to 20x20 (default 4x4)
  --seed S          any text; the same seed always deals the same boards
  --position TEXT   a board, such as "1 2 3/4 5 6/7 0 8"
  --goal G          blank-last (default) or blank-first
  --count N         how many positions to deal (default 1)
  --time SECONDS    the longest search for each position (default 60)
  --json            print one JSON object a line
  -h, --help        print this text
  -v, --version     print the version

A FILE or MOVES of - is read from standard input.

Exit status: 0 for an answer, "unsolvable" included; 1 for bad input or a
solution that does not solve; 2 for bad usage.`;
