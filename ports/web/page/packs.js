/* Fetching the program and its data. A pack is a gzipped tar of files of share/fairhaunt. */
import { putFile } from "./files.js";

const TAR = { block: 512, nameLength: 100, sizeAt: 124, sizeLength: 12 };

export async function fetchBytes(name, noteProgress = () => {}) {
    const counter = new TransformStream({
        transform(chunk, output) {
            noteProgress(chunk.length);
            output.enqueue(chunk);
        },
    });

    try {
        const response = await fetch(name);

        if (!response.ok)
            throw new Error(`the server answered ${response.status}`);
        return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    } catch (fault) {
        throw new Error(`${name} did not arrive: ${fault.message}`);
    }
}

async function gunzip(pack) {
    const stream = new Blob([pack]).stream().pipeThrough(new DecompressionStream("gzip"));

    return new Uint8Array(await new Response(stream).arrayBuffer().catch(() => {
        throw new Error("Its data arrived damaged.");
    }));
}

export async function unpack(FS, pack) {
    const tar = await gunzip(pack);
    const field = (at, length) =>
        new TextDecoder().decode(tar.subarray(at, at + length)).split("\0")[0];

    for (let header = 0; tar[header];) {
        const size = parseInt(field(header + TAR.sizeAt, TAR.sizeLength), 8);
        const start = header + TAR.block;

        putFile(FS, `/share/fairhaunt/${field(header, TAR.nameLength)}`,
            tar.subarray(start, start + size));
        header = start + Math.ceil(size / TAR.block) * TAR.block;
    }
}
