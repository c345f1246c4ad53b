#include "ui/overlay/live/floor_art.h"

#include "game/model/knowledge.h"
#include "ui/gfx/shapes.h"
#include "ui/house/scene/tiny_font.h"
#include "ui/house/world/marks.h"
#include "ui/overlay/diagram/status.h"

enum { CROSS_SIDE = 5, PAIR_CROSS_SIDE = 3, TARGET_ARM = 3 }; /* in pixels of art */

/* Opacities. */
static const float RUNNING_FRONT = 0.45F;
static const float RESTING_FRONT = 0.15F;
static const float OFF_THE_FRONT = 0.6F;

const Legend FLOOR_LEGEND[] = {
    {"current", SWATCH_BOX, COLOUR_WAVE_CURRENT, "1"},
    {"next", SWATCH_BOX, COLOUR_WAVE_NEXT, "2"},
    {"done", SWATCH_DIGIT, COLOUR_TEXT_DIM, "3"},
    {"0, not yet", SWATCH_DIGIT, COLOUR_TEXT, "·"},
    {"target", SWATCH_OUTLINE, COLOUR_WAVE_TARGET, NULL},
    {"tried", SWATCH_OUTLINE, COLOUR_WHITE, NULL},
    {"refuse", SWATCH_BOX, COLOUR_BLACK, "×"},
    {"cut off", SWATCH_RING, COLOUR_WAVE_TARGET, NULL},
    {0},
};

/* Only a chair's own check tints the floor. */
static float tint_of_front(const Survey *survey)
{
    if (!survey->trace->question.candidate)
        return 0;
    return survey_has_answer(survey) ? RESTING_FRONT : RUNNING_FRONT;
}

static void paint_state(const Survey *survey, const Scene *scene, Panel panel)
{
    static const Colour COLOURS[WAVE_STATE_COUNT] = {COLOUR_TEXT, COLOUR_WAVE_CURRENT,
                                                     COLOUR_WAVE_NEXT, COLOUR_TEXT_DIM};
    const ExitTrace *trace = survey->trace;
    Panel inside = box_inside(survey->checked, panel);

    if (trace->footings.of[*grid_at(trace->question.grid, inside)] == FOOTING_BLOCKED ||
        known_creature_at(scene->game, panel) || known_striker(scene->game, panel))
        return;

    WaveState state = exit_trace_state(trace, inside, survey->wave, false);
    SDL_Color colour = canvas_colour(scene->canvas, COLOURS[state]);
    SDL_Rect box = rect_inset(scene_box(scene, panel), 1);
    char digit[] = {(char)('0' + state), '\0'};

    if (state == WAVE_CURRENT || state == WAVE_NEXT)
        shape_box(scene->canvas, box, colour_faded(colour, tint_of_front(survey)));
    else
        colour = colour_faded(colour, OFF_THE_FRONT);
    if (state == WAVE_EMPTY) /* so small a 0 would read as a box */
        shape_box(scene->canvas, (SDL_Rect){box.x + 2, box.y + 3, 1, 1}, colour);
    else
        tiny_font_draw(scene->canvas, digit, box.x + 1, box.y + 1, colour);
}

static void paint_cross(const Canvas *canvas, SDL_Rect panel, int side)
{
    SDL_Rect box = rect_centred(panel, side, side);
    SDL_Point points[2 * CROSS_SIDE];

    for (int i = 0; i < side; i++) {
        points[i] = (SDL_Point){box.x + i, box.y + i};
        points[side + i] = (SDL_Point){box.x + side - 1 - i, box.y + i};
    }
    shape_box(canvas, rect_inset(box, -1), canvas_colour(canvas, COLOUR_BLACK));
    colour_use(canvas->renderer, canvas_colour(canvas, COLOUR_WHITE));
    SDL_RenderDrawPoints(canvas->renderer, points, 2 * side);
}

/* A pair's cross lies on the seam between its two panels. */
static void paint_refusals(const Survey *survey, const Scene *scene, Panel panel)
{
    SDL_Rect box = scene_box(scene, panel);

    if (survey_refuses(survey, panel))
        paint_cross(scene->canvas, box, CROSS_SIDE);
    if (survey_refuses_pair(survey, panel, EAST))
        paint_cross(scene->canvas, (SDL_Rect){box.x, box.y, 2 * box.w, box.h}, PAIR_CROSS_SIDE);
    if (survey_refuses_pair(survey, panel, SOUTH))
        paint_cross(scene->canvas, (SDL_Rect){box.x, box.y, box.w, 2 * box.h}, PAIR_CROSS_SIDE);
}

static void paint_each(const Survey *survey, const Scene *scene, Box within,
                       void (*paint)(const Survey *, const Scene *, Panel))
{
    Box box = box_overlap(within, scene->visible);

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++)
            paint(survey, scene, (Panel){x, y});
    }
}

static SDL_Rect box_of(const Survey *survey, const Scene *scene, Panel checked)
{
    return scene_box(scene, box_outside(survey->checked, checked));
}

static void paint_question(const Survey *survey, const Scene *scene)
{
    const Canvas *canvas = scene->canvas;
    const ExitQuestion *question = &survey->trace->question;
    SDL_Color purple = canvas_colour(canvas, COLOUR_WAVE_TARGET);
    int cut_off = survey->trace->answer.cut_off;

    for (int i = 0; i < question->target_count; i++)
        marks_draw_brackets(canvas, box_of(survey, scene, question->targets[i]), TARGET_ARM, 1,
                            purple);
    for (int i = 0; i < exit_candidate_count(question); i++)
        shape_outline(canvas, box_of(survey, scene, question->candidate[i]), 1,
                      canvas_colour(canvas, COLOUR_WHITE));
    if (cut_off >= 0 && survey_has_answer(survey))
        shape_ring(canvas, symbol_middle(box_of(survey, scene, question->targets[cut_off])),
                   SPRITE_PANEL * 3 / 4, 2, purple);
}

/* On its ring, which is wall: an outline, and the number in each corner. */
static void paint_status(const Scene *scene, const Area *area)
{
    const Canvas *canvas = scene->canvas;
    StatusSign sign = status_sign(area->status);
    SDL_Color colour = canvas_colour(canvas, sign.colour);
    Box box = floor_area_box(&scene->game->floor, area);
    SDL_Rect ring = scene_box(scene, (Panel){box.x, box.y});
    SDL_Rect badge = {0, 0, (int)strlen(sign.number) * TINY_FONT_PITCH + 3, TINY_FONT_HEIGHT + 4};

    if (box_overlap(box, scene->visible).width <= 0)
        return;
    ring.w *= box.width;
    ring.h *= box.height;
    ring = rect_inset(ring, 1);
    shape_outline(canvas, ring, 1, colour_faded(colour, 0.5F));
    for (int corner = 0; corner < 4; corner++) {
        badge.x = ring.x + corner % 2 * (ring.w - badge.w);
        badge.y = ring.y + corner / 2 * (ring.h - badge.h);
        shape_box(canvas, badge, canvas_colour(canvas, COLOUR_BLACK));
        shape_outline(canvas, badge, 1, colour);
        tiny_font_draw(canvas, sign.number, badge.x + 2, badge.y + 2, colour);
    }
}

void floor_art_paint(const Survey *survey, const Scene *scene)
{
    const Floor *floor = &scene->game->floor;

    for (int number = 0; scene->game->setup.mode == MODE_RUN && number < floor->area_count;
         number++)
        paint_status(scene, &floor->areas[number]);
    paint_each(survey, scene, survey->checked, paint_state);
    paint_question(survey, scene);
    paint_each(survey, scene, survey->area, paint_refusals);
}
