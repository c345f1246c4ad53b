#include "ui/house/hud/card_view.h"

#include <limits.h>

#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/marks.h"

/* In units. */
enum {
    PADDING = 5,
    GAP = 3,
    WIDEST_SPRITE = 24,
    CARD_WIDTH = 2 * PADDING + WIDEST_SPRITE + GAP + CARD_TITLE_WIDTH,
    OFFER_WIDTH = 206,
};

enum { PARAGRAPHS = 3, OFFER_STEPS = 3, INTRODUCTION_TURNS = 4 };

static const Colour COLOURS[PARAGRAPHS] = {COLOUR_TEXT, COLOUR_GHOST, COLOUR_WARNING};

static const char *paragraph(const Card *card, int number)
{
    return (const char *[PARAGRAPHS]){card->text, card->status, card->warning}[number];
}

static int heading_height(const Canvas *canvas, const Card *card)
{
    return card->sprite[0] ? SPRITE_PANEL * canvas->unit : canvas_line_height(canvas, TEXT_BODY);
}

static int card_height(const Canvas *canvas, const Card *card, int width)
{
    int unit = canvas->unit;
    int height = heading_height(canvas, card) + 2 * PADDING * unit;

    for (int i = 0; i < PARAGRAPHS; i++)
        if (paragraph(card, i)[0])
            height += GAP * unit + text_wrapped_height(canvas->font, paragraph(card, i),
                                                       width - 2 * PADDING * unit, unit);
    return height;
}

static void draw_card(const Canvas *canvas, const Card *card, SDL_Rect box)
{
    int unit = canvas->unit;
    SDL_Rect room = shape_panel(canvas, box);
    SDL_Rect title = rect_cut_top(&room, heading_height(canvas, card));

    if (card->sprite[0]) {
        Sprite sprite = sprite_frame(sprites_find(canvas->sprites, "%s", card->sprite), 0);

        /* Of a tall figure, the face. */
        sprite.source.y += int_max(0, sprite.source.h - SPRITE_PANEL) / 4;
        sprite.source.h = int_min(sprite.source.h, SPRITE_PANEL);
        sprites_draw(canvas->sprites, sprite, title.x,
                     title.y + (title.h - sprite.source.h * unit) / 2, unit);
        rect_cut_left(&title, (sprite.source.w + GAP) * unit);
    }
    text_draw_clipped(canvas->font, card->title, title.x,
                      title.y + (title.h - canvas_line_height(canvas, TEXT_BODY)) / 2, title.w,
                      canvas_style(canvas, TEXT_BODY, COLOUR_ACCENT, TEXT_LEFT));
    for (int i = 0; i < PARAGRAPHS; i++)
        if (paragraph(card, i)[0])
            room.y +=
                GAP * unit +
                text_draw_wrapped(canvas->font, paragraph(card, i), room.x, room.y + GAP * unit,
                                  room.w, canvas_style(canvas, TEXT_BODY, COLOURS[i], TEXT_LEFT));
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

static void draw_brackets(const Canvas *canvas, SDL_Rect target)
{
    marks_draw_brackets(canvas, rect_inset(target, -canvas->unit), 5 * canvas->unit, canvas->unit,
                        canvas_colour(canvas, COLOUR_WHITE));
}

void card_draw_beside(const Canvas *canvas, const Card *card, SDL_Rect target, SDL_Rect box)
{
    int width = CARD_WIDTH * canvas->unit;

    draw_brackets(canvas, target);
    draw_card(canvas, card,
              place_card(target, box, width, card_height(canvas, card, width), 8 * canvas->unit));
}

void card_draw_aside(const Canvas *canvas, const Card *card, SDL_Rect target, SDL_Rect box)
{
    int width = CARD_WIDTH * canvas->unit;
    int height = card_height(canvas, card, width);
    SDL_Rect place = {box.x, int_max(box.y, box.y + box.h - height), width, height};

    if (SDL_HasIntersection(&place, &target))
        place.x = box.x + box.w - width;
    draw_brackets(canvas, target);
    draw_card(canvas, card, place);
}

static bool is_in_a_fight(const Game *game)
{
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        if (each->awake && known_creature(game, each))
            return true;
    return false;
}

static const Item *nearest_choice(const Game *game)
{
    const Item *nearest = NULL;
    int least = OFFER_STEPS + 1;

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        int steps = panel_steps(item->at, game->player.at);

        if ((item->offer || item->kind == ITEM_RELIC) && steps < least && known_item(game, item)) {
            least = steps;
            nearest = item;
        }
    }
    return nearest;
}

static int west_to_east(const void *a, const void *b)
{
    const Item *one = a;
    const Item *other = b;

    return one->at.x != other->at.x ? one->at.x - other->at.x : one->at.y - other->at.y;
}

/* The whole of an offer that is near. In a fight, which the cards would hide, only what one step
 * would take. Returns how many. */
static int find_offer(const Game *game, Card cards[MAX_OFFER])
{
    const Item *nearest = nearest_choice(game);
    int most_steps = is_in_a_fight(game) ? 1 : INT_MAX;
    Item found[MAX_OFFER];
    int count = 0;

    for (const Item *item = game->items; nearest && item < game->items + game->item_count; item++)
        if (count < MAX_OFFER &&
            (item == nearest || (item->offer && item->offer == nearest->offer)) &&
            panel_steps(item->at, game->player.at) <= most_steps)
            found[count++] = *item;
    qsort(found, (size_t)count, sizeof *found, west_to_east);
    for (int i = 0; i < count; i++)
        cards[i] = card_for_item(game, &found[i]);
    return count;
}

/* A boss's rule is not one to find out by being hit, so it is shown on the way in. */
static bool introduce_boss(const Game *game, Card *card)
{
    const Creature *boss = creature_boss(game);

    if (!creature_boss_holds(game, game->player.at) ||
        game->turn - game->area_entered >= INTRODUCTION_TURNS ||
        boss->health < creature_rules(game, boss)->health)
        return false;
    *card = card_for_panel(game, boss->at);
    card->status[0] = card->warning[0] = '\0';
    return true;
}

bool card_draw_unasked(const Canvas *canvas, const Game *game, SDL_Rect box)
{
    Card cards[MAX_OFFER];
    int count = find_offer(game, cards);
    int gap = GAP * canvas->unit;
    int width = int_min(OFFER_WIDTH * canvas->unit, (box.w + gap) / int_max(count, 2) - gap);
    int height = 0;

    if (count == 0 && introduce_boss(game, &cards[0])) {
        count = 1;
        width *= 2;
    }
    for (int i = 0; i < count; i++)
        height = int_max(height, card_height(canvas, &cards[i], width));

    SDL_Rect row = rect_centred(rect_cut_bottom(&box, height), count * (width + gap) - gap, height);

    for (int i = 0; i < count; i++) {
        draw_card(canvas, &cards[i], rect_cut_left(&row, width));
        rect_cut_left(&row, gap);
    }
    return count > 0;
}
