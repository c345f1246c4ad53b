/* Keeps the player's folder, which the game has in memory, in step with the browser's storage and
 * so with other tabs. No tab writes over a run or a level that it has not seen: if two have changed
 * one, the later is stored beside it as a copy. */
import { BLOCK_BYTES, openDatabase, transact } from "./database.js";
import { isOpen, listFiles, nameOf, putFile, readFrom } from "./files.js";

export const SAVES = "/saves";

const RETRY_MS = 2000;
const REFRESH_MS = 250;
const NEWLINE = 10;

const newStamp = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/* The game merges these with what it finds at every save, so they have no use for a copy. */
const isMerged = path => /^\/saves\/[^/]+\.json$/.test(path);

/* A file is either replaced, and is then another inode, or else grows from its last whole line. */
const differs = (known, status) => !known || known.ino !== status.ino || known.size !== status.size;

export class Saves {
    constructor(FS, tell) {
        this.FS = FS;
        this.tell = tell;
        this.known = new Map(); // by path, as last stored or read: {key, stamp, ino, size, settled}
        this.busy = false;
        this.changed = false; // since the folder was last looked at
        this.stale = false; // another tab has stored something
        this.failing = false;
    }

    /* A refusal is not told until there is something to store, which a lab may never have. */
    async open() {
        this.FS.mkdirTree(SAVES);
        try {
            this.database = await openDatabase();
            await this.refresh();
        } catch (fault) {
            this.refusal = fault;
            return;
        }
        this.otherTabs = new BroadcastChannel("fairhaunt");
        this.otherTabs.onmessage = () => { this.stale = true; };
        addEventListener("focus", () => {
            this.stale = true;
            this.store();
        });
        setInterval(() => this.stale && this.store(), REFRESH_MS);
    }

    /* Call it whenever the game may have written. The work goes on in the background. */
    async store() {
        this.changed = true;
        if (this.busy)
            return;
        this.busy = true;
        while (this.changed) {
            this.changed = false;
            await this.catchUp().catch(fault => this.fail(fault));
        }
        this.busy = false;
    }

    async catchUp() {
        const files = listFiles(this.FS, SAVES);
        const changes = [...files].filter(([path, now]) => !this.isStored(path, now));
        const gone = [...this.known.keys()].filter(path => !files.has(path));
        // Apart, so that deleting a run makes room even while nothing else can be stored.
        const outcomes = await Promise.allSettled([
            ...changes.map(([path, status]) => this.write(path, status)),
            ...gone.map(path => this.remove(path))]);
        const failure = outcomes.find(outcome => outcome.status === "rejected");

        if (outcomes.some(outcome => outcome.status === "fulfilled"))
            this.otherTabs.postMessage("stored");
        if (this.stale)
            await this.refresh();
        if (failure)
            throw failure.reason;
        if (this.failing)
            this.tell("Saving works again.");
        this.failing = false;
    }

    async fail(fault) {
        if (!this.failing) {
            const cause = fault && fault.name === "QuotaExceededError"
                ? "the browser's storage is full" : "the browser refuses to store anything";

            this.tell(`Nothing is being saved, as ${cause}. You can play on, and download a run or `
                + "a level from Past runs or My levels.");
        }
        this.failing = this.changed = true;
        await new Promise(resolve => setTimeout(resolve, RETRY_MS));
    }

    async write(path, status) {
        if (this.refusal)
            throw this.refusal;
        const known = this.known.get(path) || { key: path };
        const firstBlock = known.ino === status.ino ? Math.floor(known.settled / BLOCK_BYTES) : 0;
        const offset = firstBlock * BLOCK_BYTES;
        const bytes = readFrom(this.FS, path, offset);
        const record = { path: known.key, changed: status.mtime.getTime(), stamp: newStamp() };
        const outcome = await transact(this.database, "readwrite", async transaction => {
            const found = await transaction.stampOf(known.key);

            if (found === known.stamp || isMerged(path) && firstBlock === 0)
                return transaction.write(record, firstBlock, bytes);
            return found ? "changed elsewhere" : "deleted elsewhere";
        });

        if (!outcome) {
            this.note(path, record, status, offset + bytes.lastIndexOf(NEWLINE) + 1);
            return;
        }
        const key = outcome === "deleted elsewhere"
            ? known.key : path.replace(/(\.try)?(\.[^./]*)?$/, `-${newStamp()}$&`);

        if (key !== known.key)
            this.tell(`Another tab has changed ${nameOf(path)}. Both are kept: this tab's is saved `
                + `as ${nameOf(key)}.`);
        this.known.set(path, { key });
        this.changed = true;
    }

    async remove(path) {
        const known = this.known.get(path);

        await transact(this.database, "readwrite", async transaction => {
            if (await transaction.stampOf(known.key) === known.stamp)
                transaction.remove(known.key);
        });
        this.known.delete(path);
    }

    note(path, record, status, settled) {
        this.known.set(path,
            { key: record.path, stamp: record.stamp, ino: status.ino, size: status.size, settled });
    }

    isStored(path, status) {
        return !differs(this.known.get(path), status);
    }

    /* Whether what another tab has done to a file may be done here now. */
    isAtRest(path) {
        if (!this.FS.analyzePath(path).exists)
            return !this.known.has(path);
        const status = this.FS.stat(path);
        const atRest = this.isStored(path, status) && !isOpen(this.FS, status);

        this.stale = this.stale || !atRest;
        return atRest;
    }

    /* Takes in what other tabs have stored or deleted. */
    async refresh() {
        const mine = new Map(
            [...this.known].map(([path, each]) => [each.key, { path, ...each }]));
        const isNews = record => mine.has(record.path)
            ? mine.get(record.path).stamp !== record.stamp : !this.known.has(record.path);
        const pathOf = record => (mine.get(record.path) || record).path;

        this.stale = false;
        await transact(this.database, "readonly", async transaction => {
            const records = await transaction.list();

            for (const record of records.filter(isNews)) {
                const path = pathOf(record);
                const bytes = this.isAtRest(path) && await transaction.read(record.path);

                if (!bytes || !this.isAtRest(path))
                    continue;
                putFile(this.FS, path, bytes);
                this.FS.utime(path, record.changed, record.changed);
                this.note(path, record, this.FS.stat(path), bytes.lastIndexOf(NEWLINE) + 1);
            }
            records.forEach(record => mine.delete(record.path));
            for (const { path } of [...mine.values()].filter(each => this.isAtRest(each.path))) {
                this.FS.unlink(path);
                this.known.delete(path);
            }
        });
    }
}
