import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { redisAdapter } from '../../src/relay/redis.ts';
import { pupil, redisServer, startRedis, startRelay, teacher, until, VOTE } from './support.ts';

const kept = (thing) => (onTestFinished(() => thing.stop()), thing);

// `.ci/run` installs Redis.
test.skipIf(!redisServer)('two relays serve one room, store nothing, and outlive their Redis', async () => {
  const redis = kept(await startRedis());
  const news = [];
  const [first, second] = await Promise.all(
    [0, 1].map(async () =>
      kept(await startRelay(0, { adapter: await redisAdapter(redis.url, (isUp) => news.push(isUp)) })),
    ),
  );
  const wall = kept(await teacher(first.url));
  const near = kept(await pupil(first.url, 'Near', { code: wall.code }));
  const far = kept(await pupil(second.url, 'Far', { code: wall.code }));
  far.answer(VOTE, 'first');
  await wall.live.change({ pace: 'pause' });
  await until(() => far.unsent.length === 0 && far.scene.value.pace === 'pause');
  const inspector = new Redis(redis.url);
  expect(await inspector.dbsize()).toBe(0);
  inspector.disconnect();

  await redis.stop();
  await until(() => news.length === 2);
  far.answer(VOTE, 'second');
  near.answer(VOTE, 'meanwhile');
  await wall.live.change({ pace: 'roam' });
  await until(() => near.unsent.length === 0);
  kept(await startRedis(redis.port));
  await until(() => far.unsent.length === 0 && far.scene.value.pace === 'roam');
  expect(wall.answers()).toEqual({ Near: 'meanwhile', Far: 'second' });
  expect(news).toEqual([false, false, true, true]);
});
