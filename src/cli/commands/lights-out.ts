import { MAX_MEGABYTES, MAX_SIDE, MAX_TILES } from '#engine/lights-out/board.ts';
import { MAX_DIALS, MAX_STATES } from '#engine/lights-out/dials.ts';
import { holdsSwitches } from '#formats/boards/limits.ts';
import type { Command } from '../command.ts';
import { reportGrid, reportSwitches } from '../lights-out/dials.ts';
import { reportLights } from '../lights-out/lights.ts';
import { readOptions } from '../lights-out/options.ts';
import { toJson } from '../lights-out/report.ts';
import { PINS_HELP } from '../pins.ts';
import { readInput } from '../read-input.ts';

export default {
  summary: 'Solve Lights Out, WayOut, or a puzzle of dials or switches',
  help: `Usage: playable-math lights-out FILE|- [--json] [--torus] [--lit SYMBOL]
                                [--states N] [--goal K|same] [--reach plus|square|ring|lines]

Draws the shortest solution, or a proof that there is none.

  --json         print {"solvable", "solutions", "presses", "fewest"}; presses are 0-based [row, column]
  --torus        join opposite edges
  --lit SYMBOL   the symbol for a light that is on, where the board leaves it open (x and o)
  --states N     a press adds 1 modulo N (2 to ${MAX_STATES}), and cells are numbers from 0
  --goal K|same  end with every cell at K (default 0; 1 is all on), or with all alike
  --reach NAME   what a press changes: plus (the cell and its four neighbours; the default), square (the 3×3
                 block), ring (that block without its centre) or lines (its row and column)
${PINS_HELP}

Write one row a line: 1 lit, 0 dark, _ a hole. Arrays, spreadsheets and game IDs from Flip also work.
Under a first line "wayout" or "wayout hex", tiles are X . (plain), H V N (arrows), O (circle), Y (yellow),
P (cross) and D (dot), in small letters when dark.
For any wiring, write [#.##] (0,1) (1,2): the lights, then the lights that each switch changes, counted from 0.
In the JSON, switch s is [0, s].
Limits: ${MAX_SIDE}×${MAX_SIDE} for plain rectangles, ${MAX_TILES} tiles for other boards of on and off, and ${MAX_DIALS} cells
with more states, another reach or any wiring.

Examples: echo 010/111/010 | playable-math lights-out -
          echo 0 0 1 1 1 | playable-math lights-out - --states 4 --goal same`,

  async run(args) {
    const options = readOptions(args);
    const text = await readInput(options.positionals, MAX_MEGABYTES);
    const areLights = (options.states ?? 2) === 2 && (options.reach ?? 'plus') === 'plus';
    const report = (holdsSwitches(text) ? reportSwitches : areLights ? reportLights : reportGrid)(
      text,
      options,
    );
    console.log(options.json ? toJson(report) : report.paragraphs().join('\n\n'));
  },
} satisfies Command;
