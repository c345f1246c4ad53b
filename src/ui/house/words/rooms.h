/* What the doors, the map and the HUD say of a room. */
#pragma once

#include "game/model/comeback.h"

typedef struct {
    char icon[32]; /* the sprite's name */
    const char *title, *text;
} Sign;

/* Its purpose; or once it has been left, what it comes back as. */
Sign sign_of_room(const Game *game, const Area *area);

Sign sign_of_purpose(const Game *game, Purpose purpose);
Sign sign_of_comeback(Comeback comeback);
