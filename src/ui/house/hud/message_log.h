/* What has happened so far, in words. */
#pragma once

#include "ui/gfx/canvas.h"
#include "ui/house/words/messages.h"

enum { LOG_LINES = 200 };

typedef struct {
    Message message;
    int turn;
    int times; /* the same message in a row is one line */
} LogLine;

/* All zeros is an empty log. The oldest lines make way for new ones. */
typedef struct {
    int written;
    LogLine lines[LOG_LINES];
} MessageLog;

void message_log_note(MessageLog *log, const Game *game);

int message_log_length(const MessageLog *log);

/* The newest line is 0 lines back. */
const LogLine *message_log_line(const MessageLog *log, int back);

/* The last few turns' lines, over the world, from the bottom of the box up. */
void message_log_draw_recent(const MessageLog *log, const Canvas *canvas, int turn, SDL_Rect box);

/* As many lines as fit, with their turns, ending `back` lines before the newest. */
void message_log_draw_page(const MessageLog *log, const Canvas *canvas, int back, SDL_Rect box);
