import type { Context } from 'hono';
import { hashOfKey } from '#protocol/key-hash.ts';

const IPV6_GROUPS = 8;
const NETWORK_GROUPS = 4;

/** What the address limit counts by. One IPv6 subscriber holds a whole /64, which is therefore one address. */
export function subscriberOf(address: string): string {
  if (!address.includes(':') || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: IPV6_GROUPS - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail]
    .slice(0, NETWORK_GROUPS)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

export const callerOf = (c: Context): string => subscriberOf(c.req.header('CF-Connecting-IP') ?? '');

/** A home server keeps its rate limiters' keys on disk, where no address may be. */
export const limiterKeyOf = (c: Context, pass = ''): string => hashOfKey(`${callerOf(c)} ${pass}`);
