// A heap snapshot, summed by what holds the memory.
import type { CDPSession } from 'playwright-core';

export interface Heap {
  /** The site's objects, arrays, closures and strings: where a leak of its own would show. */
  dataKb: number;
  /** What V8 has compiled. It grows as more functions become hot, and levels off. */
  codeKb: number;
  /** The browser's own, with its performance timeline and the record of requests that it keeps for DevTools. */
  browserKb: number;
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

const PART_OF_TYPE: Record<string, keyof Heap> = {
  code: 'codeKb',
  'object shape': 'codeKb',
  native: 'browserKb',
};

async function takeSnapshot(devtools: CDPSession): Promise<Snapshot> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join(''));
}

export async function measureHeap(devtools: CDPSession): Promise<Heap> {
  const { snapshot, nodes } = await takeSnapshot(devtools);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const bytes = { dataKb: 0, codeKb: 0, browserKb: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const typeName = types[0][nodes[node + type] ?? -1] ?? '';
    bytes[PART_OF_TYPE[typeName] ?? 'dataKb'] += nodes[node + size] ?? 0;
  }
  const kb = (part: keyof Heap): number => Math.round(bytes[part] / 1024);
  return { dataKb: kb('dataKb'), codeKb: kb('codeKb'), browserKb: kb('browserKb') };
}
