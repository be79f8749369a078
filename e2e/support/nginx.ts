import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { freePort, launch, temporaryFolder } from '../../src/server/fixtures/processes.ts';

// Debian installs nginx in a folder that only root has on the PATH.
const program = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'nginx'))
  .find(existsSync);

export const SKIPS_NGINX = !program && !process.env.REQUIRE_NGINX;

/** The `server` block of the deployment guide, with the values that a reader must fill in. */
function documentedServer(values) {
  const guide = readFileSync(new URL('../../docs/guides/deployment.md', import.meta.url), 'utf8');
  let block = /```nginx\n(.*?)```/s.exec(guide)[1];
  for (const [example, value] of Object.entries(values)) {
    if (!block.includes(example)) throw new Error(`The guide's configuration no longer has "${example}".`);
    block = block.replace(example, value);
  }
  return block;
}

/** Starts an nginx of the test's own, with a self-signed certificate, in front of the server at `target`. */
export async function startNginx(target) {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' });
  const server = documentedServer({
    'listen 443': `listen 127.0.0.1:${port}`,
    '/etc/ssl/shop.example/fullchain.pem': 'cert.pem',
    '/etc/ssl/shop.example/privkey.pem': 'key.pem',
    'http://127.0.0.1:4173/': target,
  });
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  // As one process, nginx leaves no worker behind when it is killed.
  const configuration = `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
    http { log_format paths $request_uri; access_log paths.log paths; root empty; ${temporary.join(' ')} ${server} }`;
  writeFileSync(join(folder, 'nginx.conf'), configuration);
  await launch(program ?? 'nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], /getrlimit/);
  return {
    origin: `https://127.0.0.1:${port}`,
    /** The paths of the requests that have ended. */
    paths: () => readFileSync(join(folder, 'paths.log'), 'utf8').trim().split('\n'),
  };
}
