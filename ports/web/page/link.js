/* What the address asks for. Each value is the whole of one argument, and so stays text. */

export function argumentsOfLink() {
    const query = new URLSearchParams(location.search);

    // A reload is to find the run that the link began, and not to begin another.
    if (history.state === "opened" && !query.has("lab"))
        return [];
    const flags = ["seed", "lab"].filter(name => query.has(name))
        .map(name => `--${name}=${query.get(name)}`);

    if (flags.some(flag => flag.includes("\0")))
        throw new Error("Its address has a zero character, which no seed or lab has.");
    return query.has("debug") ? [...flags, "--debug"] : flags;
}

export function noteLinkOpened() {
    if (new URLSearchParams(location.search).has("seed"))
        history.replaceState("opened", "");
}
