import { expect, test } from 'vitest';
import { Assemblies } from '#web/board/bake/assemblies.ts';
import { pageUploader } from '#web/board/render/page-uploader.ts';
import { boundsOf, matrixOf, poseOf } from '#web/board/render/pose.ts';
import { PoseCache } from '#web/board/render/pose-cache.ts';
import { QuadList } from '#web/board/render/quad-list.ts';
import { AT_REST } from '#web/lib/art/rig-types.ts';

const BOX = { x: -20, y: -60, width: 40, height: 80 };

test.each([
  ['small', BOX, ['1.3', '0.25', '1.25']],
  ['large', { ...BOX, width: 3000 }, ['0.2', '0.25', '0.12']],
])(
  'the pose of something %s is off by at most these percent in size and shape, and degrees',
  (_, box, most) => {
    let [size, shape, degrees] = [0, 0, 0];
    for (let step = 1; step <= 2000; step++) {
      const [scaleX, scaleY, angle] = [
        (step % 2 ? -1 : 1) * (0.1 + step / 1300),
        1.9 - step / 1200,
        step - 1000.5,
      ];
      const [a, b, c, d] = matrixOf(poseOf(box, scaleX, scaleY, angle, 0.7));
      const down = Math.hypot(c, d);
      const across = (a * d - b * c) / down;
      size = Math.max(size, 100 * Math.abs(across / (0.7 * scaleX) - 1));
      shape = Math.max(shape, 100 * Math.abs(down / across / (scaleY / scaleX) - 1));
      degrees = Math.max(degrees, (Math.acos(Math.cos(Math.atan2(-c, d) - angle)) * 180) / Math.PI);
    }
    expect([size.toFixed(1), shape.toFixed(2), degrees.toFixed(2)]).toEqual(most);
  },
);

test('a figure has one assembly for motions that are alike, with its outlines under its paint', () => {
  const pose = ({ stride, flinch }) => [
    { x: 0, y: 0, angle: 0 },
    { x: 100 * stride, y: -100 * flinch, angle: 0 },
  ];
  const passes = [
    ['edge 1', 'edge 2'],
    ['paint 1', 'paint 2'],
  ].map((names) => names.map((name) => ({ name, box: BOX })));
  const assemblies = new Assemblies({ pose });
  const at = (stride, flinch = 0) => assemblies.of(passes, { ...AT_REST, stride, flinch });
  expect(at(0.4)).toBe(at(0.3));
  expect(at(0.5).parts.map(({ stamp }) => stamp.name)).toEqual(['edge 1', 'edge 2', 'paint 1', 'paint 2']);
  expect([at(0.9).box, at(-1, 1).box]).toEqual([
    { x: -20, y: -60, width: 140, height: 80 },
    { x: -120, y: -160, width: 140, height: 180 },
  ]);
});

test("a pose's bounds are the whole pixels that the box touches", () => {
  expect(boundsOf(BOX, [-0.51, 0, 0, 0.5])).toEqual({ x: -11, y: -30, width: 22, height: 40 });
  expect(boundsOf(BOX, [0, 1, -1, 0])).toEqual({ x: -20, y: -20, width: 80, height: 40 });
});

function cacheOf(mostPixels) {
  const released = [];
  const copier = {
    pixelsOf: () => 2000,
    make: (stamp, pose) => `${stamp} ${pose}`,
    release: (copy) => released.push(copy),
  };
  const cache = new PoseCache(copier, { pixels: mostPixels, sweepEvery: 100, whenFull: 10 });
  const thrice = (pose) => [1, 2, 3].map(() => cache.find('gull', pose));
  return { cache, released, thrice };
}

test('a pose is copied when it is first seen, and at most 12 are in one frame', () => {
  const { cache, thrice } = cacheOf(Infinity);
  expect(thrice(0)).toEqual(['gull 0', 'gull 0', 'gull 0']);
  expect(Array.from({ length: 20 }, (_, pose) => thrice(pose)[2]).filter(Boolean)).toHaveLength(12);
  cache.endFrame();
  expect(cache.find('gull', 19)).toBe('gull 19');
});

test('a full cache copies no more, until poses that have gone out of use make room', () => {
  const { cache, released, thrice } = cacheOf(4000);
  expect([0, 1, 2].map((pose) => thrice(pose)[2])).toEqual(['gull 0', 'gull 1', null]);
  for (let frame = 0; frame < 110; frame++) {
    cache.find('gull', 1);
    cache.endFrame();
  }
  expect([released, thrice(2)[2]]).toEqual([['gull 0'], 'gull 2']);
  cache.clear();
  expect(released).toEqual(['gull 0', 'gull 1', 'gull 2']);
});

const stampOn = (source) => ({ box: BOX, texture: { source, uvs: { x0: 0, y0: 0.25, x2: 0.5, y2: 1 } } });

test('quads share a draw call until a ninth texture comes, and keep their order however many there are', () => {
  const list = new QuadList();
  for (let quad = 0; quad < 3000; quad++) list.add(stampOn(quad % 8), quad, 0, 1, 0, 0, 1, 1);
  list.add(stampOn(8), 0, 0, 1, 0, 0, 1, 0);
  list.add(stampOn(9), 0, 0, 1, 0, 0, 1, 1);
  list.add(stampOn(0), 100, 200, 0, 2, -1, 0, 0.5);
  expect(list.runs).toEqual([
    { start: 0, end: 36_000, sources: [0, 1, 2, 3, 4, 5, 6, 7] },
    { start: 36_000, end: 36_024, sources: [9, 0] },
  ]);
  expect([...list.floats.subarray(12, 16)]).toEqual([-19, -60, 1, 1]);
  expect([...list.floats.subarray(36_012, 36_024)]).toEqual([
    160, 160, 0.5, 1, 0, 80, -80, 0, 0, 0.25, 0.5, 1,
  ]);
});

test('an atlas page is uploaded whole at first, and then only where it has changed', () => {
  const calls = [];
  const note =
    (name) =>
    (...args) =>
      calls.push([name, ...args]);
  const gl = {
    ...{ UNPACK_SKIP_PIXELS: 'left', UNPACK_SKIP_ROWS: 'top' },
    ...{ pixelStorei: note('skip'), texImage2D: note('whole'), texSubImage2D: note('part') },
  };
  const size = { pixelWidth: 512, pixelHeight: 512, resourceWidth: 512, resourceHeight: 512 };
  const page = { ...size, resource: 'page', changed: { x: 10, y: 20, width: 30, height: 40 } };
  const texture = {
    target: '2d',
    width: -1,
    height: -1,
    internalFormat: 'rgba8',
    format: 'rgba',
    type: 'byte',
  };
  pageUploader.upload(page, texture, gl, 2);
  pageUploader.upload(page, texture, gl, 2);
  expect(calls).toEqual([
    ['whole', '2d', 0, 'rgba8', 512, 512, 0, 'rgba', 'byte', 'page'],
    ['skip', 'left', 10],
    ['skip', 'top', 20],
    ['part', '2d', 0, 10, 20, 30, 40, 'rgba', 'byte', 'page'],
    ['skip', 'left', 0],
    ['skip', 'top', 0],
  ]);
});
