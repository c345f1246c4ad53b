/* Files that pass between the game and the player's own disk. */
import { listFiles, nameOf, putFile } from "./files.js";
import { SAVES } from "./saves.js";

const OPENED = "/opened";
const MOST_BYTES = 256 * 1024 * 1024; // the limit of a run file

export class Exchange {
    constructor(FS, saves, tell) {
        this.FS = FS;
        this.saves = saves;
        this.tell = tell;
        this.opened = []; // paths that the game has yet to be given
        this.count = 0;
    }

    begin() {
        this.FS.mkdirTree(OPENED);
        this.seen = this.filesOutsideMenus();
        addEventListener("dragover", event => event.preventDefault());
        addEventListener("drop", event => {
            event.preventDefault();
            this.open(event.dataTransfer.files);
        });
    }

    choose() {
        this.chooser = Object.assign(document.createElement("input"), { type: "file" });
        this.chooser.onchange = event => this.open(event.target.files);
        this.chooser.click();
    }

    async open(files) {
        for (const file of [...files]) {
            const path = `${OPENED}/${++this.count}/${file.name}`;

            try {
                if (file.size > MOST_BYTES)
                    throw new Error("It is over the limit of 256 MiB.");
                putFile(this.FS, path, new Uint8Array(await file.arrayBuffer()));
                this.seen.set(path, this.FS.stat(path));
                this.opened.push(path);
            } catch (fault) {
                this.tell(`${file.name} could not be opened. ${fault.message}`);
            }
        }
    }

    download(path) {
        if (!this.FS.analyzePath(path).exists) {
            this.tell(`${nameOf(path)} is gone: another tab has deleted it.`);
            return;
        }
        const file = new Blob([this.FS.readFile(path)], { type: "application/octet-stream" });
        const link = Object.assign(document.createElement("a"),
            { href: URL.createObjectURL(file), download: nameOf(path) });

        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    }

    /* Those that came from the player's disk, and the lab's level. */
    filesOutsideMenus() {
        const loose = [...listFiles(this.FS, SAVES, 0)].filter(([path]) => path.endsWith(".txt"));

        return listFiles(this.FS, OPENED, 1, new Map(loose));
    }

    /* No menu lists these, so to save one is to download it. */
    downloadWhatWasSaved() {
        const files = this.filesOutsideMenus();

        for (const [path, status] of files) {
            const isNew = !this.seen.has(path) || this.seen.get(path).ino !== status.ino;

            // What is stored already has come from another tab.
            if (isNew && !this.saves.isStored(path, status))
                this.download(path);
        }
        this.seen = files;
    }
}
