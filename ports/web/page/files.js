/* The game's files, which Emscripten keeps in memory. */

export const nameOf = path => path.slice(path.lastIndexOf("/") + 1);

/* The status of each file in a folder, and in those within it down to `depth`, by its path. */
export function listFiles(FS, folder, depth = Infinity, found = new Map()) {
    for (const name of FS.readdir(folder).filter(each => each !== "." && each !== "..")) {
        const path = `${folder}/${name}`;
        const status = FS.stat(path);

        if (!FS.isDir(status.mode))
            found.set(path, status);
        else if (depth > 0)
            listFiles(FS, path, depth - 1, found);
    }
    return found;
}

export function readFrom(FS, path, offset) {
    const bytes = new Uint8Array(FS.stat(path).size - offset);
    const stream = FS.open(path, "r");

    FS.read(stream, bytes, 0, bytes.length, offset);
    FS.close(stream);
    return bytes;
}

export function putFile(FS, path, bytes) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes);
}

export const isOpen = (FS, status) =>
    FS.streams.some(stream => stream && stream.node.id === status.ino);
