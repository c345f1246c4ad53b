#include "ui/overlay/game_pane.h"

#include <stdio.h>

#include "ui/gfx/shapes.h"
#include "ui/overlay/diagram/diagram.h"

enum { ROW_HEIGHT = 10, GAP = 3, FIGURE_SIZE = 64, FEWEST_PANELS = 3, PANELS_WANTED = 7 };

/* Takes a row off the bottom, if there is space. The figure is always whole, and the label has the
 * rest. */
static void draw_row(const Canvas *canvas, SDL_Rect *space, const char *label, const char *figure)
{
    if (space->h < ROW_HEIGHT * canvas->unit)
        return;

    SDL_Rect row = rect_cut_bottom(space, ROW_HEIGHT * canvas->unit);

    row.w -= text_draw(canvas->font, figure, row.x + row.w, row.y,
                       canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_RIGHT));
    text_draw_clipped(canvas->font, label, row.x, row.y, row.w - GAP * canvas->unit,
                      canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_LEFT));
}

void game_pane_draw_stats(const Live *live, const Canvas *canvas, SDL_Rect *space)
{
    const Game *game = live->game;
    const CheckSummary *check = &live->checks.last;
    char label[SEED_SIZE + FIGURE_SIZE];
    char figure[FIGURE_SIZE] = "none yet";

    if (check->made)
        snprintf(figure, sizeof figure, "%d panel%s, %d wave%s", check->panels,
                 plural(check->panels), check->answer.waves, plural(check->answer.waves));
    snprintf(label, sizeof label, check->made ? "check, turn %d" : "check", check->turn);
    draw_row(canvas, space, label, figure);
    snprintf(figure, sizeof figure, "%d allowed, %d refused", game->chairs_allowed,
             game->chairs_refused);
    draw_row(canvas, space, "chairs", figure);
    if (game->phase == PHASE_HOUSE) {
        snprintf(label, sizeof label, "♥ %d   wax %d", game->player.hearts, game->player.wax);
        snprintf(figure, sizeof figure, "next chair in %d", game->chair_in);
        draw_row(canvas, space, label, figure);
    }
    snprintf(label, sizeof label, "seed %s", game->setup.seed);
    snprintf(figure, sizeof figure, "turn %d, frame %.1f ms", game->turn,
             canvas->frame_us / 1000.0);
    draw_row(canvas, space, label, figure);
    rect_cut_bottom(space, GAP * canvas->unit);
}

void game_pane_draw_house(const Live *live, const Canvas *canvas, SDL_Rect space)
{
    rect_cut_top(&space, GAP * canvas->unit);
    if (space.h < FEWEST_PANELS * SPRITE_PANEL)
        return;
    int scale = int_max(1, space.h / (PANELS_WANTED * SPRITE_PANEL));
    int side = scale * SPRITE_PANEL;
    SDL_Rect player = rect_centred(space, side, side);
    Panel at = live->game->player.at;

    house_view_draw_world(live->house, canvas, live->game, space,
                          (SDL_Point){player.x - at.x * side, player.y - at.y * side}, scale);
    shape_outline(canvas, space, canvas->unit, canvas_colour(canvas, COLOUR_BORDER));
}
