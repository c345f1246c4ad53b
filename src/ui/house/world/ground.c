#include "ui/house/world/ground.h"

#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/furniture.h"

enum { PANELS_TO_A_PROP = 15, FACES_TO_A_HANGING = 3, BREATH_TIME = 300, BEATS_TO_A_BREATH = 8 };

typedef struct {
    const Scene *scene;
    const Shading *shading;
    const Cues *cues;
    Sprite floor, prop, hanging, stairs;
    WallSprites wall;
} Ground;

static Ground ground_of(const Scene *scene, const Shading *shading, const Cues *cues)
{
    const Sprites *sprites = scene->canvas->sprites;
    const char *name = game_floor_rules(scene->game)->name;

    return (Ground){
        .scene = scene,
        .shading = shading,
        .cues = cues,
        .floor = sprites_find(sprites, "%s.floor", name),
        .prop = sprites_find(sprites, "%s.prop", name),
        .hanging = sprites_find(sprites, "%s.hanging", name),
        .stairs = sprites_find(sprites, "stairs.%s",
                               creature_bars_stairs(scene->game) ? "barred" : "open"),
        .wall = {sprites_find(sprites, "%s.wall", name), sprites_find(sprites, "%s.corner", name)},
    };
}

static bool is_wall(const Ground *ground, Panel panel)
{
    return glimpse_is_wall(shading_glimpse(ground->shading, panel));
}

static void draw_wall(const Ground *ground, Panel panel, Terrain terrain)
{
    const Scene *scene = ground->scene;
    SDL_Rect box = scene_box(scene, panel);
    unsigned noise = scene_noise(panel, 1);
    bool open[3][3];

    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            open[y][x] = !is_wall(ground, (Panel){panel.x + x - 1, panel.y + y - 1});
    sprites_draw_wall(scene->canvas->sprites, ground->wall, open, box.x, box.y, scene->scale);
    if (terrain == TERRAIN_HIDDEN_DOOR)
        scene_put(scene, sprites_find(scene->canvas->sprites, "door.hidden"), panel);
    else if (open[2][1] && noise % FACES_TO_A_HANGING == 0)
        scene_put(scene, sprite_frame(ground->hanging, noise / FACES_TO_A_HANGING), panel);
}

/* Walls darken the foot of the floor below and beside them, which gives them height. */
static void draw_wall_shadows(const Ground *ground, Panel panel)
{
    const Canvas *canvas = ground->scene->canvas;
    SDL_Color shadow = colour_faded(canvas_colour(canvas, COLOUR_BLACK), 0.36F);
    SDL_Rect box = scene_box(ground->scene, panel);

    if (is_wall(ground, panel_toward(panel, NORTH)))
        shape_box(canvas, rect_cut_top(&box, 4), shadow);
    if (is_wall(ground, panel_toward(panel, WEST)))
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
    unsigned noise = scene_noise(panel, 2);

    scene_put(scene, sprite_frame(ground->floor, scene_noise(panel, 3)), panel);
    draw_wall_shadows(ground, panel);
    if (hazard != HAZARD_NONE)
        scene_put(scene, sprites_find(scene->canvas->sprites, "hazard.%s", HAZARD_NAMES[hazard]),
                  panel);
    else if (terrain == TERRAIN_FLOOR && noise % PANELS_TO_A_PROP == 0)
        scene_put(scene, sprite_frame(ground->prop, noise / PANELS_TO_A_PROP), panel);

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

/* A keeper's stall, or a hearth, is in the first wall north of the middle of the room. */
static void draw_fixture(const Ground *ground, const Area *area)
{
    const Scene *scene = ground->scene;
    const char *purpose = PURPOSE_NAMES[area->purpose];
    Box box = floor_area_box(&scene->game->floor, area);
    Panel wall = box_centre(box);

    if (!area->visited || !sprites_has(scene->canvas->sprites, "fixture.%s", purpose))
        return;
    while (wall.y > box.y && floor_terrain(&scene->game->floor, wall) != TERRAIN_WALL)
        wall.y--;
    wall.x += floor_terrain(&scene->game->floor, wall) != TERRAIN_WALL;
    if (known_terrain(scene->game, wall) == TERRAIN_WALL)
        scene_put(scene,
                  sprite_frame(sprites_find(scene->canvas->sprites, "fixture.%s", purpose),
                               scene_beat(scene, BREATH_TIME, 0) % BEATS_TO_A_BREATH == 1),
                  wall);
}

void ground_draw(const Scene *scene, const Shading *shading, const Cues *cues)
{
    const Game *game = scene->game;
    Ground ground = ground_of(scene, shading, cues);
    Box box = scene->visible;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Panel panel = {x, y};
            Terrain terrain = shading_glimpse(shading, panel)->terrain;

            if (!shading_shows(shading, panel))
                continue;
            if (is_wall(&ground, panel))
                draw_wall(&ground, panel, terrain);
            else
                draw_floor(&ground, panel, terrain);
        }
    }
    for (int i = 0; i < game->floor.area_count; i++)
        draw_fixture(&ground, &game->floor.areas[i]);
    for (int i = 0; i < game->creature_count; i++)
        if (known_as_chair(game, &game->creatures[i]))
            draw_disguise(scene, &game->creatures[i]);
}
