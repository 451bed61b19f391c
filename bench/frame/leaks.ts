// What the page still holds back in the room, after each of several whole matches in a row.
import type { CDPSession } from 'playwright-core';
import { measureHeap, type Heap } from './heap.ts';
import { inRoom, press, startAiMatch } from './visit.ts';

/** The first match loads and compiles the code, and is the baseline for the rest. */
const MATCHES = 1 + 3;
const TIME_SCALE = 32;

export interface Held extends Heap {
  /** Every texture of the board is made from a canvas. */
  textures: number;
  listeners: number;
  nodes: number;
}

async function countCanvases(devtools: CDPSession): Promise<number> {
  const objectGroup = 'count';
  const prototype = await devtools.send('Runtime.evaluate', {
    expression: 'HTMLCanvasElement.prototype',
    objectGroup,
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.result.objectId ?? '',
    objectGroup,
  });
  const { result } = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.length; }',
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return result.value;
}

async function heldBy(devtools: CDPSession): Promise<Held> {
  await devtools.send('HeapProfiler.collectGarbage');
  const textures = await countCanvases(devtools);
  await devtools.send('HeapProfiler.collectGarbage');
  const { jsEventListeners, nodes } = await devtools.send('Memory.getDOMCounters');
  return { ...(await measureHeap(devtools)), textures, listeners: jsEventListeners, nodes };
}

export function benchLeaks(buildDir: string): Promise<Held[]> {
  return inRoom({ buildDir, timeScale: TIME_SCALE }, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    const held: Held[] = [];
    while (held.length < MATCHES) {
      await startAiMatch(page);
      await press(page, 'Back to room');
      await page.locator('[data-screen="room"]').waitFor();
      held.push(await heldBy(devtools));
    }
    return held;
  });
}
