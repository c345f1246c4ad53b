/* The canvas covers the page, with one of its pixels to each of the screen's. */

function resizeOnNewRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
        dispatchEvent(new Event("resize"));
        resizeOnNewRatio();
    }, { once: true });
}

/* SDL gives the canvas its whole CSS pixels times the ratio, rounded down. The function that is
 * returned then trims its box to just that, and is to be called after each frame. */
export function fitCanvas(canvas) {
    let aligned = false;
    const setSize = (width, height) =>
        Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const cover = () => {
        const page = document.documentElement.getBoundingClientRect();

        // SDL takes a canvas of 1 pixel to have no size of its own.
        setSize(Math.max(2, Math.ceil(page.width)), Math.max(2, Math.ceil(page.height)));
        aligned = false;
    };

    cover();
    addEventListener("resize", cover);
    resizeOnNewRatio();
    return () => {
        if (!aligned)
            setSize(canvas.width / devicePixelRatio, canvas.height / devicePixelRatio);
        aligned = true;
    };
}

/* The browser may refuse, and the game then follows it. */
export function setFullScreen(wanted) {
    if (wanted === Boolean(document.fullscreenElement) || !document.fullscreenEnabled)
        return;
    (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen())
        .catch(() => {});
}
