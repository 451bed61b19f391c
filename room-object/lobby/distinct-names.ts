// No two in a room have names that read alike. A name is settled as its owner enters, and is then simply
// stored, so views, chat, results and replays all agree on it.
import { readName, usableName } from '#protocol/player-name.ts';
import { charactersOf } from '#protocol/typed-text.ts';
import type { Session } from '../runtime/attachment.ts';
import { membersOf } from '../runtime/event-context.ts';
import type { Room } from '../state.ts';

/** For each Latin capital, the Cyrillic and Greek ones that are drawn the same. A small L passes for an I. */
const LOOK_ALIKES = 'AАΑ BВΒ CС EЕΕ HНΗ IІӀΙL JЈ KКΚ MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YУΥ ZΖ'.split(' ');
const NUMBER = /^\(\d+\) /;
const AI_LOOK = /^AI\P{L}*\p{N}/u;

export const aiName = (seat: number): string => `AI ${seat + 1}`;

/** The same for names that differ only in case, width, normalisation, spacing or such letters. */
const lookOf = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{DI}]/gu, '')
    .toUpperCase()
    .normalize('NFKD')
    .replace(/./gu, (letter) => LOOK_ALIKES.find((alike) => alike.includes(letter))?.[0] ?? letter);

/** The number goes first, where a narrow label does not cut it off. The name's end makes way for it. */
function numbered(name: string, number: number): string {
  const characters = charactersOf(`(${number}) ${name.replace(NUMBER, '')}`);
  while (readName(characters.join('')).problem) characters.pop();
  return characters.join('').trim();
}

/** Those who have left a running match count too, since its result and its replay will name them. */
function namesTaken(room: Room | null): string[] {
  const holders = room?.play?.match.players.flatMap((player) => [player, ...(player.earlier ?? [])]) ?? [];
  return [...membersOf(room), ...holders].map(({ name }) => name);
}

/** For one who is about to enter the room. An AI's name is always taken, since an AI can come at any time. */
export function withDistinctName(room: Room | null, session: Session): Session {
  const member = membersOf(room).find(({ playerId }) => playerId === session.playerId);
  if (member) return { ...session, name: member.name };
  const taken = new Set(namesTaken(room).map(lookOf));
  const wanted = usableName(session.name);
  let name = wanted;
  for (let number = 2; taken.has(lookOf(name)) || AI_LOOK.test(lookOf(name)); number++) {
    name = numbered(wanted, number);
  }
  return { ...session, name };
}
