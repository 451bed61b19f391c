// Operators that a player has sent to the team.
import { text } from '../../text.ts';
import { bondsOfOperator } from '../board/bonds.ts';
import { acquire, acquireUpgraded } from './gains.ts';
import { fielded } from '../board/holdings.ts';
import { cardName, toast } from '../notices.ts';
import { draw, streamOf } from '../random.ts';
import { livingContexts, type PlayerContext } from '../state.ts';
import { inStock, operatorCard } from './stock.ts';

/** Each goes to the teammate who fields most members of its bonds. On the way it is back in stock. */
export function deliverParcels(sender: PlayerContext): void {
  const { match, content } = sender;
  const teammates = livingContexts(sender).filter(({ player }) => player !== sender.player);
  for (const parcel of sender.player.parcels.splice(0)) {
    const bonds = bondsOfOperator(content, parcel.id);
    const kinOf = ({ player }: PlayerContext): number =>
      fielded(player).filter(({ id }) => bondsOfOperator(content, id).some((bond) => bonds.includes(bond)))
        .length;
    const most = Math.max(...teammates.map(kinOf));
    const receiver = draw(
      streamOf(match, 'effects'),
      teammates.filter((ctx) => kinOf(ctx) === most),
    );
    const card = operatorCard(parcel);
    const params = { piece: cardName(card), player: sender.player.name };
    if (!receiver || !inStock(sender, card)) toast(sender, 'warn', text('match.toast.undelivered', params));
    else if ((parcel.golden ? acquireUpgraded : acquire)(receiver, card))
      toast(receiver, 'info', text('match.toast.delivered', params));
  }
}
