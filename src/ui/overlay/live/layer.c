#include "ui/overlay/live/layer.h"

#include <stdio.h>

#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/rules/gate.h"
#include "ui/menu/menu.h"
#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/live/floor_art.h"
#include "ui/overlay/live/plan.h"
#include "ui/overlay/live/plate.h"
#include "ui/overlay/live/sky_art.h"

enum { GAP = 3 }; /* in units */

static void paint(void *context, const Scene *scene)
{
    floor_art_paint(&((const Layer *)context)->survey, scene);
}

/* The only bare floor that refuses a chair with no wave is the panel inside a doorway. */
static bool was_in_doorway(const Survey *survey)
{
    const ExitQuestion *question = &survey->trace->question;
    bool any = false;

    for (int i = 0; i < exit_candidate_count(question); i++) {
        Panel half = box_outside(survey->checked, question->candidate[i]);

        if (floor_terrain(&survey->live->game->floor, half) != TERRAIN_FLOOR ||
            item_at(survey->live->game, half))
            return false;
        any |= gate_is_target(survey->live->game, half);
    }
    return any;
}

/* The verdict is held back until the wave has reached it. */
static void word_check(const Survey *survey, char *text, size_t size)
{
    const Game *game = survey->live->game;
    ExitAnswer answer = survey->trace->answer;

    if (!survey->trace->question.candidate)
        snprintf(text, size, answer.reachable ? "A way: %d wave%s" : "No way out", answer.waves,
                 plural(answer.waves));
    else if (!survey_has_answer(survey))
        snprintf(text, size, "Chair? Wave %d", survey->wave);
    else if (answer.reachable)
        snprintf(text, size, "Allowed: %d wave%s", answer.waves, plural(answer.waves));
    else if (answer.occupied)
        snprintf(text, size, "Refused: %s", was_in_doorway(survey) ? "doorway" : "no room");
    else
        snprintf(text, size, game->setup.no_guards ? "Cuts off: no guard" : "Refused: cuts off");
}

static SDL_Rect draw_check_plate(Layer *layer, const Canvas *canvas, SDL_Rect space)
{
    int line = canvas_line_height(canvas, TEXT_BODY);
    int words = legend_height(FLOOR_LEGEND, PLATE_COLUMNS, canvas, plate_inside(canvas, space).w);
    SDL_Rect plate = rect_cut_top(&space, plate_height(canvas, line + words));
    SDL_Rect inside = plate_draw(canvas, plate);
    SDL_Rect heading = rect_cut_top(&inside, line);
    char text[MOMENT_SIZE];

    word_check(&layer->survey, text, sizeof text);
    text_draw_clipped(canvas->font, text, heading.x, heading.y, heading.w,
                      canvas_style(canvas, TEXT_BODY, COLOUR_ACCENT, TEXT_LEFT));
    legend_draw(FLOOR_LEGEND, PLATE_COLUMNS, canvas, &inside);
    return plate;
}

/* The plates continue the HUD's two columns. The left one starts under the mouse's Menu button. */
static void draw_plates(void *context, const Canvas *canvas, Hud *hud, SDL_Rect box)
{
    Layer *layer = context;
    const Game *game = layer->survey.live->game;
    Canvas small = plate_canvas(canvas);
    int gap = GAP * canvas->unit;
    int line = canvas_line_height(canvas, TEXT_SMALL);
    int bottom = box.y + box.h - line - gap;
    int left_top = box.y + (box.h + ROW_HEIGHT * canvas->unit) / 2 + gap;
    int right_top = hud->place.y + hud->place.h + gap;
    SDL_Rect left = {hud->status.x, left_top, hud->status.w, bottom - left_top};
    SDL_Rect right = {hud->place.x, right_top, hud->place.w, bottom - right_top};
    SDL_Rect *plate = &hud->annexes[0];

    *plate = draw_check_plate(layer, &small, left);
    prompts_draw(&layer->prompts, canvas,
                 (SDL_Rect){plate->x, plate->y + plate->h + canvas->unit, plate->w, line});
    if (game->setup.mode == MODE_RUN)
        hud->annexes[1] = plan_draw(game, &small, right, box);
}

void layer_begin(Layer *layer, const Live *live)
{
    *layer = (Layer){.survey = {live, .turn = -1},
                     .annotation = {{paint, layer}, draw_plates},
                     .prompts = {{{CONTROL_NEXT_VIEW, .label = "Full views"}}}};
}

void layer_free(Layer *layer)
{
    survey_free(&layer->survey);
}

/* One row, along the foot of the sky and to the right of the rocket. */
static void draw_sky_legend(Layer *layer, const Canvas *canvas, const Legend *legend, SDL_Rect sky)
{
    Canvas small = plate_canvas(canvas);
    SDL_Rect row = rect_inset(sky, GAP * canvas->unit);

    row = rect_cut_bottom(&row, canvas_line_height(canvas, TEXT_SMALL));
    prompts_draw(&layer->prompts, canvas, rect_cut_left(&row, row.w * 2 / 5));
    rect_cut_left(&row, 2 * GAP * small.unit);
    legend_draw(legend, PLATE_COLUMNS, &small, &row);
}

void layer_draw_on_sky(Layer *layer, const Canvas *canvas, float between_ticks)
{
    const Flight *flight = &layer->survey.live->game->flight;
    Sky sky = sky_fit(canvas_box(canvas));

    /* After a crash the ghost flies an earlier moment, and shows the path itself. */
    if (flight->status != FLIGHT_FLYING)
        return;
    sky_art_draw(flight, canvas, &sky, flight->tick > 0 ? 1 - between_ticks : 0);
    draw_sky_legend(layer, canvas, sky_art_legend(flight), sky.box);
}
