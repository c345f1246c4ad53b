#include "ui/house/badges.h"

#include <stdio.h>

#include "game/creature.h"
#include "ui/house/figures.h"
#include "ui/house/omens.h"
#include "ui/shapes.h"

enum { MOST_PIPS = 5, BADGE_HEIGHT = 9, LEAST_INK = 3 };

/* The side of one pixel of a badge. */
static int grain(const Scene *scene)
{
    return (2 * scene->scale + 1) / 3;
}

/* Where a creature or the player is drawn at this moment. */
static SDL_Rect place_of(const Scene *scene, const Cues *cues, int id, Panel panel)
{
    SDL_Rect box = scene_box(scene, panel);
    SDL_Point shift = cues_shift(cues, scene->canvas, id);

    box.x += shift.x * scene->scale;
    box.y += shift.y * scene->scale;
    return box;
}

/* A `loud` badge is dark on its colour, and a quiet one its colour on dark. */
static void draw_badge(const Scene *scene, SDL_Point centre, const char *text, Colour colour,
                       bool loud)
{
    const Canvas *canvas = scene->canvas;
    int pixel = grain(scene);
    SDL_Color dark = canvas_colour(canvas, COLOUR_BACKGROUND);
    SDL_Color bright = canvas_colour(canvas, colour);
    int ink = text_width(canvas->font, text, pixel);
    int width = int_max(ink, LEAST_INK * pixel) + 2 * pixel;
    SDL_Rect box = {centre.x - width / 2, centre.y - BADGE_HEIGHT * pixel / 2, width,
                    BADGE_HEIGHT * pixel};

    shape_box(canvas, rect_inset(box, -(pixel + 1) / 2), loud ? dark : bright);
    shape_box(canvas, box, loud ? bright : dark);
    text_draw(canvas->font, text, box.x + (width - ink) / 2, box.y - pixel,
              (TextStyle){pixel, loud ? dark : bright, TEXT_LEFT, false});
}

static void draw_number(const Scene *scene, SDL_Point centre, int number, Colour colour, bool loud)
{
    char text[12];

    snprintf(text, sizeof text, "%d", number);
    draw_badge(scene, centre, text, colour, loud);
}

/* A pip for each point, hollow once it is lost. A boss's health is among the instruments, and a
 * creature that falls to one blow has no pips. */
static void draw_health(const Scene *scene, const Creature *creature, SDL_Rect box)
{
    enum { PITCH = 6 };
    const Canvas *canvas = scene->canvas;
    int most = int_max(creature->health, creature_rules(scene->game, creature)->health);
    int pixel = grain(scene);
    int pips = int_min(most, MOST_PIPS);
    int width = (PITCH * pips + 1) * pixel;
    SDL_Rect bar = {box.x + (box.w - width) / 2, box.y + box.h - 4 * pixel, width, 5 * pixel};

    if (most == 1)
        return;
    shape_box(canvas, bar, canvas_colour(canvas, COLOUR_BACKGROUND));
    for (int pip = 0; pip < pips; pip++) {
        SDL_Rect place = {bar.x + (PITCH * pip + 1) * pixel, bar.y + pixel, (PITCH - 1) * pixel,
                          3 * pixel};

        if (pip * most < creature->health * pips)
            shape_box(canvas, place, canvas_colour(canvas, COLOUR_GOOD));
        else
            shape_outline(canvas, place, pixel, canvas_colour(canvas, COLOUR_BORDER));
    }
}

/* A bar along the side that the armour faces, and that no chair gets through. */
static void draw_front(const Scene *scene, const Creature *creature, SDL_Rect box)
{
    Panel ahead = panel_toward((Panel){0, 0}, creature->facing);
    int long_side = 10 * scene->scale;
    SDL_Rect bar =
        rect_centred(box, ahead.x ? scene->scale : long_side, ahead.x ? long_side : scene->scale);

    bar.x += ahead.x * box.w / 2;
    bar.y += ahead.y * box.h / 2;
    shape_box(scene->canvas, rect_inset(bar, -(scene->scale + 1) / 2),
              canvas_colour(scene->canvas, COLOUR_BACKGROUND));
    shape_box(scene->canvas, bar, canvas_colour(scene->canvas, COLOUR_GHOST));
}

static void draw_guard(const Scene *scene, const Creature *boss, SDL_Point centre)
{
    const Canvas *canvas = scene->canvas;
    Sprite shield = sprites_find(canvas->sprites, "icon.shield");
    int pixel = grain(scene);

    sprites_draw(canvas->sprites, shield, centre.x - (4 + shield.source.w) * pixel,
                 centre.y - shield.source.h * pixel / 2, pixel);
    draw_number(scene, centre, boss->guard, COLOUR_GHOST, true);
}

/* Badges keep to the corners of a figure's own panel, so that none is taken for a neighbour's. */
static SDL_Point corner_of(const Scene *scene, SDL_Rect box, int right, int down)
{
    int across = scene->scale;
    int along = 3 * scene->scale;

    return (SDL_Point){right ? box.x + box.w - across : box.x + across,
                       down ? box.y + box.h - along : box.y + along};
}

/* A boss's count starts again as it takes aim, which would read as more time to get away. */
static int count_of(const Creature *creature)
{
    bool spent = kind_is_boss(creature->kind) && creature->tally > 0 && creature->aim_count > 0;

    return spent ? 0 : creature_count_shown(creature);
}

static void draw_creature(const Scene *scene, const Cues *cues, const Creature *creature)
{
    SDL_Rect box = place_of(scene, cues, creature->id, creature->at);
    SDL_Point right = corner_of(scene, box, 1, 0);
    int count = count_of(creature);

    if (creature->kind == CREATURE_ARMOUR)
        draw_front(scene, creature, box);
    if (!figures_is_tall(creature->kind))
        draw_health(scene, creature, box);
    if (creature->stunned)
        draw_number(scene, right, creature->stunned, COLOUR_ACCENT, false);
    else if (creature->aim_count && creature->kind != CREATURE_LODGER)
        draw_badge(scene, right, "!", COLOUR_DANGER, true);
    else if (!creature->awake)
        text_draw(scene->canvas->font, "z", right.x, right.y - 8 * grain(scene),
                  (TextStyle){grain(scene), canvas_colour(scene->canvas, COLOUR_TEXT), TEXT_CENTRE,
                              true});
    if (creature->guard)
        draw_guard(scene, creature, corner_of(scene, box, 1, 1));
    if (omens_show_fuse(scene->game, creature))
        box = scene_box(scene, creature->mark);
    if (count)
        draw_number(scene, corner_of(scene, box, 0, 0), count, COLOUR_WARNING, count == 1);
}

void badges_draw(const Scene *scene, const Cues *cues)
{
    const Game *game = scene->game;
    SDL_Rect box = place_of(scene, cues, CUE_PLAYER, game->player.at);

    for (int i = 0; i < game->creature_count; i++)
        if (box_holds(scene->visible, game->creatures[i].at) &&
            figures_show(game, &game->creatures[i]))
            draw_creature(scene, cues, &game->creatures[i]);
    if (game->phase == PHASE_HOUSE && !figures_player_lies(game))
        draw_number(scene, corner_of(scene, box, 0, 1), game->chair_in, COLOUR_WAX,
                    game->chair_in == 1);
}
