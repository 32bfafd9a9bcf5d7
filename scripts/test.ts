// `npm test`: Vitest, with the build beside it since each leaves a core idle at times, and then the browser tests.
import { once } from 'node:events';
import { spawn } from 'cross-spawn';

/** A script that is quiet prints only if it fails. */
async function passes(script: string, isQuiet = false): Promise<boolean> {
  const child = spawn('npm', ['run', script], { stdio: isQuiet ? 'pipe' : 'inherit' });
  const printed: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => printed.push(chunk));
  const [status] = await once(child, 'close');
  if (status !== 0) process.stderr.write(Buffer.concat(printed));
  return status === 0;
}

const first = await Promise.all([passes('test:unit'), passes('build', true)]);
process.exitCode = first.every(Boolean) && (await passes('test:browser')) ? 0 : 1;
