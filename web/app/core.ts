// The page's side of the Rust core, which runs in workers.

let compiled: Promise<WebAssembly.Module> | undefined;

/** The core, which the page holds gzipped and in base64. */
export function coreModule(): Promise<WebAssembly.Module> {
  return (compiled ??= compile());
}

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(document.getElementById("core")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

const addresses = new Map<string, string>();

/** A worker made from a blob is under the page's policy, and a classic one also starts from disk. */
export function startWorker(script: string, type: WorkerType = "classic"): Worker {
  const address = addresses.get(script) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  addresses.set(script, address);
  return new Worker(address, { type });
}

/** Where a language's files are. A page that was opened from disk may not fetch them. */
export function folderOf({ folder }: Download): URL | undefined {
  return location.protocol.startsWith("http") ? new URL(folder, location.href) : undefined;
}

/**
 * Lets the page and its workers request nothing but the languages' files. The policy in index.html
 * can only name the whole host, since the site does not know its path until it is opened.
 */
export function confine(): void {
  // A policy cannot spell an IPv6 address; the one in index.html still holds this to our host.
  const host = location.host.startsWith("[") ? "*:*" : location.host;
  const escaped = (path: string) => path.replace(/[;,'[\]|]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const folders = [PYTHON, CPP].flatMap((download) => folderOf(download) ?? []);
  const sources = folders.map(({ protocol, pathname }) => `${protocol}//${host}${escaped(pathname)}`);
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = `connect-src ${sources.join(" ") || "'none'"}`;
  document.head.append(policy);
}
