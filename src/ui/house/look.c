#include "ui/house/look.h"

#include <limits.h>

#include "game/creature.h"
#include "game/item.h"
#include "game/light.h"
#include "game/relic.h"
#include "ui/house/figures.h"
#include "ui/house/marks.h"
#include "ui/shapes.h"

enum { CARD_WIDTH = 164, CARD_PADDING = 5, GAP = 3, NO_PLACE = INT_MAX };

/* Where a panel comes in the tour of things worth a look, or NO_PLACE. No two share a place. */
static int place_in_tour(const Game *game, Panel panel)
{
    const Creature *creature = creature_at(game, panel);
    const Item *item = item_at(game, panel);
    Terrain terrain = floor_memory(&game->floor, panel);
    bool figure = creature && figures_show(game, creature);

    if (!figure && !(item && light_shows_item(game, item)) && terrain != TERRAIN_STAIRS &&
        terrain != TERRAIN_LOCKED_DOOR && terrain != TERRAIN_HIDDEN_DOOR)
        return NO_PLACE;
    return (!figure * 2 * MAX_LEVEL_SIDE + panel_steps(panel, game->player.at)) * MAX_PANELS +
           floor_index(&game->floor, panel);
}

static bool next_panel(Look *look, const Game *game, Box range, int after)
{
    int best = NO_PLACE;

    range = box_overlap(range, game->floor.bounds);
    for (int y = range.y; y < range.y + range.height; y++) {
        for (int x = range.x; x < range.x + range.width; x++) {
            int place = place_in_tour(game, (Panel){x, y});

            if (place > after && place < best) {
                best = place;
                *look = (Look){.panel = {x, y}};
            }
        }
    }
    return best != NO_PLACE;
}

static bool next_relic(Look *look, const Game *game, int first)
{
    for (int relic = first; relic < RELIC_COUNT; relic++) {
        if (relic_held(game, (Relic)relic)) {
            *look = (Look){true, game->player.at, (Relic)relic};
            return true;
        }
    }
    return false;
}

Look look_begin(const Game *game, Box range)
{
    Look look = {.panel = game->player.at};

    next_panel(&look, game, range, -1);
    return look;
}

void look_next(Look *look, const Game *game, Box range)
{
    if (!look->on_relic) {
        int place = place_in_tour(game, look->panel);

        if (next_panel(look, game, range, place == NO_PLACE ? -1 : place))
            return;
    }
    if (!next_relic(look, game, look->on_relic ? (int)look->relic + 1 : 0))
        *look = look_begin(game, range);
}

void look_move(Look *look, Direction direction, Box range)
{
    Panel next = panel_toward(look->panel, direction);

    look->on_relic = false;
    if (box_holds(range, next))
        look->panel = next;
}

/* On the side of the target that is away from the middle, where the player is, if it fits. */
static SDL_Rect place_card(SDL_Rect target, SDL_Rect box, int width, int height, int gap)
{
    int left = target.x - gap - width;
    int right = target.x + target.w + gap;
    bool prefers_left = target.x + target.w / 2 < box.x + box.w / 2;
    bool goes_left = prefers_left ? left >= box.x : right + width > box.x + box.w;

    return (SDL_Rect){int_clamp(goes_left ? left : right, box.x, box.x + box.w - width),
                      int_clamp(target.y, box.y, box.y + box.h - height), width, height};
}

void look_draw_card(const Canvas *canvas, const Card *card, SDL_Rect target, SDL_Rect box)
{
    const struct {
        const char *text;
        Colour colour;
    } parts[] = {
        {card->text, COLOUR_TEXT}, {card->status, COLOUR_GHOST}, {card->warning, COLOUR_WARNING}};
    int unit = canvas->unit;
    Sprite sprite = sprite_frame(sprites_find(canvas->sprites, "%s", card->sprite), 0);
    int inner = (CARD_WIDTH - 2 * CARD_PADDING) * unit;
    int heading = card->sprite[0] ? SPRITE_PANEL * unit : canvas_line_height(canvas, TEXT_BODY);
    int height = heading + 2 * CARD_PADDING * unit;

    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].text[0])
            height += GAP * unit + text_wrapped_height(canvas->font, parts[i].text, inner, unit);
    marks_draw_brackets(canvas, rect_inset(target, -unit), 5 * unit, unit,
                        canvas_colour(canvas, COLOUR_WHITE));

    SDL_Rect room =
        shape_panel(canvas, place_card(target, box, CARD_WIDTH * unit, height, 8 * unit));
    SDL_Rect title = rect_cut_top(&room, heading);

    if (card->sprite[0]) {
        sprite.source.h = SPRITE_PANEL; /* of a tall figure, the head */
        sprites_draw(canvas->sprites, sprite, title.x, title.y, unit);
        rect_cut_left(&title, (sprite.source.w + GAP) * unit);
    }
    text_draw_clipped(canvas->font, card->title, title.x,
                      title.y + (heading - canvas_line_height(canvas, TEXT_BODY)) / 2, title.w,
                      canvas_style(canvas, TEXT_BODY, COLOUR_ACCENT, TEXT_LEFT));
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].text[0])
            room.y +=
                GAP * unit +
                text_draw_wrapped(canvas->font, parts[i].text, room.x, room.y + GAP * unit, inner,
                                  canvas_style(canvas, TEXT_BODY, parts[i].colour, TEXT_LEFT));
}
