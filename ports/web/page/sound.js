/* Sound needs its pack, which comes after the title, and the browser's leave, which comes with the
 * first input. It stops while the page is hidden. */
import { fetchBytes, unpack } from "./packs.js";

const SAMPLE_RATE = 24000; // the game's, so that the browser does the resampling

export class Sound {
    constructor(game, tell) {
        this.game = game;
        this.tell = tell;
        this.arrived = false;
        for (const type of ["keydown", "pointerdown", "pointerup", "gamepadconnected"])
            addEventListener(type, () => this.play(), { capture: true });
        document.addEventListener("visibilitychange", () => {
            if (this.context)
                document.hidden ? this.context.suspend() : this.context.resume();
        });
    }

    play() {
        if (!this.context) {
            this.context = new AudioContext({ sampleRate: SAMPLE_RATE });
            this.game.SDL2 = Object.assign(this.game.SDL2 || {}, { audioContext: this.context });
        }
        if (this.context.state !== "running")
            this.context.resume();
    }

    async fetch() {
        try {
            await unpack(this.game.FS, await fetchBytes("sound.data"));
            this.arrived = true;
        } catch (fault) {
            this.tell(`There will be no sound. ${fault.message}`);
        }
    }

    isReady() {
        return this.arrived && Boolean(this.context);
    }
}
