#include "ui/house/world/figures.h"

#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "game/model/player.h"
#include "ui/gfx/shapes.h"
#include "ui/house/scene/candlelight.h"
#include "ui/house/world/furniture.h"

enum {
    IDLE_TIME = 500,
    FLAME_TIME = 200,
    PLINTH_HEIGHT = 3,
    TUCK = 3,
    WAIST = 13 /* pixels from the foot of a tall figure */
};

/* What every figure is drawn with. */
typedef struct {
    const Scene *scene;
    const Cues *cues;
    const Staging *staging;
} Cast;

bool figures_stand_on(const Game *game, Panel panel)
{
    Terrain terrain = known_terrain(game, panel);

    return terrain == TERRAIN_CHAIR || terrain == TERRAIN_STAIRS || known_item_at(game, panel) ||
           panel_equal(panel, game->player.at) || known_creature_at(game, panel);
}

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

/* A panel beside the player has the sign of a step. */
static int depth_in(const Game *game, int id)
{
    const Creature *tall = creature_with_id(game, id);
    Panel behind = tall ? panel_toward(tall->at, NORTH) : game->player.at;

    return WAIST * (figures_stand_on(game, behind) || panel_steps(behind, game->player.at) == 1);
}

/* How far a tall figure is sunk in the floor, as it stoops, straightens or makes its entrance. */
static int depth_of(const Cast *cast, const Creature *tall, int height)
{
    const Scene *scene = cast->scene;
    const Staging *staging = cast->staging;
    int depth = depth_in(scene->game, tall->id);
    int age = (int)SDL_min(scene->canvas->now - staging->began, SCHEDULE_MOST);
    float unrisen = 1 - 3 * cues_entrance(cast->cues, tall->id, scene->canvas->now);

    if (scene_is_still(scene))
        return depth;
    if (staging->has_before && age < SCHEDULE_MOST)
        depth = (depth_in(&staging->before, tall->id) * (SCHEDULE_MOST - age) +
                 depth_in(&staging->latest, tall->id) * age) /
                SCHEDULE_MOST;
    return int_max(depth, (int)((float)(height - 1) * unrisen));
}

/* The hole that it stands in. */
static void draw_hole(const Scene *scene, Panel panel, SDL_Point shift)
{
    SDL_Rect box = scene_box(scene, panel);
    SDL_Color black = canvas_colour(scene->canvas, COLOUR_BLACK);

    shape_box(scene->canvas, (SDL_Rect){box.x + shift.x - 1, box.y + shift.y + 12, box.w + 2, 3},
              black);
    shape_box(scene->canvas, (SDL_Rect){box.x + shift.x + 1, box.y + shift.y + 11, box.w - 2, 5},
              black);
}

static void draw_creature(const Cast *cast, const Creature *creature)
{
    const Scene *scene = cast->scene;
    const Canvas *canvas = scene->canvas;
    float hurt =
        cues_progress(cast->cues, EVENT_CREATURE_HURT, creature->id, canvas->now, HURT_TIME);
    Sprite sprite = sprite_frame(pose_of(scene, creature, hurt < 1), 0);
    SDL_Point shift = cues_shift(cast->cues, canvas, creature->id);
    SDL_Color tint = flushed(scene, candlelight_tint(scene, creature->at), hurt);
    int depth = sprite.source.h > SPRITE_PANEL ? depth_of(cast, creature, sprite.source.h) : 0;
    int above = int_max(0, sprite.source.h - depth - SPRITE_PANEL);

    if (looks_west(scene->game, creature))
        sprite = sprite_mirrored(sprite);
    if (depth > 0)
        draw_hole(scene, creature->at, shift);
    sprite.source.h -= depth;
    /* Its arms come in as it sinks, to keep out of its neighbours' panels. */
    sprite.source.x += TUCK * int_min(depth, WAIST) / WAIST;
    sprite.source.w -= 2 * (TUCK * int_min(depth, WAIST) / WAIST);
    scene_stand(scene, sprite, creature->at, (SDL_Point){shift.x, shift.y - (depth > 0)}, tint);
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

static void draw_creatures(const Cast *cast, bool tall)
{
    const Scene *scene = cast->scene;
    const Game *game = scene->game;

    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];

        if (figures_is_tall(game, creature) == tall && box_holds(scene->visible, creature->at) &&
            known_creature(game, creature))
            draw_creature(cast, creature);
    }
}

/* The tall go first and the player last, so that nobody is lost behind another. */
void figures_draw(const Scene *scene, const Cues *cues, const Staging *staging, const Ghost *ghost)
{
    Cast cast = {scene, cues, staging};
    const Game *game = scene->game;

    draw_way_ahead(scene, ghost);
    for (int i = 0; i < game->item_count; i++)
        if (box_holds(scene->visible, game->items[i].at) && known_item(game, &game->items[i]))
            draw_item(scene, &game->items[i]);
    draw_creatures(&cast, true);
    draw_creatures(&cast, false);
    draw_player(scene, cues, ghost->plays);
}
