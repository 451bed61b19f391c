import type { ServerMessageOf } from '#protocol/index.ts';
import type { BotView } from '#sim/bot/index.ts';
import type { Content } from '#sim/content.ts';

interface Client {
  last<Type extends 'room.state' | 'm.public' | 'm.private'>(type: Type): ServerMessageOf<Type>;
}

/** What the bot would know in this client's seat. */
export function botViewOf(client: Client, content: Content): BotView {
  // The room's state drops it as the match ends, when nothing is left to decide.
  const ruleset = client.last('room.state').ruleset!;
  return { match: client.last('m.public'), own: client.last('m.private'), ruleset, content };
}
