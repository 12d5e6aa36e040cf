import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import { z } from 'zod';
import type { Sandbox } from '../../../core/sandbox.js';
import { streamTo } from '../../../sandbox/relay.js';
import { HarnessError } from '../../../util/errors.js';

/** It may write anywhere, and no request from outside is made as it. */
export const ADMINISTRATOR = '+';
const MAX_ANSWER_BYTES = 256 * 1024 ** 2;

/**
 * Hosts Radicale's WSGI application, with one line of JSON for each request and answer. An answer has the files that
 * the request changed, so that what a server would send to attendees is known request by request.
 */
const HOST = `
import base64, io, json, os, signal, sys, tempfile
from urllib.parse import unquote
import radicale, radicale.config, radicale.storage

folder = tempfile.mkdtemp()
root = folder + '/collection-root'
start = json.loads(sys.stdin.readline())
with open(folder + '/rights', 'w') as rights:
    rights.write(start['rights'])
for path, content in start['files'].items():
    os.makedirs(os.path.dirname(root + path), exist_ok=True)
    with open(root + path, 'wb') as file:
        file.write(base64.b64decode(content))
settings = radicale.config.load()
settings.update({
    'auth': {'type': 'remote_user'},
    'rights': {'type': 'from_file', 'file': folder + '/rights'},
    'storage': {'filesystem_folder': folder, '_filesystem_fsync': 'False'},
}, 'host', privileged=True)
application = radicale.Application(settings)

# The search for a UID reads the whole collection. The administrator names each file by its UID, and needs none.
has_uid = radicale.storage.BaseCollection.has_uid
radicale.storage.BaseCollection.has_uid = lambda self, uid: request['user'] != '${ADMINISTRATOR}' and has_uid(self, uid)

def listing():
    found = {}
    for place, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith('.')]
        for name in names:
            status = os.stat(place + '/' + name)
            found[place[len(root):] + '/' + name] = (status.st_ino, status.st_mtime_ns, status.st_size)
    return found

def read(path):
    with open(root + path, 'rb') as file:
        return base64.b64encode(file.read()).decode()

def give_up(*_):
    raise TimeoutError()

signal.signal(signal.SIGALRM, give_up)
known = listing()
for line in sys.stdin:
    request, answer = json.loads(line), {}
    body = base64.b64decode(request['body'])
    environ = {'HTTP_' + name.upper().replace('-', '_'): value for name, value in request['headers'].items()}
    environ.update({
        'REQUEST_METHOD': request['method'], 'PATH_INFO': unquote(request['path']), 'REMOTE_USER': request['user'],
        'CONTENT_TYPE': environ.get('HTTP_CONTENT_TYPE', ''), 'CONTENT_LENGTH': str(len(body)),
        'wsgi.input': io.BytesIO(body), 'wsgi.errors': sys.stderr,
    })
    signal.alarm(120)
    parts = application(environ, lambda status, headers: answer.update(status=int(status[:3]), headers=headers))
    signal.alarm(0)
    now = listing() if request['reports'] else known
    changed = {path: read(path) if path in now else None for path in {**known, **now} if known.get(path) != now.get(path)}
    known = now
    print(json.dumps({**answer, 'body': base64.b64encode(b''.join(parts)).decode(), 'changed': changed}), flush=True)
`;

const bytes = z.string().transform((text) => Buffer.from(text, 'base64'));
const answerSchema = z.object({
  status: z.int().min(200).max(599),
  headers: z.array(z.tuple([z.string(), z.string()])),
  body: bytes,
  /** Null for a file that is gone. */
  changed: z.record(z.string().startsWith('/'), bytes.nullable()),
});
export type Answer = z.infer<typeof answerSchema>;

export interface Call {
  user: string;
  method: string;
  /** As in an address. */
  path: string;
  headers?: Record<string, string>;
  body?: Buffer;
  /** Whether the answer is to have what has changed since the last one that had. */
  reports: boolean;
}

/** Radicale, in a sandbox. Make one call at a time. */
export class Radicale {
  private readonly stream: Duplex;
  private readonly lines: AsyncIterator<string>;
  private received = 0;

  /** `rights` is the text of Radicale's file of that name. */
  constructor(sandbox: Sandbox, rights: string, files: [string, Buffer][]) {
    this.stream = streamTo(sandbox, ['python3', '-c', HOST]);
    const reader = createInterface({ input: this.stream });
    this.lines = reader[Symbol.asyncIterator]();
    this.stream.on('data', ({ length }: Buffer) => {
      this.received += length;
      if (this.received > MAX_ANSWER_BYTES) this.stream.destroy();
    });
    this.stream.on('close', () => reader.close());
    this.send({
      rights,
      files: Object.fromEntries(files.map(([path, content]) => [path, content.toString('base64')])),
    });
  }

  async call({ headers = {}, body = Buffer.alloc(0), ...rest }: Call): Promise<Answer> {
    this.received = 0;
    this.send({ ...rest, headers, body: body.toString('base64') });
    const { done, value } = await this.lines.next();
    if (done) throw new HarnessError('The calendar server has stopped.');
    return answerSchema.parse(JSON.parse(value));
  }

  private send(message: object): void {
    if (!this.stream.destroyed) this.stream.write(`${JSON.stringify(message)}\n`);
  }
}
