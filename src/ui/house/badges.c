#include "ui/house/badges.h"

#include <stdio.h>

#include "game/creature.h"
#include "ui/house/figures.h"
#include "ui/shapes.h"

enum { MOST_PIPS = 5, BADGE_HEIGHT = 9 };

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
    int width = text_width(canvas->font, text, pixel) + 2 * pixel;
    SDL_Rect box = {centre.x - width / 2, centre.y - BADGE_HEIGHT * pixel / 2, width,
                    BADGE_HEIGHT * pixel};

    shape_box(canvas, rect_inset(box, -(pixel + 1) / 2), loud ? dark : bright);
    shape_box(canvas, box, loud ? bright : dark);
    text_draw(canvas->font, text, box.x + pixel, box.y - pixel,
              (TextStyle){pixel, loud ? dark : bright, TEXT_LEFT, false});
}

static void draw_number(const Scene *scene, SDL_Point centre, int number, Colour colour, bool loud)
{
    char text[12];

    snprintf(text, sizeof text, "%d", number);
    draw_badge(scene, centre, text, colour, loud);
}

/* A pip for each point, hollow once it is lost. A boss's health is among the instruments. */
static void draw_health(const Scene *scene, const Creature *creature, SDL_Rect box)
{
    const Canvas *canvas = scene->canvas;
    int most = int_max(creature->health, creature_rules(scene->game, creature)->health);
    int pixel = grain(scene);
    int pips = int_min(most, MOST_PIPS);
    SDL_Rect bar = {box.x + (box.w - (4 * pips + 1) * pixel) / 2, box.y + box.h - 3 * pixel,
                    (4 * pips + 1) * pixel, 4 * pixel};

    shape_box(canvas, bar, canvas_colour(canvas, COLOUR_BACKGROUND));
    for (int pip = 0; pip < pips; pip++)
        shape_box(canvas,
                  (SDL_Rect){bar.x + (4 * pip + 1) * pixel, bar.y + pixel, 3 * pixel, 2 * pixel},
                  canvas_colour(canvas,
                                pip * most < creature->health * pips ? COLOUR_WAX : COLOUR_BORDER));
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

static void draw_creature(const Scene *scene, const Cues *cues, const Creature *creature)
{
    SDL_Rect box = place_of(scene, cues, creature->id, creature->at);
    int inset = 2 * scene->scale;
    bool tall = kind_is_boss(creature->kind) || creature->kind == CREATURE_LODGER;
    SDL_Point left = {box.x + inset / 2, box.y + inset};
    SDL_Point right = {box.x + box.w - inset / 2, box.y + inset};
    SDL_Point overhead = {box.x + box.w / 2, box.y - (tall ? box.h : 0) - inset};
    int count = creature_count_shown(creature);

    if (creature->kind == CREATURE_ARMOUR)
        draw_front(scene, creature, box);
    if (!tall)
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
        draw_guard(scene, creature, left);
    if (count)
        draw_number(scene, overhead, count, COLOUR_WARNING, count == 1);
}

void badges_draw(const Scene *scene, const Cues *cues)
{
    const Game *game = scene->game;
    SDL_Rect box = place_of(scene, cues, CUE_PLAYER, game->player.at);

    for (int i = 0; i < game->creature_count; i++)
        if (box_holds(scene->visible, game->creatures[i].at) &&
            figures_show(game, &game->creatures[i]))
            draw_creature(scene, cues, &game->creatures[i]);
    if (game->phase == PHASE_HOUSE)
        draw_number(scene, (SDL_Point){box.x + scene->scale, box.y + box.h - 2 * scene->scale},
                    game->chair_in, COLOUR_WAX, game->chair_in == 1);
}
