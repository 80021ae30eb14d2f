// Files that the player has dropped or picked, each as { path, bytes }.

const mostMebibytes = 192;

async function readAll(files) {
  if (files.reduce((sum, { file }) => sum + file.size, 0) > mostMebibytes << 20) {
    throw new Error(`These files pass the limit of ${mostMebibytes} MiB in all.`);
  }
  return Promise.all(files.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })));
}

async function filesAt(entry) {
  if (entry.isFile) {
    return [{ path: entry.fullPath.slice(1), file: await new Promise((...callbacks) => entry.file(...callbacks)) }];
  }
  const reader = entry.createReader();
  const entries = [];
  for (let more; (more = await new Promise((...callbacks) => reader.readEntries(...callbacks))).length > 0; ) {
    entries.push(...more);
  }
  return (await Promise.all(entries.map(filesAt))).flat();
}

export const readPicked = (files) => readAll([...files].map((file) => ({ path: file.webkitRelativePath || file.name, file })));

export async function readDropped(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  return entries.some((entry) => entry.isDirectory)
    ? readAll((await Promise.all(entries.map(filesAt))).flat())
    : readPicked(transfer.files);
}

/** Without any "." or "a/..". It may still start with "..". */
export function tidy(path) {
  const parts = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") {
      parts.pop();
    } else if (part !== "." && part !== "") {
      parts.push(part);
    }
  }
  return parts.join("/");
}

/** What looks like the path of another file, in a level, a map or a tileset. */
export function pathsIn(bytes) {
  const quoted = new TextDecoder().decode(bytes).matchAll(/"([^"\n]{1,300}\.\w{2,5})"/g);
  return [...new Set([...quoted].map(([, path]) => path.replace(/\\+\/?/g, "/")))];
}

/**
 * Files that are picked one by one have lost their folders. This puts each also where a map or a
 * tileset among them looks for it, such as "../art/tiles.png".
 */
export function withFoldersRestored(files) {
  const deepest = 8; // Also ends a circle of references.
  const loose = new Map(files.filter(({ path }) => !path.includes("/")).map(({ path, bytes }) => [path, bytes]));
  const placed = new Map(files.map(({ path, bytes }) => [path, bytes]));
  for (const [path, bytes] of placed) { // This visits those that it adds, too.
    for (const way of /\.(tm[xj]|ts[xj]|t[xj]|ldtk|json|xml)$/i.test(path) ? pathsIn(bytes) : []) {
      const wanted = tidy(`${path}/../${way}`);
      const found = loose.get(way.split("/").pop());
      if (found && !placed.has(wanted) && !/^\/|:/.test(way) && wanted.split("/").length <= deepest) {
        placed.set(wanted, found);
      }
    }
  }
  // All move down as many folders as any climbs.
  const climb = Math.max(...[...placed.keys()].map((path) => path.split("/").lastIndexOf("..") + 1));
  return [...placed].map(([path, bytes], index) => ({ path: tidy("in/".repeat(climb) + path), bytes, isCopy: index >= files.length }));
}
