import { z } from 'zod';
import { S3_HOST } from '../../../core/paths.js';
import type { Server, ServiceContext } from '../../../core/service.js';
import type { Site } from '../../../core/site.js';
import { DESCRIBED } from '../../../sites/aws/description.js';
import {
  accountOf,
  type Bucket,
  type CloudAccount,
  inventorySchema,
  isBucket,
  resourcesOf,
} from '../../../sites/aws/state.js';
import { InputError } from '../../../util/errors.js';
import { fingerprint } from '../../../util/hash.js';
import { type Identity, identityOf } from '../identity.js';
import { callerIdentity, errorResponse, type Refusal } from './answers.js';
import { type ApiCall, type Request, readCall } from './api-call.js';
import { Moto } from './moto.js';
import { isReading, refusalOf } from './permitted-actions.js';
import { s3ActionOf, s3RefusalOf } from './s3-permissions.js';
import { seedingOf } from './seeding.js';

const FAILURES = {
  unsupported: {
    status: 400,
    code: 'UnsupportedOperation',
    message: 'The operation is not supported for this account.',
  },
  invalid: { status: 400, code: 'InvalidParameterValue', message: 'A parameter of the request is not valid.' },
};
const replySchema = z.union([
  z.object({ failure: z.enum(['unsupported', 'invalid']) }),
  z.object({ status: z.int().min(200).max(599), headers: z.record(z.string(), z.string()), body: z.string() }),
]);
const FORM = 'application/x-www-form-urlencoded';
/** A client draws these afresh, so they would make a replay another request. */
const NONCES = /^(ClientToken|PreSignedUrl|PresignedUrl|X-Amz-.*)$/;

/** Stands before moto as AWS's own checks would: keys, the user's permissions, and who may use a bucket. */
export class AccountServer implements Server {
  private inventory: CloudAccount['inventory'];
  /** Whether the inventory lacks changes, and whether any of them bears on what the user may do. */
  private isStale = false;
  private isAccessStale = false;
  private isReported = true;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly moto: Moto,
    private readonly identity: Identity,
    private readonly usersComputer: ServiceContext['computer'],
    private readonly setting: ServiceContext['setting'],
  ) {}

  static async start(account: CloudAccount, context: ServiceContext): Promise<AccountServer> {
    const { openSandbox, blobs, setting, computer } = context;
    const identity = identityOf(account, setting);
    const moto = new Moto(await openSandbox('server'), blobs, identity.accountId);
    const server = new AccountServer(moto, identity, computer, setting);
    server.inventory = account.inventory;
    if (account.inventory) {
      const { saved, contents } = account.inventory;
      moto.send([saved, ...contents].map(({ hash }) => hash));
      await moto.call('restore', { saved: saved.hash }, z.object({}));
    }
    await server.describe(account);
    return server;
  }

  seed(site: Site): Promise<void> {
    return this.inTurn(() => this.describe(accountOf(site)));
  }

  respond(request: Request): Promise<Response | undefined> {
    return this.inTurn(async () => (request.host === S3_HOST ? undefined : this.answer(readCall(request))));
  }

  snapshot(): Promise<object | undefined> {
    return this.inTurn(async () => {
      if (this.isReported) return undefined;
      await this.takeInventory();
      this.isReported = true;
      const made = Object.fromEntries(DESCRIBED.map((key) => [key, undefined]));
      return { ...made, accountId: this.identity.accountId, inventory: this.inventory };
    });
  }

  private async describe(account: CloudAccount | undefined): Promise<void> {
    if (!account || !DESCRIBED.some((key) => account[key])) return;
    const { description, hashes } = seedingOf(account, this.identity.region, this.setting);
    this.moto.send(hashes);
    // A bad description may have been applied in part.
    this.noteChange(true);
    const { problem } = await this.moto.call('describe', { description }, z.object({ problem: z.string().optional() }));
    if (problem) throw new InputError(`The site ${S3_HOST} cannot be made: ${problem.replace(/\.$/, '')}.`);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private noteChange(bearsOnAccess: boolean): void {
    this.isStale = true;
    this.isReported = false;
    this.isAccessStale ||= bearsOnAccess;
  }

  private async takeInventory(): Promise<void> {
    if (this.isStale) this.inventory = await this.moto.call('snapshot', {}, inventorySchema);
    this.isStale = false;
    this.isAccessStale = false;
  }

  private async answer(call: ApiCall): Promise<Response> {
    const { service, action, parameters, s3 } = call;
    const unsigned = this.refusalOfKey(call);
    if (unsigned) return errorResponse(call, unsigned);
    if (s3) return this.answerForS3(call, s3);
    if (service === 'sts' && action === 'GetCallerIdentity') return callerIdentity(this.identity);
    const refusal = refusalOf(call, this.identity);
    if (refusal) return errorResponse(call, refusal);
    const isChange = !isReading(action) && parameters.get('DryRun') !== 'true';
    return this.forward(call, {
      handler: service,
      change: isChange ? fingerprint([call.region, [...parameters].filter(([name]) => !NONCES.test(name))]) : null,
      method: 'POST',
      url: `https://${service}.${call.region}.amazonaws.com/`,
      headers: { 'content-type': FORM },
      body: Buffer.from(parameters.toString()),
    });
  }

  private refusalOfKey({ keyId, expiresAt, s3, service }: ApiCall): Refusal | undefined {
    const refuse = (code: string, message: string): Refusal => ({ status: 403, code, message });
    if (keyId === undefined)
      return s3 ? undefined : refuse('MissingAuthenticationToken', 'Request is missing Authentication Token');
    if (keyId !== this.identity.keyId)
      return s3
        ? refuse('InvalidAccessKeyId', 'The AWS Access Key Id you provided does not exist in our records.')
        : refuse(service === 'ec2' ? 'AuthFailure' : 'InvalidClientTokenId', 'The security token is invalid.');
    return expiresAt && expiresAt < this.now() ? refuse('AccessDenied', 'Request has expired') : undefined;
  }

  private async answerForS3(asked: ApiCall, place: NonNullable<ApiCall['s3']>): Promise<Response> {
    if (this.isAccessStale || !asked.keyId) await this.takeInventory();
    const bucket = resourcesOf({ inventory: this.inventory })
      .filter(isBucket)
      .find(({ id }) => id === place.bucket);
    const call = place.isWebsite ? asPage(asked, place, bucket) : asked;
    if (!call?.s3)
      return errorResponse(asked, { status: 404, code: 'NoSuchWebsiteConfiguration', message: 'There is no website.' });
    const refusal = s3RefusalOf(call, bucket, this.identity);
    if (refusal) return errorResponse(call, refusal);

    const { method, url, headers, body } = call.request;
    const { key, escapedKey } = call.s3;
    const isChange = !['GET', 'HEAD'].includes(method);
    const query = place.isWebsite ? '' : url.replace(/^[^?]*/, '');
    const { host: _host, 'content-length': _length, 'content-type': type, ...others } = headers;
    return this.forward(call, {
      handler: key ? 'object' : 'bucket',
      change: isChange ? `${s3ActionOf(call).action} ${place.bucket}/${key}` : null,
      method,
      url: `https://s3.${call.region}.amazonaws.com/${place.bucket}${key && `/${escapedKey}`}${query}`,
      headers: { ...others, ...(type && !type.includes('form-') && { 'content-type': type }) },
      body,
    });
  }

  private async forward(
    call: ApiCall,
    { body, ...fields }: { handler: string; change: string | null } & Omit<Request, 'host'>,
  ): Promise<Response> {
    if (fields.change) this.noteChange(fields.handler === 'bucket');
    const sent = { ...fields, region: call.region, time: call.signedAt ?? this.now(), body: body.toString('base64') };
    const reply = await this.moto.call('request', sent, replySchema);
    if ('failure' in reply) return errorResponse(call, FAILURES[reply.failure]);
    const bytes = Buffer.from(reply.body, 'base64');
    const isEmpty = bytes.length === 0 || [204, 205, 304].includes(reply.status);
    const headers = Object.entries(reply.headers).flatMap(([name, value]): [string, string][] =>
      /^[\w-]+$/.test(name) && name !== 'status' ? [[name, value.replace(/[^ -~\xa0-\xff]/g, '?')]] : [],
    );
    return new Response(isEmpty ? null : new Uint8Array(bytes), { status: reply.status, headers });
  }

  private now(): number {
    return Date.now() + (this.usersComputer.clockOffsetMs ?? 0);
  }
}

/** A visit to a bucket's website is an anonymous request for an object. Undefined where it has none. */
function asPage(call: ApiCall, place: NonNullable<ApiCall['s3']>, bucket: Bucket | undefined): ApiCall | undefined {
  if (!bucket?.bucket.index || !['GET', 'HEAD'].includes(call.request.method)) return undefined;
  const index = /(^|\/)$/.test(place.key) ? bucket.bucket.index : '';
  const s3 = { ...place, key: place.key + index, escapedKey: place.escapedKey + encodeURIComponent(index) };
  return { ...call, keyId: undefined, parameters: new URLSearchParams(), s3 };
}
