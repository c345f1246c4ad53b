/* Loads the game, starts it as the address asks, and answers src/platform/web/host.js. */
/* global showFailure */
import createGame from "./fairhaunt.js";
import { fitCanvas, setFullScreen } from "./canvas.js";
import { Exchange } from "./exchange.js";
import { shareInput } from "./input.js";
import { argumentsOfLink, noteLinkOpened } from "./link.js";
import { fetchBytes, unpack } from "./packs.js";
import { SAVES, Saves } from "./saves.js";
import { Sound } from "./sound.js";

const canvas = document.querySelector("canvas");
const news = [];
const tell = message => news.push(message);
let lastTold = ""; // on standard error

function printErr(line) {
    lastTold = line.replace(/^fairhaunt: /, "");
}

async function load() {
    const bar = document.querySelector("progress");
    const [wasmBinary, pack] = await Promise.all(["fairhaunt.wasm", "game.data"].map(
        name => fetchBytes(name, count => { bar.value += count; })));
    const game = await createGame({ canvas, wasmBinary, printErr });

    await unpack(game.FS, pack);
    return game;
}

function connect(game, saves) {
    const pasted = [];
    const exchange = new Exchange(game.FS, saves, tell);
    const sound = new Sound(game, tell);

    exchange.begin();
    shareInput(canvas, text => pasted.push(text));
    const alignCanvas = fitCanvas(canvas);

    game.page = {
        hasUnsavedEdits: false,
        takeNews: () => news.shift(),
        takeOpenedFile: () => exchange.opened.shift(),
        takePastedText: () => pasted.shift(),
        soundIsReady: () => sound.isReady(),
        download: path => exchange.download(path),
        chooseFile: () => exchange.choose(),
        setFullScreen,
        gameEnded: () => showFailure(`The game has stopped: ${lastTold}`),
        frameShown() {
            saves.store();
            exchange.downloadWhatWasSaved();
            alignCanvas();
            if (document.body.dataset.state !== "loading")
                return;
            document.body.dataset.state = "playing";
            performance.mark("first frame");
            noteLinkOpened();
            sound.fetch();
        },
    };
    addEventListener("beforeunload", event => {
        if (game.page.hasUnsavedEdits)
            event.preventDefault();
    });
    canvas.addEventListener("webglcontextlost", () => showFailure(
        "The browser has taken away the game's graphics. Start again, and Continue has your run."));
}

export async function start() {
    const commandLine = [`--data-dir=${SAVES}`, ...argumentsOfLink()];
    const game = await load();
    const saves = new Saves(game.FS, tell);

    await saves.open();
    connect(game, saves);
    // Once the game is running, main() does not return a status.
    if (game.callMain(commandLine) === 2)
        showFailure(`The game could not start: ${lastTold}`);
}
