// The little that a test needs of a browser, since no one library drives both Firefox and WebKit as Debian ships them.
import type { Point } from '#web/board/types.ts';

export interface Size {
  width: number;
  height: number;
}

/** All input is the browser's own, and so counts as a gesture. */
export interface Driver {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The function is sent as text, so it can use nothing around it. */
  evaluate<Result, Argument = undefined>(
    run: (argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result>;
  /** Presses the mouse at the first point, and lets go at the last. */
  stroke(first: Point, ...rest: Point[]): Promise<void>;
  pressKey(key: string): Promise<void>;
  /** Picks a file in the page's file input. */
  upload(path: string): Promise<void>;
  /** The file that the action makes the page save. */
  download(action: () => Promise<void>): Promise<Buffer>;
  screenshot(): Promise<Buffer>;
}

/** Starts a browser with empty storage, which ends with the test. */
export type Launch = (viewport: Size) => Promise<Driver>;
