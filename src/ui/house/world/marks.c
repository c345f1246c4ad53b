#include "ui/house/world/marks.h"

#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/figures.h"

enum {
    STRIPE_PITCH = 8,
    STRIPE_WIDTH = 2,
    DOT_PITCH = 4,
    PULSE_TIME = 400,
    SPUTTER_TIME = 100,
    HOVER_TIME = 200
};

static SDL_Color colour_of(const Scene *scene, const Creature *creature)
{
    return canvas_colour(scene->canvas,
                         creature->intent == INTENT_REACH ? COLOUR_LODGER : COLOUR_DANGER);
}

/* Stripes for a blow and dots for a reach. One call draws them: there may be hundreds. */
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
        draw_pattern(scene->canvas, box, creature->intent == INTENT_REACH,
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

static bool strikes_from_origin(const Creature *creature)
{
    Intent intent = creature->intent;

    return creature->aim_count > 0 && (intent == INTENT_HURL || intent == INTENT_LEAP ||
                                       intent == INTENT_BLAST || intent == INTENT_REMAKE);
}

/* Dots lead from a creature to where its blow comes from, or else to its nearest mark. */
static void draw_leader(const Scene *scene, const Creature *creature)
{
    Panel nearest = creature->aim[0];

    for (int i = 1; i < creature->aim_count; i++)
        if (panel_steps(creature->at, creature->aim[i]) < panel_steps(creature->at, nearest))
            nearest = creature->aim[i];
    if (strikes_from_origin(creature))
        nearest = creature->origin;
    draw_dotted_line(scene, creature->at, nearest, colour_of(scene, creature));
}

/* The strip along one side of a box. */
static SDL_Rect edge_of(SDL_Rect box, Direction side, int thickness)
{
    static SDL_Rect (*const CUT[])(SDL_Rect *, int) = {rect_cut_top, rect_cut_right,
                                                       rect_cut_bottom, rect_cut_left};

    return CUT[side](&box, thickness);
}

/* Each creature's marks have one outline, so that two blows can be told apart. It is open
 * towards a tall owner, whose face it would cross. */
static void outline_aim(const Scene *scene, const Creature *creature, SDL_Color colour)
{
    for (int i = 0; i < creature->aim_count; i++) {
        Panel panel = creature->aim[i];

        for (Direction side = NORTH; box_holds(scene->visible, panel) && side < DIRECTION_COUNT;
             side++)
            if (!creature_aims_at(creature, panel_toward(panel, side)) &&
                !(figures_is_tall(scene->game, creature) &&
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

bool marks_show_fuse(const Game *game, const Creature *creature)
{
    if (creature->intent == INTENT_BLAST)
        return creature->aim_count > 0;
    return creature->intent == INTENT_FUSE && creature->awake &&
           light_reaches(game, creature->origin);
}

static void draw_fuse(const Scene *scene, const Creature *creature)
{
    SDL_Color ember = colour_faded(canvas_colour(scene->canvas, COLOUR_WARNING), 0.8F);
    Sprite fuse = sprites_find(scene->canvas->sprites, "fuse");

    if (creature->intent == INTENT_FUSE)
        marks_draw_brackets(scene->canvas,
                            rect_inset(scene_box(scene, creature->origin), -SPRITE_PANEL), 7, 2,
                            ember);
    scene_put(scene, sprite_frame(fuse, scene_beat(scene, SPUTTER_TIME, 0)), creature->origin);
}

/* The shade of what is coming, a little above its panel. */
static void draw_shade(const Scene *scene, Sprite sprite, Panel panel, float opacity)
{
    if (!known_creature_at(scene->game, panel) && !panel_equal(panel, scene->game->player.at))
        scene_stand(scene, sprite, panel,
                    (SDL_Point){0, -1 - (int)(scene_beat(scene, HOVER_TIME, 0) % 2)},
                    scene_veil(opacity));
}

static void draw_key(const Scene *scene, const Creature *locked)
{
    SDL_Color gold = canvas_colour(scene->canvas, COLOUR_KEY);

    draw_dotted_line(scene, locked->at, locked->origin, colour_faded(gold, 0.4F));
    draw_shade(scene, sprites_find(scene->canvas->sprites, "item.key"), locked->origin, 1);
    marks_draw_brackets(scene->canvas, scene_box(scene, locked->origin), 4, 1, gold);
}

/* What the stripes do not say. */
static void draw_intent(const Scene *scene, const Creature *creature)
{
    const Sprites *sprites = scene->canvas->sprites;
    Intent marked = creature->aim_count > 0 ? creature->intent : INTENT_STRIKE;

    if (marks_show_fuse(scene->game, creature))
        draw_fuse(scene, creature);
    else if (marked == INTENT_HURL)
        draw_shade(scene, sprites_find(sprites, "chair.ghost"), creature->origin, 0.8F);
    else if (marked == INTENT_BUILD)
        draw_shade(scene, sprites_find(sprites, "chair.ghost"), creature->aim[0], 0.8F);
    else if (marked == INTENT_REMAKE)
        draw_shade(scene,
                   sprites_find(sprites, "%s.aim",
                                CREATURE_NAMES[creature_rules(scene->game, creature)->minion]),
                   creature->origin, 0.7F);
    else if (marked == INTENT_DANCE)
        scene_put(scene, sprites_find(sprites, "footprints"), creature->origin);
    else if (creature->intent == INTENT_LOCKED && known_creature(scene->game, creature))
        draw_key(scene, creature);
    else if (marked == INTENT_LEAP)
        draw_shade(scene, sprites_find(sprites, "%s.aim", CREATURE_NAMES[creature->kind]),
                   creature->origin, 0.45F);
}

static bool is_picked_out(const Game *game, const Creature *creature, Focus focus)
{
    return focus.looking &&
           (creature_aims_at(creature, focus.panel) ||
            (panel_equal(creature->at, focus.panel) && known_creature(game, creature)));
}

static void draw_spotlight(const Scene *scene, const Creature *creature, Panel mark)
{
    SDL_Color white = canvas_colour(scene->canvas, COLOUR_WHITE);

    shape_box(scene->canvas, scene_box(scene, creature->at), colour_faded(white, 0.6F));
    shape_line(scene->canvas, scene_centre(scene, creature->at), scene_centre(scene, mark), 1,
               white);
}

void marks_draw_below(const Scene *scene, Focus focus)
{
    const Creature *first = scene->game->creatures;
    const Creature *end = first + scene->game->creature_count;

    for (const Creature *each = first; each < end; each++) {
        fill_aim(scene, each);
        if (creature_is_striking(each))
            draw_leader(scene, each);
    }
    for (const Creature *each = first; each < end; each++) {
        draw_intent(scene, each);
        if (focus.looking && creature_aims_at(each, focus.panel))
            draw_spotlight(scene, each, focus.panel);
    }
}

void marks_draw_above(const Scene *scene, Focus focus)
{
    const Game *game = scene->game;
    SDL_Color white = canvas_colour(scene->canvas, COLOUR_WHITE);
    float pulse = scene_beat(scene, PULSE_TIME, 0) % 2 ? 0.35F : 0.15F;
    Direction toward;

    if (game->phase == PHASE_HOUSE && light_leans(game, &toward))
        draw_draught(scene, toward);
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        outline_aim(scene, each, colour_mixed(colour_of(scene, each), white, pulse));
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        if (is_picked_out(game, each, focus))
            outline_aim(scene, each, white);
}
