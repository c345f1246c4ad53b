#include "ui/house/effects/landings.h"

#include <math.h>

#include "game/model/chair.h"
#include "ui/gfx/shapes.h"
#include "ui/house/effects/particles.h"
#include "ui/house/world/furniture.h"

enum { USUAL_HEIGHT = 44, SHIVER_TIME = 110, MARK_TIME = 420 };

typedef void Flourish(const Scene *scene, const Cue *cue);

/* Lengths are in pixels of art. */
typedef struct {
    int height;
    int drift;   /* from side to side, on the way down */
    bool spins;  /* on the way down */
    bool folded; /* until it lands, and then it snaps open */
    int hop, hops;
    int totter; /* from side to side, once it is down */
    int sag;    /* into its springs */
    Flourish *flourish;
} Landing;

static void raise_dust(const Scene *scene, const Cue *cue)
{
    particles_dust(scene, cue, cue->travel, SPRITE_PANEL);
}

static void shed_feathers(const Scene *scene, const Cue *cue)
{
    raise_dust(scene, cue);
    particles_motes(scene, cue, cue->travel, COLOUR_WHITE, -16);
}

static void shed_embers(const Scene *scene, const Cue *cue)
{
    raise_dust(scene, cue);
    particles_motes(scene, cue, cue->travel, COLOUR_CHEST, 22);
}

static void strike_sparks(const Scene *scene, const Cue *cue)
{
    raise_dust(scene, cue);
    particles_rays(scene, cue, (Rays){7, 14, cue->travel, MARK_TIME, COLOUR_BLACK});
    particles_rays(scene, cue, (Rays){12, 26, cue->travel, MARK_TIME / 2, COLOUR_KEY});
}

/* As far as it shoves. */
static void puff_outwards(const Scene *scene, const Cue *cue)
{
    float t;

    raise_dust(scene, cue);
    if (!scene_is_still(scene) && cue_during(scene, cue, cue->travel, MARK_TIME, &t))
        shape_ring(scene->canvas, scene_centre(scene, cue->event.at),
                   8 + (int)(2 * SPRITE_PANEL * t * (2 - t)), 3,
                   colour_faded(canvas_colour(scene->canvas, COLOUR_TEXT), 0.7F * (1 - t)));
}

static void throw_splinters(const Scene *scene, const Cue *cue)
{
    raise_dust(scene, cue);
    particles_shards(scene, cue, cue->travel, "shard", scene_veil(1));
}

/* Along the arms of its cross, up to a wall. */
static void shine_along(const Scene *scene, const Cue *cue)
{
    int arm = int_max(1, chair_rules(scene->game, (ChairKind)cue->event.subject)->cross);
    float t;

    if (!cue_during(scene, cue, cue->travel, MARK_TIME, &t))
        return;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        for (int i = 1; i <= arm; i++) {
            Panel panel = panel_along(cue->event.at, way, i);
            int width = scene_is_still(scene) ? 4 : 2 + 2 * (int)(5 * (1 - t));
            bool upright = way == NORTH || way == SOUTH;

            if (terrain_stops_light(floor_terrain(&scene->game->floor, panel)))
                break;
            shape_box(scene->canvas,
                      rect_centred(scene_box(scene, panel), upright ? width : SPRITE_PANEL,
                                   upright ? SPRITE_PANEL : width),
                      colour_faded(canvas_colour(scene->canvas, COLOUR_KEY), 0.8F * (1 - t)));
        }
    }
    particles_motes(scene, cue, cue->travel, COLOUR_KEY, 18);
}

/* A kind with no row lands as a plain one does. */
static const Landing LANDINGS[CHAIR_KIND_COUNT] = {
    [CHAIR_PLAIN] = {USUAL_HEIGHT, .hop = 3, .hops = 1, .flourish = raise_dust},
    [CHAIR_STOOL] = {USUAL_HEIGHT, .drift = 3, .spins = true, .totter = 1, .flourish = raise_dust},
    [CHAIR_SOFA] = {USUAL_HEIGHT, .hop = 5, .hops = 2, .flourish = shed_feathers},
    [CHAIR_WICKER] = {26, .drift = 7, .hop = 1, .hops = 3, .flourish = shed_embers},
    [CHAIR_IRON] = {64, .sag = 1, .flourish = strike_sparks},
    [CHAIR_ARMCHAIR] = {USUAL_HEIGHT, .sag = 5, .flourish = puff_outwards},
    [CHAIR_HIGH_CHAIR] = {96, .totter = 4, .flourish = throw_splinters},
    [CHAIR_DECKCHAIR] = {34, .drift = 4, .folded = true, .flourish = raise_dust},
    [CHAIR_THRONE] = {72, .sag = 2, .flourish = shine_along},
};

static Sprite narrowed(Sprite sprite, float open)
{
    int fold = (int)(5 * fmaxf(0, 1 - open));

    sprite.source.x += fold;
    sprite.source.w -= 2 * fold;
    return sprite;
}

static void draw_fall(const Scene *scene, const Cue *cue, Sprite chair, const Landing *landing)
{
    float t;

    if (scene_is_still(scene) || !cue_during(scene, cue, 0, cue->travel, &t))
        return;
    if (landing->spins && (int)(t * 6) % 2)
        chair = sprite_mirrored(chair);
    scene_stand(scene, scene_sprite(scene, "chair.shadow"), cue->event.at, (SDL_Point){0, 0},
                scene_veil(0.5F + t / 2));
    scene_stand(scene, narrowed(chair, landing->folded ? 0.0F : 1.0F), cue->event.at,
                (SDL_Point){(int)((float)landing->drift * sinf(2 * acosf(-1) * t)),
                            (int)((float)-landing->height * (1 - t * t))},
                scene_veil(0.3F + 2 * t));
}

static const Landing *landing_of(const Cue *cue)
{
    return &LANDINGS[LANDINGS[cue->event.subject].flourish ? cue->event.subject : CHAIR_PLAIN];
}

static Sprite chair_of(const Scene *scene, const Cue *cue)
{
    return furniture_chair(
        scene->canvas->sprites,
        (Chair){(ChairKind)cue->event.subject, cue->event.at, .other = cue->event.from});
}

static void draw_settling(const Scene *scene, const Cue *cue)
{
    const Landing *landing = landing_of(cue);
    float pi = acosf(-1);
    float t;

    if (scene_is_still(scene) || !cue_during(scene, cue, cue->travel, SETTLE_TIME, &t) ||
        floor_memory(&scene->game->floor, cue->event.at) != TERRAIN_CHAIR)
        return;

    Sprite chair = narrowed(chair_of(scene, cue), landing->folded ? 2 * t : 1.0F);

    chair.source.h -= (int)lroundf((float)landing->sag * sinf(pi * t));
    scene_stand(scene, chair, cue->event.at,
                (SDL_Point){(int)lroundf((float)landing->totter * (1 - t) * sinf(4 * pi * t)),
                            (int)lroundf((float)-landing->hop * (1 - t / 2) *
                                         fabsf(sinf((float)landing->hops * pi * t)))},
                scene_veil(1));
}

void landings_draw_settling(const Scene *scene, const Cues *cues)
{
    for (const Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++)
        if (cue->event.type == EVENT_CHAIR_FELL)
            draw_settling(scene, cue);
}

void landing_draw(const Scene *scene, const Cue *cue)
{
    draw_fall(scene, cue, chair_of(scene, cue), landing_of(cue));
    landing_of(cue)->flourish(scene, cue);
}

void landing_draw_set(const Scene *scene, const Cue *cue)
{
    draw_fall(scene, cue, scene_sprite(scene, "chair.plain"), &LANDINGS[CHAIR_PLAIN]);
    particles_dust(scene, cue, cue->travel, 7);
}

void landing_draw_refusal(const Scene *scene, const Cue *cue)
{
    Sprite ghost = scene_sprite(scene, "chair.ghost");
    float t;

    draw_fall(scene, cue, ghost, &LANDINGS[CHAIR_PLAIN]);
    if (cue_during(scene, cue, cue->travel, SHIVER_TIME, &t))
        scene_stand(scene, ghost, cue->event.at,
                    (SDL_Point){scene_is_still(scene) ? 0 : (int)(t * 6) % 2, 0}, scene_veil(1));
    particles_shards(scene, cue, cue->travel + SHIVER_TIME, "shard.ghost", scene_veil(1));
}
