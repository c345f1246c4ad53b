/* How menus and buttons look. */
#pragma once

#include "ui/menu/menu.h"

enum { ICON_PITCH = 12 };

/* What it takes to show every row, and the columns' titles. */
int menu_height(const Menu *menu, const Canvas *canvas);

/* A menu that is taller than the box scrolls. */
void menu_draw(Menu *menu, const Canvas *canvas, SDL_Rect box);

/* One line of body text, in the middle of a box from top to bottom, and cut short to fit it. */
void menu_draw_text(const Canvas *canvas, SDL_Rect box, const char *text, Colour colour,
                    TextAlign align);

/* A small sprite at the left of a line, which is cut back past it. */
void menu_draw_icon(const Canvas *canvas, SDL_Rect *line, const char *icon);

/* It lights up under the pointer too. */
void menu_draw_button(const Canvas *canvas, SDL_Rect box, const char *label, bool lit);

/* Body text, wrapped from the top of a box. Lines that do not fit it are left out. */
void menu_draw_paragraph(const Canvas *canvas, const char *text, SDL_Rect box, Colour colour);

/* The same, and the box is cut back to what is left below it. */
void menu_flow_paragraph(const Canvas *canvas, const char *text, SDL_Rect *box, Colour colour);

/* What to press in order to choose, on the device last used. */
static inline const char *menu_choose_prompt(const Canvas *canvas)
{
    return canvas->pointing ? "Click" : canvas->prompts[CONTROL_CONFIRM];
}

static inline const char *menu_back_prompt(const Canvas *canvas)
{
    return canvas->prompts[canvas->controller ? CONTROL_BACK : CONTROL_PAUSE];
}
