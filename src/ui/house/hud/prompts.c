#include "ui/house/hud/prompts.h"

#include "ui/gfx/shapes.h"

static void draw_prompt(Prompt *prompt, const Canvas *canvas, SDL_Rect *row)
{
    const char *key = canvas->prompts[prompt->control];
    TextStyle style = canvas_style(canvas, TEXT_SMALL, COLOUR_TEXT, TEXT_LEFT);
    int space = 3 * style.scale;
    int key_width = text_width(canvas->font, key, style.scale) + 2 * space - style.scale;
    int label_width = text_width(canvas->font, prompt->label, style.scale) + 2 * space;
    SDL_Rect box = prompt->box = rect_cut_right(row, key_width + label_width);
    bool hovered = canvas_hovers(canvas, box);
    SDL_Rect cap = rect_cut_left(&box, key_width);

    shape_box(canvas, cap, canvas_colour(canvas, COLOUR_BORDER));
    shape_box(canvas, box, canvas_colour(canvas, hovered ? COLOUR_SELECTION : COLOUR_PANEL));
    text_draw(canvas->font, key, cap.x + space, cap.y, style);
    style.colour = canvas_colour(canvas, hovered ? COLOUR_ACCENT : COLOUR_TEXT_DIM);
    text_draw(canvas->font, prompt->label, box.x + space, box.y, style);
    rect_cut_right(row, space);
}

int prompts_draw(Prompts *prompts, const Canvas *canvas, SDL_Rect box)
{
    SDL_Rect row = rect_cut_bottom(&box, canvas_line_height(canvas, TEXT_SMALL));

    for (int i = MAX_PROMPTS - 1; i >= 0; i--)
        if (prompts->each[i].label)
            draw_prompt(&prompts->each[i], canvas, &row);
    return box.w - row.w;
}

const Prompt *prompts_at(const Prompts *prompts, SDL_Point pixel)
{
    for (int i = 0; i < MAX_PROMPTS; i++)
        if (SDL_PointInRect(&pixel, &prompts->each[i].box))
            return &prompts->each[i];
    return NULL;
}
