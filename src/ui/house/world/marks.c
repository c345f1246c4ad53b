#include "ui/house/world/marks.h"

#include "game/model/creature.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/omens.h"

enum { STRIPE_PITCH = 8, STRIPE_WIDTH = 2, DOT_PITCH = 4, PULSE_TIME = 400 };

static SDL_Color colour_of(const Scene *scene, const Creature *creature)
{
    return canvas_colour(scene->canvas,
                         creature->kind == CREATURE_LODGER ? COLOUR_LODGER : COLOUR_DANGER);
}

/* Stripes for a blow and dots for the Lodger. One call draws them: there may be hundreds. */
static void draw_pattern(const Canvas *canvas, SDL_Rect box, bool dotted, SDL_Color colour)
{
    SDL_Point points[SPRITE_PANEL * SPRITE_PANEL];
    int count = 0;

    for (int y = 0; y < SPRITE_PANEL; y++)
        for (int x = 0; x < SPRITE_PANEL; x++)
            if (dotted ? (x + 3) % DOT_PITCH < 2 && (y + 3) % DOT_PITCH < 2 && (x / 4 + y / 4) % 2
                       : (x + y) % STRIPE_PITCH < STRIPE_WIDTH)
                points[count++] = (SDL_Point){box.x + x, box.y + y};
    colour_use(canvas->renderer, colour);
    SDL_RenderDrawPoints(canvas->renderer, points, count);
}

static void fill_aim(const Scene *scene, const Creature *creature)
{
    SDL_Color colour = colour_of(scene, creature);
    SDL_Color ground = colour_mixed(canvas_colour(scene->canvas, COLOUR_BLACK), colour, 0.45F);

    for (int i = 0; i < creature->aim_count; i++) {
        SDL_Rect box = scene_box(scene, creature->aim[i]);

        if (!box_holds(scene->visible, creature->aim[i]))
            continue;
        shape_box(scene->canvas, box, colour_faded(ground, 0.62F));
        draw_pattern(scene->canvas, box, creature->kind == CREATURE_LODGER,
                     colour_faded(colour, 0.85F));
    }
}

/* A dotted line between the middles of two panels. */
static void draw_dotted_line(const Scene *scene, Panel first, Panel last, SDL_Color colour)
{
    SDL_Point from = scene_centre(scene, first);
    SDL_Point to = scene_centre(scene, last);
    int dots = panel_span(first, last) * SPRITE_PANEL / DOT_PITCH;

    for (int dot = 1; dot < dots; dot++)
        shape_box(scene->canvas,
                  (SDL_Rect){from.x + (to.x - from.x) * dot / dots - 1,
                             from.y + (to.y - from.y) * dot / dots - 1, 2, 2},
                  colour);
}

/* Dots lead from a creature to where its blow comes from, or else to its nearest mark. */
static void draw_leader(const Scene *scene, const Creature *creature)
{
    Panel nearest = creature->aim[0];

    for (int i = 1; i < creature->aim_count; i++)
        if (panel_steps(creature->at, creature->aim[i]) < panel_steps(creature->at, nearest))
            nearest = creature->aim[i];
    if (omens_use_mark(creature))
        nearest = creature->mark;
    draw_dotted_line(scene, creature->at, nearest, colour_of(scene, creature));
}

/* The strip along one side of a box. */
static SDL_Rect edge_of(SDL_Rect box, Direction side, int thickness)
{
    static SDL_Rect (*const CUT[])(SDL_Rect *, int) = {rect_cut_top, rect_cut_right,
                                                       rect_cut_bottom, rect_cut_left};

    return CUT[side](&box, thickness);
}

/* Each creature's marks have one outline, so that two blows can be told apart. It is open towards
 * the Lodger, whose face it would cross. */
static void outline_aim(const Scene *scene, const Creature *creature, SDL_Color colour)
{
    for (int i = 0; i < creature->aim_count; i++) {
        Panel panel = creature->aim[i];

        for (Direction side = NORTH; box_holds(scene->visible, panel) && side < DIRECTION_COUNT;
             side++)
            if (!creature_aims_at(creature, panel_toward(panel, side)) &&
                !(creature->kind == CREATURE_LODGER &&
                  panel_equal(creature->at, panel_toward(panel, side))))
                shape_box(scene->canvas, edge_of(scene_box(scene, panel), side, 1), colour);
    }
}

void marks_draw_brackets(const Canvas *canvas, SDL_Rect box, int arm, int thickness,
                         SDL_Color colour)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        SDL_Rect edge = edge_of(box, side, thickness);

        shape_box(canvas, edge_of(edge, direction_turned(side, 1), arm), colour);
        shape_box(canvas, edge_of(edge, direction_turned(side, 3), arm), colour);
    }
}

/* Wisps run from the flame to the hidden door that draws it. */
static void draw_draught(const Scene *scene, Direction toward)
{
    SDL_Point from = scene_centre(scene, scene->game->player.at);
    Panel ahead = panel_toward((Panel){0, 0}, toward);

    for (int wisp = 0; wisp < 3; wisp++) {
        int along = 7 + (int)((scene_beat(scene, 100, 0) + 5U * (unsigned)wisp) % 12);
        int aside = 4 * wisp - 5;
        SDL_Rect streak = ahead.x ? (SDL_Rect){from.x + ahead.x * along - 2, from.y + aside, 4, 1}
                                  : (SDL_Rect){from.x + aside, from.y + ahead.y * along - 2, 1, 4};

        shape_box(scene->canvas, streak,
                  colour_faded(canvas_colour(scene->canvas, COLOUR_GHOST), 0.7F));
    }
}

void marks_draw_below(const Scene *scene)
{
    const Game *game = scene->game;

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        if (each->aim_count == 0 || !light_shows_creature(game, each))
            continue;
        fill_aim(scene, each);
        if (each->kind != CREATURE_LODGER)
            draw_leader(scene, each);
    }
}

/* The player's figure covers most of a mark, so the one that matters most gets a frame. */
static void frame_player(const Scene *scene, SDL_Color colour)
{
    SDL_Rect box = scene_box(scene, scene->game->player.at);

    shape_outline(scene->canvas, rect_inset(box, -2), 1,
                  canvas_colour(scene->canvas, COLOUR_BLACK));
    shape_outline(scene->canvas, rect_inset(box, -1), 2, colour);
    marks_draw_brackets(scene->canvas, rect_inset(box, -1), 4, 1,
                        canvas_colour(scene->canvas, COLOUR_WHITE));
}

void marks_draw_above(const Scene *scene, const Creature *chosen)
{
    const Game *game = scene->game;
    const Creature *threat = marks_striker(game, game->player.at);
    SDL_Color white = canvas_colour(scene->canvas, COLOUR_WHITE);
    float pulse = scene_beat(scene, PULSE_TIME, 0) % 2 ? 0.35F : 0.15F;
    Direction toward;

    if (game->phase == PHASE_HOUSE && light_leans(game, &toward))
        draw_draught(scene, toward);
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        if (light_shows_creature(game, each))
            outline_aim(scene, each, colour_mixed(colour_of(scene, each), white, pulse));
    if (chosen)
        outline_aim(scene, chosen, white);
    if (threat && game->phase == PHASE_HOUSE)
        frame_player(scene, colour_mixed(colour_of(scene, threat), white, pulse - 0.15F));
}

const Creature *marks_striker(const Game *game, Panel panel)
{
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        if (creature_aims_at(each, panel) && light_shows_creature(game, each))
            return each;
    return NULL;
}
