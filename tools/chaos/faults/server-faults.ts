// The faults that strike between two steps. Each returns whether it found anything to strike.
import { StorageFailure } from '#room/storage/outage.ts';
import { DISK_FULL, QUOTA_SPENT } from '#test/support/fake-room.ts';
import { Client } from '../client.ts';
import { HOUR, SECOND } from '../durations.ts';
import type { Link } from './link.ts';
import type { Blow } from '../plan.ts';
import type { World } from '../world.ts';

function onLiveLink(world: World, strike: (link: Link) => void): boolean {
  const live = world.links.filter(({ silentSince }) => silentSince === null);
  if (live.length > 0) strike(world.dice.pick(live));
  return live.length > 0;
}

function failStorage(
  world: World,
  ms: number,
  faults: Partial<Pick<World, 'writeError' | 'readError'>>,
): boolean {
  if (world.writeError) return false;
  Object.assign(world, faults);
  world.after(ms, () => Object.assign(world, { writeError: null, readError: null, soundSince: world.now }));
  return true;
}

const presentPlayers = ({ clients }: World): Client[] =>
  clients.filter(({ role, link }) => role !== 'spectator' && link?.silentSince === null);

/** A lobby would expire in the longest of them. */
function timeAway({ dice, auditor }: World): number {
  const longest = auditor.phase === 'LOBBY' ? [] : [5 * HOUR, 23 * HOUR];
  return dice.pick([2 * SECOND, 40 * SECOND, 70 * SECOND, 700 * SECOND, HOUR, ...longest]);
}

/** They come back at about the same time, or hours apart. */
function sendAllAway(world: World, isSilent: boolean): boolean {
  const present = presentPlayers(world);
  const shared = world.dice.chance(0.6) ? timeAway(world) : null;
  for (const client of present) client.stayAway(shared ?? timeAway(world), isSilent);
  return present.length > 0;
}

export const STRIKES: Record<Blow, (world: World) => boolean> = {
  drop: (world) => onLiveLink(world, (link) => link.drop()),
  halfOpen: (world) => onLiveLink(world, (link) => link.goSilent()),
  eviction(world) {
    world.evict();
    return true;
  },
  failedWrite: (world) => failStorage(world, world.dice.between(100, SECOND), { writeError: DISK_FULL }),
  outage(world) {
    const { dice } = world;
    const readError = dice.chance(0.3) ? QUOTA_SPENT : null;
    return failStorage(world, dice.pick([20 * SECOND, 100 * SECOND, HOUR]), {
      writeError: QUOTA_SPENT,
      readError,
    });
  },
  // It comes before its time, and the alarm that was set stays set unless the room moves it.
  repeatedAlarm(world) {
    if (world.alarm === null) return false;
    world.handle((host) => {
      try {
        host.alarm(world.now, false);
      } catch (error) {
        if (!(error instanceof StorageFailure)) throw error;
      }
    });
    return true;
  },
  restart(world) {
    world.restart();
    world.now += world.dice.pick([0, SECOND, 20 * SECOND, 200 * SECOND]);
    world.soundSince = world.now;
    return true;
  },
  // A room that hibernates through a deploy may keep its sockets.
  deploy(world) {
    world.deploy();
    if (world.dice.chance(0.5)) world.restart();
    else world.evict();
    return true;
  },
  stranger(world) {
    new Client(world, 'stranger');
    return true;
  },
  absence(world) {
    const present = presentPlayers(world);
    if (present.length > 0) world.dice.pick(present).stayAway(timeAway(world), world.dice.chance(0.5));
    return present.length > 0;
  },
  desertion: (world) => sendAllAway(world, false),
  blackout: (world) => sendAllAway(world, true),
};
