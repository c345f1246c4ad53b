/* A row of buttons that name their key on the device last used, and can be clicked. */
#pragma once

#include "ui/gfx/canvas.h"

enum { MAX_PROMPTS = 3 };

typedef struct {
    Control control;
    const char *label; /* NULL ends the row early */
    SDL_Rect box;      /* as last drawn */
} Prompt;

typedef struct {
    Prompt each[MAX_PROMPTS];
} Prompts;

/* Draws the row in the bottom right corner of the box, and returns its width. */
int prompts_draw(Prompts *prompts, const Canvas *canvas, SDL_Rect box);

/* The button under a pixel, or NULL. */
const Prompt *prompts_at(const Prompts *prompts, SDL_Point pixel);
