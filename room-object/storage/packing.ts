// A late round holds five specs and their results at once. Such a snapshot is stored deflated, and a smaller one as it is.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

const LONGEST_PLAIN = 60_000;
const DEFLATED = 'deflate:';

export function pack(json: string): string {
  if (json.length <= LONGEST_PLAIN) return json;
  return DEFLATED + btoa(strFromU8(deflateSync(strToU8(json), { level: 1 }), true));
}

/** What cannot be inflated is returned as it is, and is then found not to be JSON. */
export function unpack(stored: string): string {
  try {
    if (!stored.startsWith(DEFLATED)) return stored;
    return strFromU8(inflateSync(strToU8(atob(stored.slice(DEFLATED.length)), true)));
  } catch {
    return stored;
  }
}
