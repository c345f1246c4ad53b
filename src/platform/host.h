/* What the game's window lives in: a desktop, or a browser's page. */
#pragma once

#include "platform/path.h"

typedef struct {
    bool can_quit;
    bool has_folders;   /* that the player can reach. If not, files are downloaded and chosen */
    bool places_window; /* the window has the host's size, and fills the screen only by its leave */
    bool paces_frames;  /* a step comes once for each frame of the display */
    int audio_buffer_frames;
} Host;

extern const Host HOST;

/* Calls `step` until its answer is negative, and gives that. Any other answer is the milliseconds
 * that it can spare, and 0 if it has shown a frame. In a page this never returns. */
int host_run(int (*step)(void *context), void *context);

/* Gives, once, something that the player should be told, such as that storage is full. */
bool host_take_news(Error *news);

/* A page has no sound until the player has pressed something, and the sounds have arrived. */
bool host_sound_is_ready(void);

/* While there are, a page asks before it is closed. A desktop gives the game time to save them. */
void host_note_unsaved_edits(bool any);

/* These two are for a host that places the window. */
void host_set_full_screen(bool full_screen);
bool host_is_full_screen(void);

/* These two are for a host with no folders. A file that is chosen arrives as a dropped one. */
void host_download(const char *path);
void host_choose_file(void);
