export const HELP = `Marks, solves and makes Towers of Hanoi puzzles.

  hanoi-board verify [FILE|FOLDER ...]   Marks answers, or standard input.
  hanoi-board solve                      Prints a shortest solution.
  hanoi-board generate                   Prints random puzzles as JSON Lines.

Examples
  python3 student.py | hanoi-board verify --disks 3 --optimal
  hanoi-board verify answers/ --disks 3 --csv > marks.csv
  hanoi-board verify form.csv --field 'Your answer' --disks 3 --csv
  hanoi-board verify replies.jsonl --field response
  hanoi-board solve --disks 20 --pattern '{from} {to}'
  hanoi-board generate --count 100 --disks 6 --distance 20 --seed 1

The puzzle
  --disks N, --pegs N      verify needs --disks, --start or --goal, unless an answer is a saved game.
  --start P, --goal P      A peg for each disk, smallest first: 112. Or stacks: [[2,1],[3],[]].
                           Here pegs count from 1, whatever --first-peg says.
  --allowed-moves RULES    adjacent, cyclic, or pairs such as '1>2 2>3 3>1'.

The notation (verify, solve)
  --pattern TEXT           One move, with {disk}, {from}, {to}, {number} and {*}.
  --peg-names 'A B C'      The pegs' names in order, parted by spaces or commas.
  --first-peg 0|1          The number of the first peg.

verify
  --extract answer|last    Which list to mark. Default: the marked answer, or else the only list.
  --disk-names 'S M L'     The disks' names from the smallest. '3 2 1' counts from the largest.
  --pairs disk-peg|from-to What two bare numbers mean.
  --moves-target N|none    The target in each verdict's setup. Default: the minimum.
  --optimal                Passes only shortest solutions.
  --json, --csv            Prints one verdict a line, in place of a table.

Files of many answers (verify)
  --field NAME             Marks this field of each record in JSON Lines, a JSON array, or CSV
                           with a header. A record may state its own options.
  --jsonl                  Reads the input as JSON Lines. The field is reply, unless you name one.
  --encoding NAME          For a file that is neither Unicode nor Windows-1252, such as shift_jis.

generate
  --distance N             The fewest moves from the start to the goal.
  --count N, --seed TEXT   How many puzzles, and which. Default: one, at random.
  --start P or --goal P    The end that all puzzles share.

--help prints this, and --version the version.
verify exits with 0 when every answer passes, and otherwise with 1. A wrong call exits with 2.
`;
