// What the site may use though a supported browser lacks it.

export interface Allowance {
  /** A feature's name in a report, or the property of a reported value. */
  features: string[];
  /** Without one, any place. */
  module?: RegExp;
}

/** A browser ignores these, and the page works and reads the same. */
const HARMLESS = [
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  'autocapitalize=',
  'autocorrect=',
  'contain-intrinsic-height',
  'content-visibility',
  'cursor',
  'Error.stackTraceLimit',
  'forced-color-adjust',
  'resize',
  'scrollbar-color',
  'scrollbar-width',
  'text-size-adjust',
  'touchstart event',
];

/** The module tests for the feature first, and has another way. */
const TESTED_FOR: Allowance[] = [
  { module: /protocol\/typed-text\.ts$/, features: ['Intl.Segmenter'] },
  { module: /ui\/floating\.ts$/, features: ['.popover', '.showPopover'] },
  { module: /ui\/wake-lock\.ts$/, features: ['navigator.wakeLock'] },
  { module: /audio\/Soundtrack\.svelte$/, features: ['navigator.userActivation'] },
  { module: /(InviteDialog\.svelte|share-file\.ts)$/, features: ['navigator.share', 'navigator.canShare'] },
  { module: /(@noble\/hashes\/utils|^rules\/\w+)\.js$/, features: ['.toHex', 'Uint8Array.fromHex'] },
  { module: /\/i18next\//, features: ['.getTextInfo'] },
  { module: /\/pixi\.js\/.*\/ImageSource\.mjs$/, features: ['VideoFrame'] },
  { module: /\/pixi\.js\/.*\/ViewSystem\.mjs$/, features: ['.gpu'] },
  { module: /\/zod\//, features: ['Error.captureStackTrace', '.stackTraceLimit', 'URL.canParse'] },
];

/** The page supplies it before it loads the rules of 0.1.0. */
const SUPPLIED: Allowance[] = [{ module: /^rules\/2304e907a2f48ef3\.js$/, features: ['Map.groupBy'] }];

/** Something else of the same name. */
const NAMESAKES: Allowance[] = [
  { module: /\/pixi\.js\//, features: ['.difference', 'context.isContextLost'] },
  { module: /\/i18next\//, features: ['.locale', '.revoke'] },
  { module: /\/svelte\//, features: ['.sync'] },
  { module: /\/zod\//, features: ['.contentEncoding'] },
];

export const ALLOWED: Allowance[] = [{ features: HARMLESS }, ...TESTED_FOR, ...SUPPLIED, ...NAMESAKES];
