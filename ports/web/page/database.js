/* Files in IndexedDB. Each has a record {path, changed, stamp} and its bytes in blocks, so that a
 * run's turn writes one block. The stamp is new at every write: by it a tab knows, within the
 * transaction of its own write, whether another has been there first. */

export const BLOCK_BYTES = 16384;

const answerTo = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

const blocksOf = (path, first = 0) => IDBKeyRange.bound([path, first], [path, Infinity]);

class Transaction {
    constructor(transaction) {
        this.files = transaction.objectStore("files");
        this.blocks = transaction.objectStore("blocks");
    }

    list() {
        return answerTo(this.files.getAll());
    }

    async stampOf(path) {
        return (await answerTo(this.files.get(path)) || {}).stamp;
    }

    async read(path) {
        const blocks = await answerTo(this.blocks.getAll(blocksOf(path)));
        const bytes = new Uint8Array(blocks.reduce((sum, block) => sum + block.length, 0));

        blocks.forEach((block, number) => bytes.set(block, number * BLOCK_BYTES));
        return bytes;
    }

    /* The file keeps its blocks before `firstBlock`, and `bytes` are all the rest. */
    write(record, firstBlock, bytes) {
        this.files.put(record);
        this.blocks.delete(blocksOf(record.path, firstBlock));
        for (let at = 0; at < bytes.length; at += BLOCK_BYTES)
            this.blocks.put(bytes.slice(at, at + BLOCK_BYTES),
                [record.path, firstBlock + at / BLOCK_BYTES]);
    }

    remove(path) {
        this.files.delete(path);
        this.blocks.delete(blocksOf(path));
    }
}

export async function openDatabase() {
    const request = indexedDB.open("fairhaunt", 1);

    request.onupgradeneeded = () => {
        request.result.createObjectStore("files", { keyPath: "path" });
        request.result.createObjectStore("blocks");
    };
    return answerTo(request);
}

/* Gives the work's answer once all of it is stored. If it fails, none of it is. */
export async function transact(database, mode, work) {
    const transaction = database.transaction(["files", "blocks"], mode);
    const stored = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
    });
    const worked = work(new Transaction(transaction)).catch(fault => {
        if (!transaction.error)
            transaction.abort();
        throw fault;
    });

    return (await Promise.all([worked, stored]))[0];
}
