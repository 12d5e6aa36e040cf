import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';

export const CHROMIUM = ['/usr/bin/chromium', '/usr/bin/google-chrome'].find(existsSync);

/** A page of a real browser whose every connection ends at a simulated internet, through a proxy on loopback. */
export async function browse(internet) {
  const proxy = createServer((_request, response) => response.writeHead(502).end());
  proxy.on('connect', ({ url }, socket) => {
    const [address, port] = url.split(':');
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
    internet.onConnection(socket, { address, port: Number(port) });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    proxy: { server: `127.0.0.1:${proxy.address().port}` },
    args: ['--no-sandbox', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  onTestFinished(async () => {
    await browser.close();
    proxy.close();
  });
  return browser.newPage({ ignoreHTTPSErrors: true, viewport: { width: 1000, height: 700 } });
}
