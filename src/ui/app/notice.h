/* Trouble that the player should know of, such as a failed save. It shows for a while over whatever
 * screen is up, takes no key, and goes to standard error too. */
#pragma once

#include "files/warnings.h"
#include "ui/gfx/canvas.h"

typedef struct {
    char text[1024];
    Uint64 until; /* 0 until it is first drawn */
} Notice;

/* Adds "`what` `cause`" to what is showing. `what` may be empty. */
void notice_post(Notice *notice, const char *what, const char *cause);

/* Warnings that are posted as they come. */
Warnings notice_warnings(Notice *notice);

void notice_draw(Notice *notice, const Canvas *canvas);
