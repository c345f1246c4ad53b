/* SDL takes every key and every turn of the wheel. These listeners come first, and keep from it
 * what is the browser's. */

const MODIFIERS = ["Control", "Alt", "Meta", "Shift", "AltGraph"];

/* Undo, redo and save, for the editors. With no Latin letters, they are where QWERTY has them. */
function isGamesChord(event) {
    const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");

    return !event.altKey && /^[zys]$/i.test(letter);
}

function isBrowsers(event) {
    if (MODIFIERS.includes(event.key))
        return false;
    if (event.ctrlKey || event.metaKey || event.altKey)
        return !isGamesChord(event);
    // Shift+Tab is the keyboard's way out of a frame, and Shift+Insert pastes.
    return /^(F[3-9]|F1\d|Browser.*|Audio.*|Media.*)$/.test(event.key)
        || event.shiftKey && ["Tab", "Insert"].includes(event.key);
}

export function shareInput(canvas, paste) {
    const keepFromGame = (type, test) => addEventListener(type, event => {
        if (test(event) || document.body.dataset.state === "failed")
            event.stopImmediatePropagation();
    }, { capture: true });

    keepFromGame("keydown", isBrowsers);
    // An article scrolls past a lab that has not been clicked.
    keepFromGame("wheel", event => event.ctrlKey || !document.hasFocus());
    canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
    canvas.addEventListener("contextmenu", event => event.preventDefault());
    // The game pauses on losing the focus, which a frame that never had it would not.
    document.addEventListener("visibilitychange", () => {
        if (document.hidden)
            dispatchEvent(new FocusEvent("blur"));
    });
    addEventListener("paste", event => paste(event.clipboardData.getData("text")));
}
