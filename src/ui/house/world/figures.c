#include "ui/house/world/figures.h"

#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "game/model/player.h"
#include "ui/gfx/shapes.h"
#include "ui/house/scene/candlelight.h"
#include "ui/house/world/furniture.h"

enum { IDLE_TIME = 500, FLAME_TIME = 200, PLINTH_HEIGHT = 3 };

bool figures_player_lies(const Game *game)
{
    return game->phase == PHASE_DEAD || (game->turn == 0 && !game->player.has_candle);
}

/* Things that can be carried off bob, and glint now and then. */
static void draw_item(const Scene *scene, const Item *item)
{
    const Sprites *sprites = scene->canvas->sprites;
    unsigned beat = scene_beat(scene, IDLE_TIME, (unsigned)item->id);
    bool bobs = item->kind != ITEM_CHEST && item->kind != ITEM_CANDLE && item->kind != ITEM_WAX;
    SDL_Color tint = item->kind == ITEM_CANDLE ? scene_veil(1) : candlelight_tint(scene, item->at);

    /* Or a chair on offer would pass for one that stands. */
    if (item->offer) {
        SDL_Color gold = canvas_colour(scene->canvas, COLOUR_KEY);

        shape_box(scene->canvas, scene_box(scene, item->at), colour_faded(gold, 0.22F));
        shape_outline(scene->canvas, scene_box(scene, item->at), 1, colour_faded(gold, 0.7F));
        scene_stand(scene, sprites_find(sprites, "plinth"), item->at, (SDL_Point){0, 0}, tint);
    }
    scene_stand(scene, furniture_item(sprites, item), item->at,
                (SDL_Point){0, -(bobs && beat % 2) - (item->offer ? PLINTH_HEIGHT : 0)}, tint);
    if (item->kind != ITEM_WAX && beat % 5 == 1)
        scene_stand(scene, sprite_frame(sprites_find(sprites, "shard.ghost"), 3), item->at,
                    (SDL_Point){4, -9}, scene_veil(1));
}

static Sprite pose_of(const Scene *scene, const Creature *creature, bool flinching)
{
    const Sprites *sprites = scene->canvas->sprites;
    const char *kind = CREATURE_NAMES[creature->kind];
    const char *facing = direction_name(creature->facing);
    /* A reach is always drawn, but its owner rears only when it is about to close. */
    bool aiming = creature->intent == INTENT_REACH
                      ? panel_steps(creature->at, scene->game->player.at) <= 2
                      : creature->aim_count > 0;

    if (flinching || creature->stunned)
        return sprites_find(sprites, "%s.hurt", kind);
    if (sprites_has(sprites, "%s.%s", kind, facing))
        return sprites_find(sprites, "%s.%s", kind, facing);
    if (aiming)
        return sprites_find(sprites, "%s.aim", kind);
    return sprite_frame(sprites_find(sprites, "%s.idle", kind),
                        creature->awake ? scene_beat(scene, IDLE_TIME, (unsigned)creature->id) : 0);
}

static bool looks_west(const Game *game, const Creature *creature)
{
    if (creature->facing == EAST || creature->facing == WEST)
        return creature->facing == WEST;
    return creature->awake && game->player.at.x < creature->at.x;
}

/* A blow turns its victim red for a moment, unless flashes are turned off. */
static SDL_Color flushed(const Scene *scene, SDL_Color tint, float hurt)
{
    if (scene_is_still(scene))
        return tint;
    return colour_mixed(canvas_colour(scene->canvas, COLOUR_DANGER), tint, hurt);
}

/* A tall figure's head is seen through when there is something to see behind it. */
static float head_opacity(const Game *game, const Creature *tall)
{
    Panel behind = panel_toward(tall->at, NORTH);
    Terrain terrain = known_terrain(game, behind);
    const Creature *striker = known_striker(game, behind);

    if (terrain == TERRAIN_CHAIR || terrain == TERRAIN_STAIRS || known_item_at(game, behind) ||
        panel_equal(behind, game->player.at) || known_creature_at(game, behind))
        return 0.5F;
    return striker && creature_is_striking(striker) ? 0.75F : 1;
}

static void draw_creature(const Scene *scene, const Cues *cues, const Creature *creature)
{
    const Canvas *canvas = scene->canvas;
    float hurt = cues_progress(cues, EVENT_CREATURE_HURT, creature->id, canvas->now, HURT_TIME);
    Sprite sprite = sprite_frame(pose_of(scene, creature, hurt < 1), 0);
    SDL_Point shift = cues_shift(cues, canvas, creature->id);
    SDL_Color tint = flushed(scene, candlelight_tint(scene, creature->at), hurt);
    int above = sprite.source.h - SPRITE_PANEL;

    if (looks_west(scene->game, creature))
        sprite = sprite_mirrored(sprite);
    if (above > 0) {
        Sprite head = sprite;

        head.source.h = above;
        scene_stand(scene, head, creature->at, (SDL_Point){shift.x, shift.y - SPRITE_PANEL},
                    colour_faded(tint, head_opacity(scene->game, creature)));
        rect_cut_top(&sprite.source, above);
    }
    scene_stand(scene, sprite, creature->at, shift, tint);
    if (creature->strong)
        scene_stand(scene, sprites_find(canvas->sprites, "crown"), creature->at,
                    (SDL_Point){shift.x, shift.y - SPRITE_PANEL + 5}, scene_veil(1));
    if (creature->intent == INTENT_THROW)
        scene_stand(scene, sprites_find(canvas->sprites, "chair.plain"), creature->at,
                    (SDL_Point){shift.x + (sprite.mirrored ? -5 : 5), shift.y - 4}, tint);
    if (creature->stunned)
        scene_stand(scene,
                    sprite_frame(sprites_find(canvas->sprites, "stun"),
                                 scene_beat(scene, FLAME_TIME, (unsigned)creature->id)),
                    creature->at, (SDL_Point){shift.x, shift.y - above - 1}, scene_veil(1));
}

static void draw_flame(const Scene *scene, SDL_Point shift)
{
    /* From the middle of the panel's bottom edge to the wick. */
    static const int WICK_X[DIRECTION_COUNT] = {[NORTH] = -5, [EAST] = 6, [SOUTH] = 6, [WEST] = -5};
    enum { WICK_Y = -7 };
    const Player *player = &scene->game->player;
    const Sprites *sprites = scene->canvas->sprites;
    Direction toward;
    Sprite flame = light_leans(scene->game, &toward)
                       ? sprites_find(sprites, "flame.%s", direction_name(toward))
                       : sprites_find(sprites, "flame");

    scene_stand(scene, sprite_frame(flame, scene_beat(scene, FLAME_TIME, 0)), player->at,
                (SDL_Point){shift.x + WICK_X[player->facing], shift.y + WICK_Y}, scene_veil(1));
}

/* The nearer a step, the bolder its dot. */
static void draw_way_ahead(const Scene *scene, const Ghost *ghost)
{
    SDL_Color colour = canvas_colour(scene->canvas, COLOUR_GHOST);

    for (int i = 0; i < ghost->ahead_count; i++) {
        int side = (i == 0 ? 4 : 2) * scene->scale;

        shape_box(scene->canvas, rect_centred(scene_box(scene, ghost->ahead[i]), side, side),
                  colour_faded(colour, 1 - (float)i / (2 * GHOST_MOST_AHEAD)));
    }
}

/* A tint can only darken a sprite, so a ghost's paleness shows through it from behind. */
static void draw_halo(const Scene *scene, SDL_Point shift, SDL_Color colour)
{
    SDL_Point centre = scene_centre(scene, scene->game->player.at);

    centre.x += shift.x * scene->scale;
    centre.y += shift.y * scene->scale;
    for (int radius = 6; radius <= 10; radius += 2)
        shape_disc(scene->canvas, centre, radius * scene->scale, colour_faded(colour, 0.3F));
}

static void draw_player(const Scene *scene, const Cues *cues, bool ghostly)
{
    const Canvas *canvas = scene->canvas;
    const Game *game = scene->game;
    const Player *player = &game->player;
    const char *guest = GUEST_NAMES[game->setup.guest];
    bool lying = figures_player_lies(game);
    bool burning = player->has_candle && player->wax > 0 && !lying;
    bool stepping = cues_progress(cues, EVENT_PLAYER_MOVED, CUE_PLAYER, canvas->now, STEP_TIME) < 1;
    float hurt = cues_progress(cues, EVENT_PLAYER_HURT, CUE_PLAYER, canvas->now, HURT_TIME);
    SDL_Point shift = cues_shift(cues, canvas, CUE_PLAYER);
    Sprite sprite = lying ? sprites_find(canvas->sprites, "%s.asleep", guest)
                          : sprites_find(canvas->sprites, "%s.%s%s", guest,
                                         direction_name(player->facing), burning ? ".candle" : "");
    SDL_Color tint = scene_veil(1);

    if (ghostly) {
        tint = colour_faded(canvas_colour(canvas, COLOUR_GHOST), 0.7F);
        draw_halo(scene, shift, tint);
    }
    scene_stand(scene, sprite_frame(sprite, stepping ? 1 + (unsigned)game->turn % 2 : 0),
                player->at, shift, flushed(scene, tint, hurt));
    /* Underfoot it would be hidden, and the next step would fail with no warning. */
    if (player_is_held(game))
        scene_stand(scene, sprites_find(canvas->sprites, "hazard.web"), player->at, shift,
                    scene_veil(1));
    if (burning)
        draw_flame(scene, shift);
}

static void draw_creatures(const Scene *scene, const Cues *cues, bool tall)
{
    const Game *game = scene->game;

    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];

        if (figures_is_tall(game, creature) == tall && box_holds(scene->visible, creature->at) &&
            known_creature(game, creature))
            draw_creature(scene, cues, creature);
    }
}

/* The tall go first and the player last, so that nobody is lost behind another. */
void figures_draw(const Scene *scene, const Cues *cues, const Ghost *ghost)
{
    const Game *game = scene->game;

    draw_way_ahead(scene, ghost);
    for (int i = 0; i < game->item_count; i++)
        if (box_holds(scene->visible, game->items[i].at) && known_item(game, &game->items[i]))
            draw_item(scene, &game->items[i]);
    draw_creatures(scene, cues, true);
    draw_creatures(scene, cues, false);
    draw_player(scene, cues, ghost->plays);
}
