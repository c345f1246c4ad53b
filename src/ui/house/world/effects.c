#include "ui/house/world/effects.h"

#include <math.h>

#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/furniture.h"

enum {
    FALL_HEIGHT = 44, /* pixels of art */
    SHARDS = 9,
    DUST_TIME = 360,
    SHARD_TIME = 520,
    GHOST_TIME = 220,
    BLOW_TIME = 240,

    MOTES = 70,
};

/* Whether the cue is within the `duration` that begins `delay` after its start, and how far. */
static bool during(const Scene *scene, const Cue *cue, int delay, int duration, float *progress)
{
    *progress = cue_progress(cue, scene->canvas->now, duration) - (float)delay / (float)duration;
    return *progress >= 0 && *progress < 1;
}

static Sprite named(const Scene *scene, const char *name)
{
    return sprites_find(scene->canvas->sprites, "%s", name);
}

static void draw_fall(const Scene *scene, const Cue *cue, Sprite chair)
{
    float t;

    if (scene_is_still(scene) || !during(scene, cue, 0, FALL_TIME, &t))
        return;
    scene_stand(scene, named(scene, "chair.shadow"), cue->event.at, (SDL_Point){0, 0},
                scene_veil(0.5F + t / 2));
    scene_stand(scene, chair, cue->event.at, (SDL_Point){0, (int)(-FALL_HEIGHT * (1 - t * t))},
                scene_veil(0.3F + 2 * t));
}

/* A sprite on its way from where the event began to where it ended. */
static void draw_flight(const Scene *scene, const Cue *cue, Sprite sprite)
{
    enum { TRAIL = 3 };
    Panel from = cue->event.from;
    Panel to = cue->event.at;
    float t;

    if (scene_is_still(scene) || !during(scene, cue, 0, SLIDE_TIME, &t))
        return;
    for (int behind = TRAIL; behind >= 0; behind--) {
        float left = SPRITE_PANEL * fminf(1, 1 - t + 0.09F * (float)behind);

        scene_stand(
            scene, sprite_frame(sprite, (unsigned)behind), to,
            (SDL_Point){(int)((float)(from.x - to.x) * left), (int)((float)(from.y - to.y) * left)},
            scene_veil(behind ? 0.4F / (float)behind : 1));
    }
}

/* Puffs that spread `reach` pixels; a panel's worth shows whom a falling chair hits. */
static void draw_dust(const Scene *scene, const Cue *cue, int delay, int reach)
{
    Sprite dust = named(scene, "dust");
    float t;

    if (!during(scene, cue, delay, DUST_TIME, &t))
        return;

    float spread = (float)reach * (scene_is_still(scene) ? 1 : 1 - (1 - t) * (1 - t) * (1 - t));

    for (int i = 0; i < 9; i++) {
        Panel way = {i % 3 - 1, i / 3 - 1};
        Panel there = {cue->event.at.x + way.x, cue->event.at.y + way.y};

        if ((way.x || way.y) && (reach == SPRITE_PANEL || way.y == 0) &&
            !terrain_stops_light(floor_terrain(&scene->game->floor, there)))
            scene_stand(scene, sprite_frame(dust, (unsigned)(t * (float)dust.frames)),
                        cue->event.at,
                        (SDL_Point){(int)((float)way.x * spread), (int)((float)way.y * spread)},
                        scene_veil(0.9F - 0.6F * t));
    }
}

/* Pieces thrown up and out, which fall back. */
static void draw_shards(const Scene *scene, const Cue *cue, int delay, const char *name,
                        SDL_Color tint)
{
    Sprite shard = named(scene, name);
    float t;

    if (!during(scene, cue, delay, SHARD_TIME, &t))
        return;

    float flown = scene_is_still(scene) ? 0.5F : t;

    for (unsigned i = 0; i < SHARDS; i++) {
        unsigned noise = scene_noise(cue->event.at, i + (unsigned)cue->start);
        float angle = ((float)i + (float)(noise % 8) / 10) * 2 * acosf(-1) / SHARDS;
        float out = (float)(12 + noise / 8 % 12) * flown * (2 - flown);
        float rise = 36 * flown * (1 - flown);

        scene_stand(scene, sprite_frame(shard, i), cue->event.at,
                    (SDL_Point){(int)(cosf(angle) * out), (int)(sinf(angle) * out - rise) - 5},
                    colour_faded(tint, 3 * (1 - t)));
    }
}

/* The ghost falls as a chair would, shivers, and bursts. */
static void draw_refusal(const Scene *scene, const Cue *cue)
{
    float t;

    draw_fall(scene, cue, named(scene, "chair.ghost"));
    if (during(scene, cue, FALL_TIME, GHOST_TIME / 2, &t) ||
        (scene_is_still(scene) && during(scene, cue, 0, FALL_TIME, &t)))
        scene_stand(scene, named(scene, "chair.ghost"), cue->event.at,
                    (SDL_Point){scene_is_still(scene) ? 0 : (int)(t * 6) % 2, 0}, scene_veil(1));
    draw_shards(scene, cue, FALL_TIME + GHOST_TIME / 2, "shard.ghost", scene_veil(1));
}

/* A sprite that is no longer in the state stays until its cue starts, then rises and fades. */
static void draw_parting(const Scene *scene, const Cue *cue, Sprite sprite, int rise)
{
    float t = fmaxf(0, cue_progress(cue, scene->canvas->now, FADE_TIME));

    if (t < 1)
        scene_stand(scene, sprite_frame(sprite, 0), cue->event.at,
                    (SDL_Point){0, scene_is_still(scene) ? 0 : (int)((float)-rise * t)},
                    scene_veil(1 - t));
}

static void draw_flicker(const Scene *scene, const Cue *cue, const char *name)
{
    float t;

    if (during(scene, cue, 0, FADE_TIME, &t))
        scene_stand(scene, sprite_frame(named(scene, name), scene_beat(scene, 70, 0)),
                    cue->event.at, (SDL_Point){0, 0}, scene_veil(2 * (1 - t)));
}

/* An animation on each panel within reach, from the middle outwards. */
static void draw_spread(const Scene *scene, const Cue *cue, const char *name, int reach)
{
    enum { RING_TIME = 50 };
    Sprite sprite = named(scene, name);
    Box box = box_around(cue->event.at, int_min(reach, MAX_RANGE));
    float t;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Panel panel = {x, y};

            if (!terrain_stops_light(floor_terrain(&scene->game->floor, panel)) &&
                floor_same_area(&scene->game->floor, panel, cue->event.at) &&
                during(scene, cue, RING_TIME * panel_span(panel, cue->event.at), BLOW_TIME, &t))
                scene_stand(scene,
                            sprite_frame(sprite, scene_is_still(scene)
                                                     ? 1
                                                     : (unsigned)(t * (float)sprite.frames)),
                            panel, (SDL_Point){0, 0}, scene_veil(2 * (1 - t)));
        }
    }
}

/* Three claw marks across a panel that was struck. */
static void draw_blow(const Scene *scene, const Cue *cue)
{
    const char *sprite = scene->game->content->creatures[cue->event.subject].blow_sprite;
    SDL_Rect box = scene_box(scene, cue->event.at);
    float t;

    if (sprite[0]) {
        draw_flicker(scene, cue, sprite);
    } else if (during(scene, cue, 0, BLOW_TIME, &t)) {
        SDL_Color colour = colour_faded(canvas_colour(scene->canvas, COLOUR_TEXT),
                                        (scene_is_still(scene) ? 0.5F : 1.5F) * (1 - t));
        int length = scene_is_still(scene) ? 10 : (int)fminf(10, 3 + 30 * t);

        for (int claw = 0; claw < 3; claw++) {
            SDL_Point top = {box.x + 6 + 4 * claw, box.y + 3};

            shape_line(scene->canvas, top, (SDL_Point){top.x - length / 2, top.y + length}, 1,
                       colour);
        }
    }
}

static void draw_ripple(const Scene *scene, const Cue *cue, Colour colour, int radius)
{
    float t;

    if (during(scene, cue, 0, FADE_TIME, &t))
        shape_ring(scene->canvas, scene_centre(scene, cue->event.at),
                   4 + (int)((float)radius * (scene_is_still(scene) ? 0.5F : t * (2 - t))), 1,
                   colour_faded(canvas_colour(scene->canvas, colour), 1 - t));
}

/* What is heard in the dark is shown too. */
static void draw_footfall(const Scene *scene, const Cue *cue)
{
    if (cue->event.subject == CREATURE_LODGER && !light_reaches(scene->game, cue->event.at)) {
        draw_ripple(scene, cue, COLOUR_LODGER, 3);
        draw_ripple(scene, cue, COLOUR_LODGER, 9);
    }
}

/* The rumble shakes plaster from the ceiling, which shows where it falls through the light. */
static void draw_plaster(const Scene *scene, const Cue *cue)
{
    const Player *player = &scene->game->player;
    int side = (2 * player->light + 1) * SPRITE_PANEL;
    SDL_Rect glow = rect_centred(scene_box(scene, player->at), side, side);

    for (unsigned mote = 0; mote < MOTES && !scene_is_still(scene); mote++) {
        unsigned noise = scene_noise(cue->event.at, mote);
        SDL_Point foot = {glow.x + (int)(noise % 1021) % side,
                          glow.y + (int)(noise / 1021 % 1021) % side};
        float t;

        if (during(scene, cue, (int)mote * SMUDGE_TIME / 2 / MOTES, SMUDGE_TIME / 2, &t) &&
            light_reaches(scene->game, scene_panel_at(scene->origin, scene->scale, foot)))
            shape_box(
                scene->canvas,
                (SDL_Rect){foot.x, foot.y - (int)(FALL_HEIGHT * (1 - t * t)), 1, 1 + (int)(3 * t)},
                colour_faded(canvas_colour(scene->canvas, COLOUR_TEXT), 2 * t * (1.4F - t)));
    }
}

/* The edges of the picture redden. */
static void draw_wince(const Scene *scene, const Cue *cue)
{
    enum { BANDS = 5, BAND = 3 };
    SDL_Color red = canvas_colour(scene->canvas, COLOUR_DANGER);
    float t;

    if (scene_is_still(scene) || !during(scene, cue, 0, FADE_TIME, &t))
        return;
    for (int band = 0; band < BANDS; band++)
        shape_outline(scene->canvas, rect_inset(canvas_box(scene->canvas), band * BAND), BAND,
                      colour_faded(red, 0.5F * (1 - t) * (float)(BANDS - band) / BANDS));
}

static void draw_cue(const Scene *scene, const Cue *cue)
{
    const Sprites *sprites = scene->canvas->sprites;
    int subject = cue->event.subject;

    switch (cue->event.type) {
    case EVENT_CHAIR_FELL:
        draw_fall(
            scene, cue,
            furniture_chair(sprites, (Chair){subject, cue->event.at, .other = cue->event.from}));
        draw_dust(scene, cue, FALL_TIME, SPRITE_PANEL);
        break;
    case EVENT_CHAIR_SET:
        draw_fall(scene, cue, named(scene, "chair.plain"));
        draw_dust(scene, cue, FALL_TIME, 7);
        break;
    case EVENT_CHAIR_BURST:
        draw_spread(scene, cue, "burst", cue->event.amount);
        break;
    case EVENT_CHAIR_FLARED:
    case EVENT_CREATURE_BLEW_UP:
        draw_spread(scene, cue, "fire", 1);
        break;
    case EVENT_CHAIR_FOLDED:
        draw_dust(scene, cue, 0, 6);
        break;
    case EVENT_CHAIR_GAINED:
    case EVENT_CHAIR_LIFTED:
        draw_parting(scene, cue, sprites_find(sprites, "chair.%s", CHAIR_NAMES[subject]), 24);
        break;
    case EVENT_ITEM_DRAWN:
        draw_flight(scene, cue, sprites_find(sprites, "item.%s", ITEM_NAMES[subject]));
        break;
    case EVENT_CHAIR_REFUSED:
        draw_refusal(scene, cue);
        break;
    case EVENT_CHAIR_KICKED:
        draw_flight(scene, cue, sprites_find(sprites, "chair.%s", CHAIR_NAMES[subject]));
        draw_dust(scene, cue, SLIDE_TIME, 6);
        break;
    case EVENT_CHAIR_SHATTERED:
    case EVENT_CHEST_OPENED:
        draw_shards(scene, cue, 0, "shard", scene_veil(1));
        break;
    case EVENT_CHAIR_TAKEN:
        draw_parting(scene, cue, named(scene, "chair.plain"), 8);
        break;
    case EVENT_SPARK_THROWN:
    case EVENT_CHAIR_CALLED:
        draw_flight(scene, cue, named(scene, "spark"));
        draw_ripple(scene, cue, COLOUR_ACCENT, 8);
        break;
    case EVENT_HAZARD_MET:
        if (subject == HAZARD_PAPER)
            draw_flicker(scene, cue, "fire");
        else
            draw_ripple(scene, cue, COLOUR_GHOST, 7);
        break;
    case EVENT_WEB_SPUN:
        draw_flight(scene, cue, named(scene, "hazard.web"));
        break;
    case EVENT_WEB_TORN:
        draw_parting(scene, cue, named(scene, "hazard.web"), 0);
        break;
    case EVENT_CREATURE_STRUCK:
        draw_blow(scene, cue);
        break;
    case EVENT_CREATURE_BEATEN:
    case EVENT_LODGER_DISSOLVED:
        draw_parting(scene, cue, sprites_find(sprites, "%s.hurt", CREATURE_NAMES[subject]), 10);
        draw_dust(scene, cue, 0, 8);
        break;
    case EVENT_CREATURE_APPEARED:
    case EVENT_SECRET_OPENED:
        draw_dust(scene, cue, 0, 8);
        break;
    case EVENT_DOOR_UNLOCKED:
        draw_parting(scene, cue, named(scene, "item.key"), 10);
        break;
    case EVENT_RELIC_TAKEN:
    case EVENT_PLAYER_SAVED:
        draw_parting(scene, cue, sprites_find(sprites, "relic.%s", RELIC_NAMES[subject]), 24);
        draw_ripple(scene, cue, COLOUR_ACCENT, 20);
        break;
    case EVENT_ITEM_TAKEN:
        draw_ripple(scene, cue, COLOUR_WAX, subject == ITEM_CANDLE ? 90 : 8);
        break;
    case EVENT_CREATURE_MOVED:
        draw_footfall(scene, cue);
        break;
    case EVENT_AREA_REGENERATED:
        draw_plaster(scene, cue);
        break;
    case EVENT_PLAYER_HURT:
        draw_wince(scene, cue);
        break;
    case EVENT_LODGER_TRAPPED:
    case EVENT_LAST_FIGHT_BEGAN:
        draw_ripple(scene, cue, COLOUR_LODGER, 40);
        break;
    case EVENT_BOSS_UNLOCKED:
        draw_parting(scene, cue, named(scene, "icon.lock"), 24);
        break;
    case EVENT_BOSS_ENRAGED:
        draw_ripple(scene, cue, COLOUR_WARNING, 60);
        break;
    default:
        break;
    }
}

void effects_draw(const Scene *scene, const Cues *cues)
{
    for (int i = 0; i < cues->count; i++)
        draw_cue(scene, &cues->cues[i]);
}
