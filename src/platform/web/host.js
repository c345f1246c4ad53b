/* An Emscripten library: what C asks of the page, which ports/web/page/main.js gives as `page`. */
/* global mergeInto, LibraryManager, Module, FS, UTF8ToString, allocateUTF8, textForC */
mergeInto(LibraryManager.library, {
    $textForC: function (text) { return text === undefined ? 0 : allocateUTF8(text); },

    page_take_news__deps: ["$textForC"],
    page_take_news: function () { return textForC(Module.page.takeNews()); },
    page_take_opened_file: function () { return textForC(Module.page.takeOpenedFile()); },
    page_take_pasted_text: function () { return textForC(Module.page.takePastedText()); },
    page_frame_shown: function () { Module.page.frameShown(); },
    page_game_ended: function () { Module.page.gameEnded(); },

    // A lock is a mark on the open stream, and so goes when that is closed.
    page_lock_file__deps: ["$FS"],
    page_lock_file: function (file, exclusive) {
        const own = FS.getStream(file);
        const isRefused = FS.streams.some(other => other && other !== own && other.lock
            && other.node === own.node && (exclusive || other.lock.exclusive));

        if (!isRefused)
            own.lock = { exclusive: exclusive };
        return !isRefused;
    },

    // SDL's sound calls these two without saying so.
    host_sound_is_ready__deps: ["$autoResumeAudioContext", "$dynCall"],
    host_sound_is_ready: function () { return Module.page.soundIsReady(); },
    host_note_unsaved_edits: function (any) { Module.page.hasUnsavedEdits = Boolean(any); },
    host_set_full_screen: function (wanted) { Module.page.setFullScreen(Boolean(wanted)); },
    host_is_full_screen: function () { return Boolean(document.fullscreenElement); },
    host_download: function (path) { Module.page.download(UTF8ToString(path)); },
    host_choose_file: function () { Module.page.chooseFile(); },
});
