import { groundUnder } from '#sim/match/board/ground.ts';
import { BRANCHES, buoy, contentWith, operator, summoner } from '#test/fixtures/match-content.ts';
import { label, Table } from '#test/sim/match/table.ts';

/** The guards are axe, pike, club and hook, which climbs. The snipers are bow and layer, and nurse is a medic. */
export const content = contentWith({
  summons: [buoy],
  operators: [
    operator('axe'),
    operator('pike'),
    operator('club', { tier: 3 }),
    operator('hook', { branch: BRANCHES.climber, tier: 4 }),
    operator('bow', { branch: BRANCHES.ranged }),
    operator('nurse', { branch: BRANCHES.healer }),
    summoner('layer', buoy, { limit: 2, tiles: 'inRange' }),
  ],
});

/** Its stage has high ground on (11, 3) and a crate on (12, 8). */
export const newTable = (): Table => Table.inPrep({ content });

export const groundOf = (table: Table) => groundUnder(table.seat);

export const boardOf = ({ player }: Table): string[] =>
  player.board.map((piece) => `${label(piece)} ${piece.row},${piece.col} ${piece.dir}`).sort();
