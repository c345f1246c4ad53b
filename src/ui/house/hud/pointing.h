/* What is said of the thing that the mouse or the cursor is on: its card, and why a click there
 * would take no step. */
#pragma once

#include "ui/house/foresight/outlook.h"
#include "ui/house/foresight/walk.h"
#include "ui/house/hud/hud.h"
#include "ui/house/scene/scene.h"

typedef struct {
    Focus focus;
    bool by_cursor; /* then even bare floor has a card */
    int slot;       /* of the HUD, as in a Look; or -1 */
    Snag snag;
} Pointing;

/* The outlook may be NULL. In a fight a panel's card keeps to a corner of the box. */
void pointing_draw(const Scene *screen, const Hud *hud, const Outlook *outlook, Pointing pointing,
                   SDL_Rect box);
