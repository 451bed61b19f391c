import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** For each host that means every interface, the address at which this machine reaches itself. */
const LOOPBACKS = new Map([
  ['0.0.0.0', '127.0.0.1'],
  ['::', '::1'],
]);

/** Where to open the game: on this machine and, if the server listens there, on its networks. */
export function announcement(host: string, port: number, interfaces: Interfaces): string {
  const urlOf = (address: string): string => `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
  const own = `Redoubt is at ${urlOf(LOOPBACKS.get(host) ?? host)} (Ctrl-C stops it)`;
  if (!LOOPBACKS.has(host)) return own;
  const shared = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => `Friends on the same network open ${urlOf(address)} (${name})`),
  );
  return [
    own,
    ...(shared.length > 0 ? shared : ['This machine is on no network that friends could use.']),
  ].join('\n');
}
