// Fetches what a language runs on from the site's own folder, once.

import { folderOf } from "../app/core";

/** For this visit, in case the browser will not store them. */
const held = new Map<string, Blob>();

/**
 * The files, by name. Workers are handed these, so a restart needs no network, and the server need
 * not know their types. `progress` is told the bytes so far, and their total.
 */
export async function download(title: string, wanted: Download, signal: AbortSignal, progress: (done: number, total: number) => void) {
  const folder = folderOf(wanted);
  if (!folder) {
    throw new Error(`This page was opened from disk, so it cannot load ${title}. Open the site from a web server, or check JavaScript here.`);
  }
  const store = await storeFor(folder);
  const files: Record<string, Blob> = {};
  for (const [name, size] of Object.entries(wanted.sizes)) {
    const stored = async () => (await store?.match(folder + name))?.blob();
    const blob = held.get(folder + name) ?? (await stored().catch(() => undefined));
    if (blob?.size === size) files[name] = blob;
  }

  const missing = Object.entries(wanted.sizes).filter(([name]) => !files[name]);
  const total = missing.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  const count: TransformerTransformCallback<Uint8Array, Uint8Array> = (chunk, next) => {
    progress((done += chunk.length), total);
    next.enqueue(chunk);
  };
  const fetchOne = async ([name, size]: [string, number]) => {
    const response = await fetch(folder + name, { signal });
    const blob = await new Response(response.body?.pipeThrough(new TransformStream({ transform: count }))).blob();
    // Some hosts answer a missing file with a page of their own, and call that success.
    if (!response.ok || blob.size !== size) throw new Error(`the server does not have ${wanted.folder}${name}`);
    held.set(folder + name, (files[name] = blob));
    await store?.put(folder + name, new Response(blob)).catch(() => {});
  };
  await Promise.all(missing.map(fetchOne)).catch((error: Error) => {
    throw new Error(`Could not load ${title} (${error.message}). Check your connection, and try again.`);
  });
  return files;
}

/**
 * Where a folder's files are kept between visits, cleared of older versions. A browser's ordinary
 * cache may refuse files this large. There is no such store without HTTPS, or where storage is off.
 */
async function storeFor(folder: URL): Promise<Cache | undefined> {
  try {
    const store = await caches.open(folder.href.replace(/-\w+\/$/, ""));
    for (const request of await store.keys()) if (!request.url.startsWith(folder.href)) await store.delete(request);
    return store;
  } catch {
    return undefined;
  }
}
