#include "ui/house/world/ground.h"

#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/furniture.h"

enum { PANELS_TO_A_STAIN = 15, BREATH_TIME = 300, BEATS_TO_A_BREATH = 8 };

/* Cool and dull, to leave the candle's warmth to chairs, creatures and marks. */
static const SDL_Color FURNITURE_TINT = {188, 202, 228, 255};
static const SDL_Color RUG_TINT = {176, 204, 226, 216};
static const SDL_Color UNDER_FURNITURE_TINT = {70, 70, 84, 255};

typedef struct {
    const Scene *scene;
    const Shading *shading;
    const Decor *decor;
    const Cues *cues;
    Sprite floor, stain, stairs;
    WallSprites wall;
} Ground;

static Ground ground_of(const Scene *scene, const Decor *decor, const Cues *cues)
{
    const Sprites *sprites = scene->canvas->sprites;
    const char *name = game_floor_rules(scene->game)->name;

    return (Ground){
        .scene = scene,
        .shading = decor->shading,
        .decor = decor,
        .cues = cues,
        .floor = sprites_find(sprites, "%s.floor", name),
        .stain = sprites_find(sprites, "%s.stain", name),
        .stairs = sprites_find(sprites, "stairs.%s",
                               creature_bars_stairs(scene->game) ? "barred" : "open"),
        .wall = {sprites_find(sprites, "%s.wall", name), sprites_find(sprites, "%s.corner", name)},
    };
}

static bool is_solid(const Ground *ground, Panel panel)
{
    return glimpse_is_wall(shading_glimpse(ground->shading, panel));
}

static bool is_wall(const Ground *ground, Panel panel)
{
    const Tile *tile = decor_tile(ground->decor, panel);

    return is_solid(ground, panel) && !(tile && tile->kind == PIECE_STANDING);
}

static void draw_wall(const Ground *ground, Panel panel, Terrain terrain)
{
    const Scene *scene = ground->scene;
    SDL_Rect box = scene_box(scene, panel);
    const Tile *tile = decor_tile(ground->decor, panel);
    /* Unseen floor behind furniture gets no face, which would promise a wall. */
    bool (*joins)(const Ground *, Panel) =
        terrain_stops_light(floor_terrain(&scene->game->floor, panel)) ? is_wall : is_solid;
    bool open[3][3];

    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            open[y][x] = !joins(ground, (Panel){panel.x + x - 1, panel.y + y - 1});
    sprites_draw_wall(scene->canvas->sprites, ground->wall, open, box.x, box.y, scene->scale);
    if (tile && tile->kind != PIECE_RUG)
        scene_put(scene, tile->sprite, panel);
    if (terrain == TERRAIN_HIDDEN_DOOR)
        scene_put(scene, sprites_find(scene->canvas->sprites, "door.hidden"), panel);
}

/* The floor is darkened under it, so that no gap in it looks like a way through. */
static void draw_furniture(const Ground *ground, Panel panel)
{
    const Scene *scene = ground->scene;

    scene_stand(scene, ground->floor, panel, (SDL_Point){0, 0}, UNDER_FURNITURE_TINT);
    scene_stand(scene, decor_tile(ground->decor, panel)->sprite, panel, (SDL_Point){0, 0},
                FURNITURE_TINT);
}

/* What is solid darkens the floor below and beside it, which gives it height. */
static void draw_wall_shadows(const Ground *ground, Panel panel)
{
    const Canvas *canvas = ground->scene->canvas;
    SDL_Color shadow = colour_faded(canvas_colour(canvas, COLOUR_BLACK), 0.36F);
    SDL_Rect box = scene_box(ground->scene, panel);

    if (is_solid(ground, panel_toward(panel, NORTH)))
        shape_box(canvas, rect_cut_top(&box, 4), shadow);
    if (is_solid(ground, panel_toward(panel, WEST)))
        shape_box(canvas, rect_cut_left(&box, 2), shadow);
}

static void draw_door(const Ground *ground, Panel panel, const char *state)
{
    bool in_side_wall =
        is_wall(ground, panel_toward(panel, NORTH)) && is_wall(ground, panel_toward(panel, SOUTH));
    Sprite door = sprites_find(ground->scene->canvas->sprites, "door.%s", state);

    scene_put(ground->scene, sprite_frame(door, in_side_wall), panel);
}

static void draw_floor(const Ground *ground, Panel panel, Terrain terrain)
{
    const Scene *scene = ground->scene;
    Hazard hazard = known_hazard(scene->game, panel);
    const Tile *rug = decor_tile(ground->decor, panel);
    unsigned noise = scene_noise(panel, 2);

    scene_put(scene, sprite_frame(ground->floor, scene_noise(panel, 3)), panel);
    if (rug)
        scene_stand(scene, rug->sprite, panel, (SDL_Point){0, 0}, RUG_TINT);
    draw_wall_shadows(ground, panel);
    if (hazard != HAZARD_NONE)
        scene_put(scene, sprites_find(scene->canvas->sprites, "hazard.%s", HAZARD_NAMES[hazard]),
                  panel);
    else if (terrain == TERRAIN_FLOOR && !rug && noise % PANELS_TO_A_STAIN == 0)
        scene_put(scene, sprite_frame(ground->stain, noise / PANELS_TO_A_STAIN), panel);

    if (terrain == TERRAIN_CHAIR && !cues_carry_chair(ground->cues, scene->canvas, panel))
        scene_put(scene, furniture_chair(scene->canvas->sprites, chair_at(scene->game, panel)),
                  panel);
    else if (terrain == TERRAIN_STAIRS)
        scene_put(scene, ground->stairs, panel);
    else if (terrain_is_doorway(terrain))
        draw_door(ground, panel, terrain == TERRAIN_OPEN_DOOR ? "open" : "locked");
}

/* Now and then it draws breath. */
static void draw_disguise(const Scene *scene, const Creature *creature)
{
    unsigned beat = scene_beat(scene, BREATH_TIME, (unsigned)creature->id);
    bool breathes = light_reaches(scene->game, creature->at) && beat % BEATS_TO_A_BREATH == 1;

    scene_stand(scene, sprites_find(scene->canvas->sprites, "chair.plain"), creature->at,
                (SDL_Point){0, -breathes}, scene_veil(1));
}

void ground_draw(const Scene *scene, const Decor *decor, const Cues *cues)
{
    const Game *game = scene->game;
    Ground ground = ground_of(scene, decor, cues);
    Box box = scene->visible;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Panel panel = {x, y};
            Terrain terrain = shading_glimpse(ground.shading, panel)->terrain;

            if (!shading_shows(ground.shading, panel))
                continue;
            if (is_wall(&ground, panel))
                draw_wall(&ground, panel, terrain);
            else if (is_solid(&ground, panel))
                draw_furniture(&ground, panel);
            else
                draw_floor(&ground, panel, terrain);
        }
    }
    for (int i = 0; i < game->creature_count; i++)
        if (known_as_chair(game, &game->creatures[i]))
            draw_disguise(scene, &game->creatures[i]);
}
