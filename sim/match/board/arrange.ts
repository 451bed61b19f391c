// Lays out a whole board at once. Only the result must be legal, so a full hand or board is no obstacle on the
// way there, and no board in between sets off an effect. Like a move, it needs only `Holdings`.
import { sameTile, type Placement } from '../../grid.ts';
import { canStandOn, type Ground } from './ground.ts';
import {
  copyHoldings,
  deploy,
  fielded,
  isOperator,
  isSummon,
  lifted,
  locate,
  locateOwned,
  occupantOf,
  piecesIn,
  refillHand,
  remove,
  stow,
} from './holdings.ts';
import type { Arrangement, Refusal } from '../intents.ts';
import { bodyIdOf } from './kits.ts';
import type { Deployed, Holdings } from '../state.ts';
import { dismissSummons, placeableOf, placeCopy, restackSummons, summonFits, summonsOf } from './summons.ts';

const samePlacement = (a: Placement, b: Placement): boolean => sameTile(a, b) && a.dir === b.dir;

/** How many pieces the end of prep would take. A summon stack comes back. */
const atRisk = ({ temp }: Holdings): number => piecesIn(temp).filter((piece) => !isSummon(piece)).length;

/** The holdings as they would be, or why they cannot. ALREADY if they are so now. It changes nothing. */
export function arranged(
  holdings: Holdings,
  { board, summons = [], hand = [] }: Arrangement,
  ground: Ground,
): Holdings | Refusal {
  const next = copyHoldings(holdings);
  const before = [...next.board];
  const refusal = placeOperators(next, board, ground) ?? placeSummons(next, summons, ground);
  if (refusal) return refusal;

  for (const operator of fielded({ board: before })) {
    if (!locate(next, operator.uid) && !stow(next, lifted(operator))) return 'HAND_FULL';
  }
  refillHand(next);
  // An operator may trade places with one in the overflow, but may not add to it.
  if (atRisk(next) > atRisk(holdings)) return 'HAND_FULL';
  for (const operator of fielded(next)) {
    const lostSummon = summonsOf(before, operator).some((summon) => !next.board.includes(summon));
    if (lostSummon || !before.includes(operator)) restackSummons(next, operator, ground);
  }
  return (
    sortHand(next, hand) ??
    (JSON.stringify(next) === JSON.stringify(copyHoldings(holdings)) ? 'ALREADY' : next)
  );
}

/** Those that leave the board are nowhere afterwards, and their summons are gone. */
function placeOperators(holdings: Holdings, places: Arrangement['board'], ground: Ground): Refusal | null {
  const wanted: Deployed[] = [];
  for (const { uid, row, col, dir } of places) {
    const piece = locate(holdings, uid)?.piece;
    if (!piece || !isOperator(piece) || wanted.some((other) => other.uid === uid)) return 'BAD_TARGET';
    const placed = { ...piece, row, col, dir };
    if (!canStandOn(ground, bodyIdOf(piece), placed) || occupantOf({ board: wanted }, placed))
      return 'BAD_TILE';
    wanted.push(placed);
  }
  if (wanted.length > holdings.deployCap) return 'BOARD_FULL';

  for (const operator of fielded(holdings)) {
    if (wanted.some(({ uid }) => uid === operator.uid)) continue;
    remove(holdings, operator.uid);
    dismissSummons(holdings, operator);
  }
  for (const operator of wanted) {
    const from = locateOwned(holdings, operator.uid);
    if (from.area === 'board' && samePlacement(from.piece, operator)) continue;
    remove(holdings, operator.uid);
    deploy(holdings, operator, operator);
  }
  return null;
}

function placeSummons(
  holdings: Holdings,
  places: NonNullable<Arrangement['summons']>,
  ground: Ground,
): Refusal | null {
  const missing = [...places];
  for (const summon of holdings.board.filter(isSummon)) {
    const index = missing.findIndex(
      (place) => place.ownerUid === summon.ownerUid && place.id === summon.id && samePlacement(place, summon),
    );
    if (index >= 0) missing.splice(index, 1);
    else remove(holdings, summon.uid);
  }
  for (const place of places) {
    const owner = fielded(holdings).find(({ uid }) => uid === place.ownerUid);
    const placeable = owner && placeableOf(ground.content, owner, place.id);
    const kin = places.filter(({ ownerUid, id }) => ownerUid === place.ownerUid && id === place.id);
    if (!owner || !placeable || kin.length > placeable.limit) return 'BAD_TARGET';
    const sharers = [...fielded(holdings), ...places].filter((other) => sameTile(other, place));
    if (sharers.length > 1 || !summonFits(ground, owner, place.id, place)) return 'BAD_TILE';
    if (missing.includes(place)) placeCopy(holdings, owner, placeable, place);
  }
  return null;
}

function sortHand(holdings: Holdings, slots: NonNullable<Arrangement['hand']>): Refusal | null {
  for (const { uid, idx } of slots) {
    const from = locate(holdings, uid);
    const held = holdings.hand[idx];
    if (!from || from.area === 'board' || held === undefined) return 'BAD_TARGET';
    holdings[from.area][from.index] = held;
    holdings.hand[idx] = from.piece;
  }
  return null;
}
