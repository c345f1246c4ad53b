#include "ui/house/world/badges.h"

#include <stdio.h>
#include <string.h>

#include "game/model/creature.h"
#include "game/model/item.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/scene/stencil.h"
#include "ui/house/scene/tiny_font.h"
#include "ui/house/world/figures.h"
#include "ui/house/world/marks.h"

enum { MOST_PIPS = 8, BADGE_HEIGHT = TINY_FONT_HEIGHT + 2 };

/* Badges keep to the corners of a figure's own panel, so that none is taken for a neighbour's. */
typedef enum { TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT } Nook;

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
static void draw_badge(const Canvas *canvas, SDL_Rect figure, Nook nook, const char *text,
                       Colour colour, bool loud)
{
    SDL_Color dark = canvas_colour(canvas, COLOUR_BACKGROUND);
    SDL_Color bright = canvas_colour(canvas, colour);
    int width = (int)strlen(text) * TINY_FONT_PITCH + 1;
    SDL_Rect box = {nook == BOTTOM_LEFT ? figure.x : figure.x + figure.w - width,
                    nook >= BOTTOM_LEFT ? figure.y + figure.h - BADGE_HEIGHT : figure.y, width,
                    BADGE_HEIGHT};

    /* The rim is on its inner sides, so that it keeps to the panel. */
    if (loud)
        shape_box(canvas,
                  (SDL_Rect){box.x - (nook != BOTTOM_LEFT), box.y - (nook != TOP_RIGHT), box.w + 1,
                             box.h + 1},
                  dark);
    shape_box(canvas, box, loud ? bright : dark);
    tiny_font_draw(canvas, text, box.x + 1, box.y + 1, loud ? dark : bright);
}

static void draw_number(const Canvas *canvas, SDL_Rect figure, Nook nook, int number, Colour colour,
                        bool loud)
{
    char text[12];

    snprintf(text, sizeof text, "%d", number);
    draw_badge(canvas, figure, nook, text, colour, loud);
}

static void draw_emblem(const Canvas *canvas, SDL_Rect figure, Stencil stencil, Colour colour)
{
    int inset = stencil == STENCIL_ALARM ? 3 : 4;

    stencil_draw(canvas, stencil, (Stamp){{figure.x + figure.w - inset, figure.y + 3}, NORTH, 1},
                 canvas_colour(canvas, colour));
}

/* A pip for each point: dark once it is lost, and gold if a step would take it. A boss's health is
 * in the HUD, and a creature that is whole has no pips until a step would wound it. */
static void draw_health(const Scene *scene, const Creature *creature, SDL_Rect box, const Hit *hit)
{
    const Canvas *canvas = scene->canvas;
    int most = int_max(creature->health, creature_full_health(scene->game, creature));
    int spared = creature->health - (hit ? hit->damage : 0);
    int pips = int_min(most, MOST_PIPS);
    int pitch = int_min(4, SPRITE_PANEL / pips);
    SDL_Rect bar = rect_centred(rect_cut_bottom(&box, 2), pitch * pips + 1, 2);

    if (most == 1 || spared == most)
        return;
    shape_box(canvas, bar, canvas_colour(canvas, COLOUR_BACKGROUND));
    for (int pip = 0; pip < pips; pip++) {
        Colour colour = pip * most < spared * pips ? COLOUR_GOOD : COLOUR_PREVIEW;

        shape_box(
            canvas, (SDL_Rect){bar.x + pitch * pip + 1, bar.y, pitch - 1, 1},
            canvas_colour(canvas, pip * most < creature->health * pips ? colour : COLOUR_BORDER));
    }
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

static void draw_state(const Canvas *canvas, const Creature *creature, SDL_Rect box, int count)
{
    if (creature->stunned)
        draw_number(canvas, box, TOP_RIGHT, creature->stunned, COLOUR_ACCENT, false);
    else if (count)
        draw_number(canvas, box, TOP_RIGHT, count, COLOUR_WHITE, count == 1);
    else if (creature->intent == INTENT_LOCKED)
        draw_emblem(canvas, box, STENCIL_LOCK, COLOUR_GHOST);
    else if (creature->guard)
        draw_emblem(canvas, box, STENCIL_SHIELD, COLOUR_GHOST);
    else if (creature_is_striking(creature))
        draw_emblem(canvas, box, STENCIL_ALARM, COLOUR_WHITE);
    else if (!creature->awake)
        draw_badge(canvas, box, TOP_RIGHT, "z", COLOUR_TEXT_DIM, false);
}

static void draw_creature(const Scene *scene, const Cues *cues, const Creature *creature,
                          const Hit *hit)
{
    const Canvas *canvas = scene->canvas;
    SDL_Rect box = place_of(scene, cues, creature->id, creature->at);
    bool tall = figures_is_tall(scene->game, creature);
    int count = creature_count_shown(creature);

    if (creature_rules(scene->game, creature)->shielded)
        draw_front(canvas, creature, box);
    if (!tall)
        draw_health(scene, creature, box, hit);
    if (count && marks_show_fuse(scene->game, creature)) {
        draw_number(canvas, scene_box(scene, creature->origin), TOP_RIGHT, count, COLOUR_WHITE,
                    count == 1);
        count = 0;
    }
    /* Its face may be at any height in the panel, but never this low. */
    if (tall)
        box.y += SPRITE_PANEL - BADGE_HEIGHT;
    if (hit && (hit->beaten || hit->damage == 0))
        draw_emblem(canvas, box, hit->beaten ? STENCIL_SKULL : STENCIL_STAR, COLOUR_PREVIEW);
    else if (hit && tall)
        draw_number(canvas, box, TOP_RIGHT, -hit->damage, COLOUR_PREVIEW, false);
    else
        draw_state(canvas, creature, box, count);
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

/* Away from a figure beside the player, since that step's sign sits on the edge between them. */
static Nook countdown_nook(const Game *game)
{
    Panel at = game->player.at;

    return figures_stand_on(game, panel_toward(at, WEST)) &&
                   !figures_stand_on(game, panel_toward(at, EAST))
               ? BOTTOM_RIGHT
               : BOTTOM_LEFT;
}

void badges_draw(const Scene *scene, const Cues *cues, const Outlook *outlook, Focus focus)
{
    const Game *game = scene->game;
    SDL_Rect box = place_of(scene, cues, CUE_PLAYER, game->player.at);

    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->price > 0 && known_item(game, item))
            draw_price(scene, item);
    for (const Chair *chair = game->chairs; chair < game->chairs + game->chair_count; chair++)
        if (chair->turns > 0 && light_reaches(game, chair->at))
            draw_number(scene->canvas, scene_box(scene, chair->at), TOP_RIGHT, chair->turns,
                        COLOUR_KEY, chair->turns == 1);
    for (int i = 0; i < game->creature_count; i++)
        if (box_holds(scene->visible, game->creatures[i].at) &&
            known_creature(game, &game->creatures[i]))
            draw_creature(scene, cues, &game->creatures[i],
                          outlook ? outlook_hit_on(outlook, game, focus, game->creatures[i].id)
                                  : NULL);
    if (game->phase == PHASE_HOUSE && !figures_player_lies(game))
        draw_number(scene->canvas, box, countdown_nook(game), game->chair_in, COLOUR_KEY,
                    game->chair_in == 1);
}
