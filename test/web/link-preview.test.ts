import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withAbsolutePreview } from '#tools/lib/link-preview.ts';

const page = readFileSync('web/index.html', 'utf8');

test.each([
  ['https://play.example.com', 'https://play.example.com/preview.jpg'],
  ['http://192.168.1.5:8787/?room=ABC234', 'http://192.168.1.5:8787/preview.jpg'],
  [undefined, '/preview.jpg'],
])('with SITE_URL %s, the picture of a link is at %s', (siteUrl, picture) => {
  expect(withAbsolutePreview(page, siteUrl).match(/"og:image" content="(.*?)"/)![1]).toBe(picture);
});

test.each(['play.example.com', 'localhost:8787'])('SITE_URL %s is refused by name', (siteUrl) => {
  expect(() => withAbsolutePreview(page, siteUrl)).toThrow(
    `SITE_URL must be an address such as https://play.example.com, not "${siteUrl}".`,
  );
});
