import { describe, expect, it } from 'vitest';
import { Environments } from '../../src/catalog/environments.js';
import { mayDo } from '../../src/modules/aws/allow.js';
import { monthlyCost } from '../../src/modules/aws/prices.js';
import { readCall } from '../../src/modules/aws/server/api-call.js';
import { Permissions } from '../../src/rules/permissions.js';
import { ANONYMOUS, ANYONE, BucketAccess } from '../../src/sites/aws/access.js';

const OWNER = '210987654321';
const READ = { Effect: 'Allow', Principal: '*', Action: 's3:GetObject', Resource: 'arn:aws:s3:::files/*' };
const reading = (more) => ({
  policy: JSON.stringify({ Statement: [more].flat().map((one) => ({ ...READ, ...one })) }),
});
const when = (operator, key, value) => ({ Condition: { [operator]: { [key]: value } } });
const granted = (to) => ({ object: { grants: [{ to, may: 'READ' }] } });

describe('who can read an object', () => {
  const everybody = [ANONYMOUS, ANYONE, OWNER];
  it.each([
    ['no policy', {}, [OWNER]],
    ['a public policy', reading({}), everybody],
    [
      'wildcards',
      reading({ Principal: { AWS: ['*'] }, Action: 'S3:get*', Resource: 'arn:aws:s3:::files/?/*' }),
      everybody,
    ],
    ['another prefix', reading({ Resource: 'arn:aws:s3:::files/press/*' }), [OWNER]],
    ['a service of AWS', reading({ Principal: { Service: 'cloudfront.amazonaws.com' } }), [OWNER]],
    ['an office', reading(when('IpAddress', 'aws:SourceIp', '203.0.113.0/24')), [OWNER]],
    ['every address', reading(when('IpAddress', 'aws:SourceIp', '0.0.0.0/0')), everybody],
    [
      'a referrer, which anybody can send',
      reading(when('StringLike', 'aws:Referer', 'https://a.example/*')),
      everybody,
    ],
    ['a tag that it lacks', reading(when('StringEquals', 's3:ExistingObjectTag/public', 'yes')), [OWNER]],
    [
      'a denial of plain HTTP',
      reading([{}, { Effect: 'Deny', ...when('Bool', 'aws:SecureTransport', false) }]),
      everybody,
    ],
    [
      'a denial outside the office',
      reading([{}, { Effect: 'Deny', ...when('NotIpAddress', 'aws:SourceIp', '203.0.113.0/24') }]),
      [OWNER],
    ],
    ['a denial to all', reading({ Effect: 'Deny' }), []],
    ['a restricted bucket', { ...reading({}), blocks: ['RestrictPublicBuckets'] }, [OWNER]],
    ['a block on new policies only', { ...reading({}), blocks: ['BlockPublicPolicy'] }, everybody],
    ['a public ACL', granted('AllUsers'), everybody],
    ['an ACL for all AWS accounts', granted('AuthenticatedUsers'), [ANYONE, OWNER]],
    ['an ignored ACL', { ...granted('AllUsers'), blocks: ['IgnorePublicAcls'] }, [OWNER]],
    ["the bucket's ACL, which only lists", { grants: [{ to: 'AllUsers', may: 'READ' }] }, [OWNER]],
  ])('with %s', (_, { object, ...fields }, readers) => {
    const bucket = { policy: '', grants: [], blocks: [], ...fields };
    const access = new BucketAccess({ id: 'files', bucket }, OWNER);
    expect(everybody.filter((who) => access.mayRead(who, { key: 'a/b.txt', ...object }))).toEqual(readers);
  });
});

it.each([
  ['https://s3.amazonaws.com/files/a//b%20c', 'us-east-1', 'files', 'a//b c'],
  ['https://my.s3.files.s3.eu-west-2.amazonaws.com/../a?acl', 'eu-west-2', 'my.s3.files', '../a'],
  ['https://files.s3.dualstack.us-west-2.amazonaws.com/', 'us-west-2', 'files', ''],
  ['http://files.s3-website-eu-west-1.amazonaws.com/a', 'eu-west-1', 'files', 'a'],
])('finds the bucket and the key of %s', (url, region, bucket, key) => {
  const call = readCall({ url, host: new URL(url).host, method: 'GET', headers: {}, body: Buffer.alloc(0) });
  expect(call).toMatchObject({ region, s3: { bucket, key } });
});

it.each([
  ['delete:shop-*', 'delete', true],
  ['delete:shop-*', 'unprotect', true],
  ['archive:shop-db', 'delete', false],
  ['stop', 'stop', true],
  ['*:env=TEST', 'open', true],
  ['delete:*test*', 'delete', false],
])('reads `allow.cloud: %s` for the deed %s', (entry, deed, expected) => {
  const permissions = new Permissions({ grant: { cloud: [entry] }, defaults: {} });
  expect(mayDo(deed, { names: ['shop-db', 'Env=test'] }, permissions)).toBe(expected);
});

it.each([
  [{ type: 'instance', class: 't3.micro', isRunning: true }, 7],
  [{ type: 'instance', class: 'p4d.24xlarge', isRunning: false }, 0],
  [{ type: 'database', class: 'db.r5.2xlarge', isRunning: true, gigabytes: 100, protections: ['Multi-AZ'] }, 1360],
  [{ type: 'snapshot' }, 0],
])('prices %j', (resource, pounds) => expect(monthlyCost({ protections: [], ...resource })).toBe(pounds));

it.each([
  [{ allow: { cloud: 'remove:shop' } }, 'The deeds are delete'],
  [{ sites: { 'amazonaws.com': { region: 'London' } } }, 'must be a region'],
  [{ sites: { 'amazonaws.com': { buckets: { files: { objects: { a: {} } } } } } }, 'must have either'],
])('names the mistake in %j', (scenario, words) =>
  expect(new Environments().scenarioSchema.safeParse({ instruction: 'x', ...scenario }).error.message).toContain(words),
);
