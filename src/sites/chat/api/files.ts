import { z } from 'zod';
import { storeBytes } from '../../../core/site.js';
import { unique } from '../../../util/collections.js';
import type { SharedFile } from '../state.js';
import { idOf, loginOf, personOf } from '../workspace.js';
import { type ApiCall, fail, jsonIn, listIn, type Methods, needed, numberedPageOf, optional } from './call.js';
import { draftOf, inThread, nextTs, post, targetOf } from './deliver.js';
import { fileShape, placesOf, visibleFiles } from './shapes.js';

const completedSchema = z.array(z.object({ id: z.string(), title: z.string().nullish() })).min(1);

function fileOf(call: ApiCall): SharedFile {
  const id = needed(call, 'file');
  const isGone = Object.values(call.site.sharedFiles).some((file) => file.id === id && file.stage === 'deleted');
  return visibleFiles(call).find((file) => file.id === id) ?? fail(isGone ? 'file_deleted' : 'file_not_found');
}

/** The first of an upload's three steps. The second gives it its `content`. */
export function awaitFile(call: ApiCall, filename: string, bytes?: Uint8Array): SharedFile {
  const { sharedFiles } = call.site;
  const name = filename
    .replace(/[/\0]|^\.+$/g, '_')
    .slice(-200)
    .toWellFormed();
  const file: SharedFile = {
    id: idOf('F', `${name} ${Object.keys(sharedFiles).length}`),
    name,
    from: call.actor.login,
    created: Math.floor(Number(nextTs(call))),
    content: bytes && storeBytes(bytes, call.blobs),
    stage: 'awaited',
  };
  sharedFiles[file.id] = file;
  return file;
}

export const files: Methods = {
  'files.getUploadURLExternal'(call) {
    const [name, length] = [needed(call, 'filename'), Number(needed(call, 'length'))];
    if (!(length >= 1)) fail('invalid_arguments', '[ERROR] must be greater than 0 [json-pointer:/length]');
    const { id } = awaitFile(call, name);
    return { upload_url: `https://files.${call.host}/upload/v1/${id}`, file_id: id };
  },

  'files.completeUploadExternal'(call) {
    const given = jsonIn(call, 'files', completedSchema, 'invalid_arguments') ?? fail('invalid_arguments');
    const awaited = Object.values(call.site.sharedFiles).filter(({ stage, content }) => stage === 'awaited' && content);
    const uploads = given.map(({ id, title }) => ({
      file: awaited.find((file) => file.id === id) ?? fail('file_not_found'),
      title: title ?? undefined,
    }));
    const draft = { ...draftOf(call, 'initial_comment'), files: given.map(({ id }) => id) };
    const channels = unique(
      [...listIn(call, 'channel_id'), ...listIn(call, 'channels')].map((id) => targetOf(call, id)),
    );
    for (const { file, title } of uploads) Object.assign(file, { stage: 'ready', title });
    for (const channel of channels) post(call, channel, inThread(call, channel, draft));
    return { files: uploads.map(({ file }) => fileShape(call, file)) };
  },

  'files.upload': () => fail('method_deprecated'),
  'files.sharedPublicURL': () => fail('not_allowed'),
  'files.info': (call) => ({ file: fileShape(call, fileOf(call)), comments: [] }),

  'files.list'(call) {
    const [channel, user] = [optional(call, 'channel'), optional(call, 'user')];
    const [from, to] = [
      Number(optional(call, 'ts_from') ?? 0),
      Number(optional(call, 'ts_to') ?? Number.POSITIVE_INFINITY),
    ];
    const wanted = visibleFiles(call)
      .filter((file) => !channel || placesOf(call, file).some(({ id }) => id === channel))
      .filter(
        (file) => (!user || personOf(call.site, file.from).id === user) && file.created >= from && file.created <= to,
      );
    const { items, paging } = numberedPageOf(call, wanted, 100);
    return { files: items.map((file) => fileShape(call, file)), paging };
  },

  'files.delete'(call) {
    const file = fileOf(call);
    if (loginOf(call.site, file.from) !== call.actor.login && call.actor.role !== 'admin') fail('cant_delete_file');
    file.stage = 'deleted';
    return {};
  },
};
