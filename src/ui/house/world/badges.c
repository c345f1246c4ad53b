#include "ui/house/world/badges.h"

#include <stdio.h>
#include <string.h>

#include "game/model/creature.h"
#include "game/model/item.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/scene/tiny_font.h"
#include "ui/house/world/figures.h"
#include "ui/house/world/marks.h"

enum { MOST_PIPS = 8, BADGE_HEIGHT = TINY_FONT_HEIGHT + 2 };

/* Badges keep to the corners of a figure's own panel, so that none is taken for a neighbour's. */
typedef enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT } Nook;

/* Where a creature or the player is drawn at this moment. */
static SDL_Rect place_of(const Scene *scene, const Cues *cues, int id, Panel panel)
{
    SDL_Rect box = scene_box(scene, panel);
    SDL_Point shift = cues_shift(cues, scene->canvas, id);

    box.x += shift.x;
    box.y += shift.y;
    return box;
}

/* A `loud` badge is dark on its colour, and a quiet one its colour on dark. */
static SDL_Rect draw_badge(const Canvas *canvas, SDL_Rect figure, Nook nook, const char *text,
                           Colour colour, bool loud)
{
    SDL_Color dark = canvas_colour(canvas, COLOUR_BACKGROUND);
    SDL_Color bright = canvas_colour(canvas, colour);
    int width = (int)strlen(text) * TINY_FONT_PITCH + 1;
    SDL_Rect box = {
        nook == TOP_RIGHT || nook == BOTTOM_RIGHT ? figure.x + figure.w + 1 - width : figure.x - 1,
        nook >= BOTTOM_LEFT ? figure.y + figure.h - BADGE_HEIGHT : figure.y, width, BADGE_HEIGHT};

    if (loud)
        shape_box(canvas, rect_inset(box, -1), dark);
    shape_box(canvas, box, loud ? bright : dark);
    tiny_font_draw(canvas, text, box.x + 1, box.y + 1, loud ? dark : bright);
    return box;
}

static SDL_Rect draw_number(const Canvas *canvas, SDL_Rect figure, Nook nook, int number,
                            Colour colour, bool loud)
{
    char text[12];

    snprintf(text, sizeof text, "%d", number);
    return draw_badge(canvas, figure, nook, text, colour, loud);
}

/* A pip for each point, dark once it is lost. A boss's health is in the HUD, and a
 * creature that falls to one blow has no pips. */
static void draw_health(const Scene *scene, const Creature *creature, SDL_Rect box)
{
    const Canvas *canvas = scene->canvas;
    int most = int_max(creature->health, creature_full_health(scene->game, creature));
    int pips = int_min(most, MOST_PIPS);
    int pitch = int_min(4, SPRITE_PANEL / pips);
    SDL_Rect bar = rect_centred(rect_cut_bottom(&box, 3), pitch * pips + 1, 3);

    if (most == 1)
        return;
    bar.y--; /* clear of the outline of a mark that the creature stands on */
    shape_box(canvas, bar, canvas_colour(canvas, COLOUR_BACKGROUND));
    for (int pip = 0; pip < pips; pip++)
        shape_box(canvas, (SDL_Rect){bar.x + pitch * pip + 1, bar.y + 1, pitch - 1, 1},
                  canvas_colour(canvas, pip * most < creature->health * pips ? COLOUR_GOOD
                                                                             : COLOUR_BORDER));
}

/* A bar along the side that a shielded creature faces, and that no chair gets through. */
static void draw_front(const Canvas *canvas, const Creature *creature, SDL_Rect box)
{
    enum { LENGTH = 10 };
    Panel ahead = panel_toward((Panel){0, 0}, creature->facing);
    SDL_Rect bar = rect_centred(box, ahead.x ? 1 : LENGTH, ahead.x ? LENGTH : 1);

    bar.x += ahead.x * (box.w / 2 - 1);
    bar.y += ahead.y * (box.h / 2 - 1);
    shape_box(canvas, rect_inset(bar, -1), canvas_colour(canvas, COLOUR_BACKGROUND));
    shape_box(canvas, bar, canvas_colour(canvas, COLOUR_GHOST));
}

static void draw_guard(const Canvas *canvas, const Creature *boss, SDL_Rect box)
{
    Sprite shield = sprites_find(canvas->sprites, "icon.shield");
    SDL_Rect badge = draw_number(canvas, box, BOTTOM_RIGHT, boss->guard, COLOUR_GHOST, true);

    sprites_draw(canvas->sprites, shield, badge.x - shield.source.w, badge.y - 1, 1);
}

static void draw_creature(const Scene *scene, const Cues *cues, const Creature *creature)
{
    const Canvas *canvas = scene->canvas;
    SDL_Rect box = place_of(scene, cues, creature->id, creature->at);
    int count = creature_count_shown(creature);

    if (creature_rules(scene->game, creature)->shielded)
        draw_front(canvas, creature, box);
    if (!figures_is_tall(scene->game, creature))
        draw_health(scene, creature, box);
    if (creature->stunned)
        draw_number(canvas, box, TOP_RIGHT, creature->stunned, COLOUR_ACCENT, false);
    else if (creature_is_striking(creature))
        draw_badge(canvas, box, TOP_RIGHT, "!", COLOUR_DANGER, true);
    else if (!creature->awake)
        draw_badge(canvas, box, TOP_RIGHT, "z", COLOUR_TEXT_DIM, false);
    if (creature->intent == INTENT_LOCKED)
        scene_stand(scene, sprites_find(canvas->sprites, "icon.lock"), creature->at,
                    (SDL_Point){5, 0}, scene_veil(1));
    else if (creature->guard)
        draw_guard(canvas, creature, box);
    if (marks_show_fuse(scene->game, creature))
        box = scene_box(scene, creature->origin);
    if (count)
        draw_number(canvas, box, TOP_LEFT, count, COLOUR_WARNING, count == 1);
}

static void draw_price(const Scene *scene, const Item *item)
{
    Excuse excuse;
    bool affordable = item_may_be_taken(scene->game, item, &excuse);
    SDL_Rect box = scene_box(scene, item->at);

    box.y += BADGE_HEIGHT / 2;
    draw_number(scene->canvas, box, BOTTOM_RIGHT, item_price(scene->game, item),
                affordable ? COLOUR_WAX : COLOUR_WARNING, affordable);
}

void badges_draw(const Scene *scene, const Cues *cues)
{
    const Game *game = scene->game;
    SDL_Rect box = place_of(scene, cues, CUE_PLAYER, game->player.at);

    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->price > 0 && known_item(game, item))
            draw_price(scene, item);
    for (const Chair *chair = game->chairs; chair < game->chairs + game->chair_count; chair++)
        if (chair->turns > 0 && light_reaches(game, chair->at))
            draw_number(scene->canvas, scene_box(scene, chair->at), TOP_LEFT, chair->turns,
                        COLOUR_KEY, chair->turns == 1);
    for (int i = 0; i < game->creature_count; i++)
        if (box_holds(scene->visible, game->creatures[i].at) &&
            known_creature(game, &game->creatures[i]))
            draw_creature(scene, cues, &game->creatures[i]);
    if (game->phase == PHASE_HOUSE && !figures_player_lies(game))
        draw_number(scene->canvas, box, BOTTOM_LEFT, game->chair_in, COLOUR_WAX,
                    game->chair_in == 1);
}
