#include "ui/screens/replay_bar.h"

#include "ui/gfx/shapes.h"
#include "ui/menu/menu_art.h"

enum {
    MARGIN = 4,
    GAP = 2,
    HEIGHT = 44,
    SLIM_HEIGHT = 16,
    CAPTION_HEIGHT = 13,
    TRACK_HEIGHT = ROW_HEIGHT + GAP + 1,
    TAKE_OVER_BUTTON = 94,
    SMALL_BUTTON = 15,
    WORD_BUTTON = 46,
    SPEED_WIDTH = 30
};
enum { STEP_BACK, PLAY, STEP_FORWARD, SLOWER, FASTER, OVERLAY, LEAVE, TAKE_OVER };

static const Control CONTROLS[REPLAY_BUTTONS] = {
    [STEP_BACK] = CONTROL_WEST, [PLAY] = CONTROL_WAIT,         [STEP_FORWARD] = CONTROL_EAST,
    [SLOWER] = CONTROL_SLOWER,  [FASTER] = CONTROL_FASTER,     [OVERLAY] = CONTROL_OVERLAY,
    [LEAVE] = CONTROL_PAUSE,    [TAKE_OVER] = REPLAY_TAKE_OVER};

static int track_x(const ReplayBar *bar, int step)
{
    return bar->track.x + (int)((Sint64)bar->track.w * step / int_max(reel_length(bar->reel), 1));
}

static void draw_rail(const ReplayBar *bar, const Canvas *canvas)
{
    int unit = canvas->unit;
    SDL_Rect rail = rect_centred(bar->track, bar->track.w, 3 * unit);
    int here = track_x(bar, bar->step);

    shape_box(canvas, rail, canvas_colour(canvas, COLOUR_BORDER));
    shape_box(canvas, (SDL_Rect){rail.x, rail.y, here - rail.x, rail.h},
              canvas_colour(canvas, COLOUR_BRASS));
    for (int floor = 2; floor <= FLOOR_COUNT; floor++) {
        int step = reel_floor_step(bar->reel, floor);

        if (step > 0)
            shape_box(canvas,
                      (SDL_Rect){track_x(bar, step), rail.y - unit, unit, rail.h + 2 * unit},
                      canvas_colour(canvas, COLOUR_TEXT));
    }
    shape_box(canvas, (SDL_Rect){here - unit, rail.y - 2 * unit, 3 * unit, rail.h + 4 * unit},
              canvas_colour(canvas, COLOUR_ACCENT));
}

static SDL_Rect draw_button(const Canvas *canvas, SDL_Rect *row, const char *label, int width,
                            bool lit)
{
    SDL_Rect box = rect_cut_left(row, width * canvas->unit);

    rect_cut_left(row, GAP * canvas->unit);
    menu_draw_button(canvas, box, label, lit);
    return box;
}

static void draw_track(ReplayBar *bar, const Canvas *canvas, SDL_Rect box)
{
    int length = reel_length(bar->reel);
    char text[CELL_SIZE];

    /* Room for the widest count, so that the track keeps its length. */
    snprintf(text, sizeof text, "  %d / %d", length, length);
    SDL_Rect count = rect_cut_right(&box, text_width(canvas->font, text, canvas->unit));

    snprintf(text, sizeof text, "%d / %d", bar->step, length);
    menu_draw_text(canvas, count, text, COLOUR_TEXT, TEXT_RIGHT);
    bar->track = box;
    draw_rail(bar, canvas);
}

static void draw_stepping(ReplayBar *bar, const Canvas *canvas, SDL_Rect *row)
{
    bar->buttons[STEP_BACK] = draw_button(canvas, row, "←", SMALL_BUTTON, false);
    bar->buttons[PLAY] =
        draw_button(canvas, row, bar->playing ? "Pause" : "Play", WORD_BUTTON, false);
    bar->buttons[STEP_FORWARD] = draw_button(canvas, row, "→", SMALL_BUTTON, false);
    rect_cut_left(row, MARGIN * canvas->unit);
}

static void draw_buttons(ReplayBar *bar, const Canvas *canvas, const Game *game, SDL_Rect row)
{
    SDL_Rect right = rect_cut_right(&row, (2 * WORD_BUTTON + GAP) * canvas->unit);
    char text[CELL_SIZE];

    bar->buttons[OVERLAY] = draw_button(canvas, &right, "Overlay", WORD_BUTTON, false);
    bar->buttons[LEAVE] = draw_button(canvas, &right, "Leave", WORD_BUTTON, false);
    draw_stepping(bar, canvas, &row);
    bar->buttons[SLOWER] = draw_button(canvas, &row, "«", SMALL_BUTTON, false);
    snprintf(text, sizeof text, "%s%d×", bar->doublings < 0 ? "1/" : "", 1 << abs(bar->doublings));
    menu_draw_text(canvas, rect_cut_left(&row, SPEED_WIDTH * canvas->unit), text, COLOUR_TEXT,
                   TEXT_CENTRE);
    bar->buttons[FASTER] = draw_button(canvas, &row, "»", SMALL_BUTTON, false);
    if (game->setup.mode != MODE_RUN)
        return;
    menu_draw_text(canvas, rect_cut_left(&row, WORD_BUTTON * canvas->unit), "Floor",
                   COLOUR_TEXT_DIM, TEXT_CENTRE);
    for (int floor = 1; floor <= FLOOR_COUNT; floor++) {
        snprintf(text, sizeof text, "%d", floor);
        if (reel_floor_step(bar->reel, floor) >= 0)
            bar->floors[floor - 1] =
                draw_button(canvas, &row, text, SMALL_BUTTON, floor == game->floor.number);
    }
}

static void draw_keys(const Canvas *canvas, SDL_Rect box)
{
    const char(*keys)[PROMPT_SIZE] = canvas->prompts;
    char text[HELP_SIZE];

    snprintf(text, sizeof text,
             "%s play • %s %s step • with %s seek • %s %s floor • %s %s speed • %s leave",
             keys[CONTROL_WAIT], keys[CONTROL_WEST], keys[CONTROL_EAST], keys[CONTROL_AIM],
             keys[CONTROL_SOUTH], keys[CONTROL_NORTH], keys[CONTROL_SLOWER], keys[CONTROL_FASTER],
             menu_back_prompt(canvas));
    menu_draw_text(canvas, box, text, COLOUR_TEXT_DIM, TEXT_LEFT);
}

static void draw_take_over(ReplayBar *bar, const Canvas *canvas, SDL_Rect *row)
{
    SDL_Rect box = rect_cut_right(row, TAKE_OVER_BUTTON * canvas->unit);
    char text[CELL_SIZE];

    rect_cut_right(row, MARGIN * canvas->unit);
    if (!bar->take_over)
        return;
    bar->buttons[TAKE_OVER] = rect_centred(box, box.w, ROW_HEIGHT * canvas->unit);
    snprintf(text, sizeof text, "%s: %s", canvas->prompts[REPLAY_TAKE_OVER], bar->take_over);
    menu_draw_button(canvas, bar->buttons[TAKE_OVER], text, bar->step == reel_length(bar->reel));
}

int replay_bar_height(const ReplayBar *bar)
{
    return bar->slim ? SLIM_HEIGHT : HEIGHT + (*bar->caption ? CAPTION_HEIGHT : 0);
}

void replay_bar_draw(ReplayBar *bar, const Canvas *canvas, const Game *game, SDL_Rect box)
{
    int unit = canvas->unit;

    SDL_zeroa(bar->buttons);
    SDL_zeroa(bar->floors);
    shape_box(canvas, box, canvas_colour(canvas, COLOUR_PANEL));
    shape_box(canvas, rect_cut_top(&box, unit), canvas_colour(canvas, COLOUR_BORDER));
    box = rect_centred(box, box.w - 2 * MARGIN * unit, box.h);
    if (bar->slim) {
        menu_draw_text(canvas, rect_cut_left(&box, WORD_BUTTON * unit),
                       *bar->caption ? "Ghost" : "Replay", COLOUR_ACCENT, TEXT_LEFT);
        draw_stepping(bar, canvas, &box);
        draw_track(bar, canvas, box);
        return;
    }
    if (*bar->caption)
        menu_draw_text(canvas, rect_cut_top(&box, CAPTION_HEIGHT * unit), bar->caption,
                       COLOUR_GHOST, TEXT_LEFT);

    SDL_Rect track = rect_cut_top(&box, TRACK_HEIGHT * unit);

    draw_take_over(bar, canvas, &track);
    draw_track(bar, canvas, track);
    draw_buttons(bar, canvas, game, rect_cut_top(&box, ROW_HEIGHT * unit));
    draw_keys(canvas, box);
}

Control replay_bar_control(const ReplayBar *bar, const Command *command)
{
    for (int button = 0; button < REPLAY_BUTTONS; button++) {
        if (command_clicks(command, bar->buttons[button]))
            return CONTROLS[button];
    }
    return CONTROL_COUNT;
}

int replay_bar_step(ReplayBar *bar, const Command *command)
{
    int width = int_max(bar->track.w - 1, 1);

    for (int floor = 1; floor <= FLOOR_COUNT; floor++) {
        if (command_clicks(command, bar->floors[floor - 1]))
            return reel_floor_step(bar->reel, floor);
    }
    bar->dragging =
        command_clicks(command, bar->track) ||
        (bar->dragging && command->kind == COMMAND_POINT && command->button == POINTER_LEFT);
    if (!bar->dragging)
        return -1;
    return (int)((Sint64)int_clamp(command->at.x - bar->track.x, 0, width) *
                 reel_length(bar->reel) / width);
}
