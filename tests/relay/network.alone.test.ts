// The relay on a school's network: one address for everyone, a strict proxy, and neighbours that fail.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { Redis } from 'ioredis';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/class/connection.ts';
import { newSecret } from '../../src/class/codes.ts';
import { LIMITS } from '../../src/relay/protocol.ts';
import { redisAdapter } from '../../src/relay/redis.ts';
import { redisServer, startRedis, startRelay } from '../class/support.ts';

const kept = (thing) => (onTestFinished(() => thing.stop()), thing);

/** Gives 'in', or why not. */
function knock({ url }, role, code) {
  const auth = { role, code, secret: newSecret() };
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
  kept({ stop: () => void socket.disconnect() });
  return new Promise((resolve) =>
    socket.on('room', () => resolve('in')).on('connect_error', ({ message }) => resolve(message)),
  );
}

test('of 800 pupils at one address, one in twenty mistyping, all who have the code get in', async () => {
  const relay = kept(await startRelay());
  const codes = ['111111', '222222'];
  for (const code of codes) await knock(relay, 'teacher', code);
  const outcomes = [];
  for (let row = 0; row < 40; row++) {
    expect(await knock(relay, 'phone', '999999')).toBe('no-such-code');
    outcomes.push(
      ...(await Promise.all(Array.from({ length: 20 }, () => knock(relay, 'phone', codes[row % 2])))),
    );
  }
  expect(outcomes).toEqual(Array(800).fill('in'));

  for (let wrong = 40; wrong < LIMITS.wrongCodesFromSchool; wrong++) await knock(relay, 'phone', '999999');
  expect(await knock(relay, 'phone', '999999')).toBe('too-many-guesses');
});

test.each([
  ['refuses', (socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')],
  ['never answers', (socket) => kept({ stop: () => void socket.destroy() })],
])('a phone gets through a proxy that %s WebSockets', async (_, treat) => {
  const relay = kept(await startRelay());
  await knock(relay, 'teacher', '111111');
  const origins = new Set();
  const proxy = createServer((asked, answer) => {
    const { method, headers } = asked;
    const passed = request(relay.url + asked.url, { method, headers }, (reply) => {
      origins.add(reply.headers['access-control-allow-origin']);
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
    });
    asked.pipe(passed.on('error', () => answer.destroy()));
  }).on('upgrade', (_, socket) => treat(socket));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  kept({ stop: () => void proxy.close().closeAllConnections() });

  const room = await new Promise((onOpen) => {
    const handshake = () => ({ role: 'phone', secret: newSecret(), code: '111111' });
    const url = `http://127.0.0.1:${proxy.address().port}`;
    kept({ stop: connect(url, { handshake, onOpen, onMessage() {}, onDown: () => true }).close });
  });
  expect([room, ...origins]).toEqual([expect.stringMatching(/^[\da-f]{32}$/), '*']);
});

// `.ci/run` installs Redis.
describe.skipIf(!redisServer)('with Redis', () => {
  const relayOn = async (url, onChange = () => {}) =>
    kept(await startRelay(0, { adapter: await redisAdapter(url, onChange) }));
  function clientOf({ url }) {
    const client = new Redis(url).on('error', () => {});
    kept({ stop: () => client.disconnect() });
    return client;
  }

  test('a relay that hangs, and then Redis going down, keep nobody out of the others', async () => {
    const redis = kept(await startRedis());
    const [first, second] = [await relayOn(redis.url), await relayOn(redis.url)];
    // To the others, a hung relay is a subscriber that never answers.
    await clientOf(redis).subscribe('playable-math-request#/#');
    expect(await knock(first, 'teacher', '111111')).toBe('in');
    expect(await knock(second, 'phone', '111111')).toBe('in');
    expect(await knock(second, 'teacher', '111111')).toBe('code-taken');
    await redis.stop();
    expect(await knock(second, 'teacher', '222222')).toBe('in');
    expect(await knock(second, 'phone', '222222')).toBe('in');
  });

  test('a user with no channels is refused at the start, and losing them later is no crash', async () => {
    const redis = kept(await startRedis());
    const allow = (...rules) => clientOf(redis).acl('SETUSER', 'relay', ...rules);
    const url = redis.url.replace('//', '//relay:word@');
    await allow('on', '>word', '+@all', 'resetchannels');
    await expect(redisAdapter(url, () => {})).rejects.toThrow('&playable-math#/#* &playable-math-*');

    await allow('&playable-math#/#*', '&playable-math-*');
    const { promise: trouble, resolve } = Promise.withResolvers();
    const relay = await relayOn(url, resolve);
    await allow('resetchannels');
    expect(await trouble).toBe(false);
    expect(await knock(relay, 'teacher', '111111')).toBe('in');
  });
});
