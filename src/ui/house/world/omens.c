#include "ui/house/world/omens.h"

#include "game/model/creature.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/marks.h"

enum { SPUTTER_TIME = 100, HOVER_TIME = 200 };

bool omens_use_mark(const Creature *creature)
{
    if (creature->kind == CREATURE_ROCKING_HORSE)
        return creature_aims_at(creature, creature->mark);
    return (creature->kind == CREATURE_POLTERGEIST || creature->kind == CREATURE_PYROTECHNIST) &&
           creature->tally > 0 && creature->aim_count > 0;
}

bool omens_show_fuse(const Game *game, const Creature *creature)
{
    return creature->kind == CREATURE_PYROTECHNIST && creature->awake &&
           (omens_use_mark(creature) ||
            (creature->tally == 0 && light_reaches(game, creature->mark)));
}

static void draw_fuse(const Scene *scene, const Creature *boss)
{
    SDL_Color ember = colour_faded(canvas_colour(scene->canvas, COLOUR_WARNING), 0.8F);

    if (!omens_use_mark(boss))
        marks_draw_brackets(scene->canvas, rect_inset(scene_box(scene, boss->mark), -SPRITE_PANEL),
                            7, 2, ember);
    scene_put(scene,
              sprite_frame(sprites_find(scene->canvas->sprites, "fuse"),
                           scene_beat(scene, SPUTTER_TIME, 0)),
              boss->mark);
}

/* The shade of what is coming, a little above its panel. */
static void draw_shade(const Scene *scene, const char *sprite, Panel panel, float opacity)
{
    scene_stand(scene, sprites_find(scene->canvas->sprites, "%s", sprite), panel,
                (SDL_Point){0, -1 - (int)(scene_beat(scene, HOVER_TIME, 0) % 2)},
                scene_veil(opacity));
}

void omens_draw(const Scene *scene)
{
    const Game *game = scene->game;

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        if (omens_show_fuse(game, each))
            draw_fuse(scene, each);
        else if (each->kind == CREATURE_POLTERGEIST && omens_use_mark(each))
            draw_shade(scene, "chair.ghost", each->mark, 0.8F);
        else if (each->kind == CREATURE_ROCKING_HORSE && omens_use_mark(each))
            draw_shade(scene, "rocking_horse.aim", each->mark, 0.45F);
        else if (each->kind == CREATURE_ARCHITECT && each->tally > 0 && each->aim_count > 0)
            draw_shade(scene, "chair.ghost", each->aim[0], 0.8F);
    }
}
