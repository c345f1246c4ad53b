/* The sentence that tells of an event. */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/theme.h"

enum { MESSAGE_SIZE = TITLE_SIZE + TEXT_SIZE + 32 };

typedef struct {
    char text[MESSAGE_SIZE]; /* empty for an event that goes without saying, or was not seen */
    Colour colour;
} Message;

typedef struct {
    char text[TITLE_SIZE + 4];
} Name;

/* As in mid-sentence: "the rat" from "Rat", and "the Butler" from "The Butler". */
Name name_in_sentence(const Description *description);

Message message_for(const Game *game, const Event *event);
