#include "game/rules/gate.h"

#include <assert.h>

#include "base/memory.h"
#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/rules/level_check.h"
#include "game/rules/shut_doors.h"

/* The exit check's question about one area. Its panels count from the corner of the box. */
typedef struct {
    Box box;
    ExitQuestion question;
    Panel *targets;
    int waiting; /* in a level: the targets behind shut doors, which follow the question's own */
} AreaQuestion;

bool gate_is_target(const Game *game, Panel panel)
{
    const Floor *floor = &game->floor;
    const Area *area = floor_area_at(floor, panel);

    for (Direction side = NORTH; area && side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side] && panel_equal(panel, floor_threshold(floor, area, side)))
            return true;
    }
    return terrain_is_target(floor_terrain(floor, panel)) || item_at(game, panel);
}

/* Where the wave starts: at the player, or else just inside the area's first doorway. */
static Panel origin_in(const Game *game, const Area *area, Panel player)
{
    bool inside = box_holds(floor_area_box(&game->floor, area), player);

    for (Direction side = NORTH; !inside && side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side])
            return floor_threshold(&game->floor, area, side);
    }
    return player;
}

static void add_target(AreaQuestion *asked, Panel panel)
{
    if (box_holds(asked->box, panel))
        asked->targets[asked->question.target_count++] = box_inside(asked->box, panel);
}

static void add_generated_targets(AreaQuestion *asked, const Floor *floor, const Area *area)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side]) {
            add_target(asked, floor_doorway(floor, area, side));
            add_target(asked, floor_threshold(floor, area, side));
        }
    }
    if (area->room.type == ROOM_EXIT)
        add_target(asked, floor->stairs);
}

/* A level may have doorways and stairs anywhere. */
static void add_drawn_targets(AreaQuestion *asked, const Floor *floor)
{
    Box box = asked->box;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (terrain_is_target(floor_terrain(floor, (Panel){x, y})))
                add_target(asked, (Panel){x, y});
        }
    }
}

static AreaQuestion question_begin(const Game *game, const Area *area)
{
    const Floor *floor = &game->floor;
    bool drawn = !game_has_rooms(game);
    AreaQuestion asked = {.box = floor_area_extent(floor, area)};
    int most_fixed = drawn ? asked.box.width * asked.box.height : 2 * DIRECTION_COUNT + 1;

    asked.targets = memory_resize(NULL, (size_t)most_fixed + game->item_count, sizeof(Panel));
    asked.question =
        (ExitQuestion){.grid = floor_window(floor, floor->terrain, asked.box),
                       .footings = &TERRAIN_FOOTINGS,
                       .start = box_inside(asked.box, origin_in(game, area, game->player.at)),
                       .targets = asked.targets};
    if (drawn)
        add_drawn_targets(&asked, floor);
    else
        add_generated_targets(&asked, floor, area);
    for (int i = 0; i < game->item_count; i++)
        add_target(&asked, game->items[i].at);
    if (drawn)
        asked.waiting = shut_doors_set_aside(&asked.question, asked.targets);
    return asked;
}

static void question_end(AreaQuestion *asked)
{
    free(asked->targets);
}

/* The chair may be NULL. */
static Verdict question_judge(const AreaQuestion *asked, const Chair *chair,
                              const ExitListener *listener)
{
    ExitQuestion question = asked->question;
    Panel halves[2];

    if (chair) {
        halves[0] = box_inside(asked->box, chair->at);
        halves[1] = box_inside(asked->box, chair->other);
        question.candidate = halves;
        question.more_candidates = chair_is_wide(*chair);
    }

    ExitAnswer answer = exit_check(&question, listener);

    assert(!answer.invalid);
    if (answer.reachable && chair && asked->waiting > 0)
        answer = shut_doors_check_behind(&question, asked->waiting);
    if (answer.reachable)
        return VERDICT_ALLOWED;
    return answer.occupied ? VERDICT_OCCUPIED : VERDICT_ROUTE;
}

static bool is_bare(const Game *game, Panel panel, Panel player)
{
    return floor_terrain(&game->floor, panel) == TERRAIN_FLOOR && !item_at(game, panel) &&
           !panel_equal(panel, player);
}

static Verdict judge(const Game *game, Chair chair, Panel player, const ExitListener *listener)
{
    const Area *area = floor_area_at(&game->floor, chair.at);
    bool bare = is_bare(game, chair.at, player) && is_bare(game, chair.other, player);

    if (!area || game->setup.no_guards)
        return bare ? VERDICT_ALLOWED : VERDICT_OCCUPIED;

    AreaQuestion asked = question_begin(game, area);

    asked.question.start = box_inside(asked.box, origin_in(game, area, player));

    Verdict verdict = question_judge(&asked, &chair, listener);

    question_end(&asked);
    /* The only bare floor that is a target lies just inside a doorway, and is kept as its route. */
    return bare && verdict == VERDICT_OCCUPIED ? VERDICT_ROUTE : verdict;
}

Verdict gate_judge(const Game *game, Chair chair, Panel player)
{
    return judge(game, chair, player, NULL);
}

/* A half that lands on a creature breaks, and leaves the other a plain chair. */
static void stand(Game *game, Chair chair)
{
    bool whole = !creature_at(game, chair.at) && !creature_at(game, chair.other);
    int halves = 1 + chair_is_wide(chair);
    bool noted = whole && chair.kind != CHAIR_PLAIN && game->chair_count + halves <= MAX_CHAIRS;

    for (; halves > 0; halves--) {
        if (!creature_at(game, chair.at))
            floor_set_terrain(&game->floor, chair.at, TERRAIN_CHAIR);
        if (noted)
            game->chairs[game->chair_count++] = chair;
        chair = (Chair){chair.kind, chair.other, chair.at, chair.turns};
    }
}

Verdict gate_try_block(Game *game, Chair chair)
{
    const Observer *observer = game->observer;
    const Area *area = floor_area_at(&game->floor, chair.at);

    if (observer && observer->turn_to && area)
        observer->turn_to(observer->context, area);

    Verdict verdict = judge(game, chair, game->player.at, observer ? observer->exit_check : NULL);

    game->chairs_allowed += verdict == VERDICT_ALLOWED;
    game->chairs_refused += verdict == VERDICT_ROUTE;
    if (verdict == VERDICT_ALLOWED)
        stand(game, chair);
    return verdict;
}

void gate_furnish(Game *game, const Area *area, const Panel *chairs, int count)
{
    AreaQuestion asked = question_begin(game, area);

    for (int i = 0; i < count; i++) {
        Chair chair = chair_plain(box_outside(asked.box, chairs[i]));

        if (question_judge(&asked, &chair, NULL) == VERDICT_ALLOWED)
            stand(game, chair);
    }
    question_end(&asked);
}

/* Whether a panel will do for an item. */
typedef bool Site(const Game *game, const Area *area, Panel panel);

static bool find_site(const Game *game, Site *will_do, Panel *at)
{
    const Area *area = floor_area_at(&game->floor, *at);

    if (!area)
        return false;

    Flood joined = flood_begin(&game->floor, &WAYS_WALKING, floor_area_box(&game->floor, area),
                               origin_in(game, area, game->player.at));
    Panel wish = *at;
    Panel panel;
    int least = FLOOD_FAR;

    for (int n = 0; least > 0 && flood_nth(&joined, n, &panel); n++) {
        /* Under a creature it would not be seen, and inside a doorway it would spoil a burst. */
        int cost = panel_steps(panel, wish) + 2 * (creature_at(game, panel) != NULL) +
                   4 * gate_is_target(game, panel);

        if (cost < least && is_bare(game, panel, game->player.at) &&
            (!will_do || will_do(game, area, panel))) {
            least = cost;
            *at = panel;
        }
    }
    flood_end(&joined);
    return least < FLOOD_FAR;
}

Item *gate_try_place(Game *game, Item item)
{
    return find_site(game, NULL, &item.at) ? item_add(game, item) : NULL;
}

bool gate_has_elbow_room(const Game *game, Panel panel)
{
    const Floor *floor = &game->floor;

    for (int y = panel.y - 1; y <= panel.y + 1; y++) {
        for (int x = panel.x - 1; x <= panel.x + 1; x++) {
            Terrain terrain = floor_terrain(floor, (Panel){x, y});

            if (!panel_equal(panel, (Panel){x, y}) &&
                (terrain == TERRAIN_PLINTH || terrain == TERRAIN_STAIRS))
                return false;
        }
    }
    return game->setup.mode == MODE_LEVEL ||
           box_holds(box_grown(floor_area_box(floor, floor_area_at(floor, panel)), -2), panel);
}

static bool suits_a_plinth(const Game *game, const Area *area, Panel panel)
{
    if (creature_at(game, panel) || !gate_has_elbow_room(game, panel))
        return false;

    AreaQuestion asked = question_begin(game, area);
    Chair blocker = chair_plain(panel);
    bool suits = question_judge(&asked, &blocker, NULL) == VERDICT_ALLOWED;

    question_end(&asked);
    return suits;
}

Item *gate_try_offer(Game *game, Item item)
{
    Item *laid = find_site(game, suits_a_plinth, &item.at) ? item_add(game, item) : NULL;

    if (laid)
        floor_set_plinth(&game->floor, laid->at);
    return laid;
}

bool gate_route_holds(const Game *game, const ExitListener *listener)
{
    return gate_route_holds_in(game, floor_area_at(&game->floor, game->player.at), listener);
}

bool gate_route_holds_in(const Game *game, const Area *area, const ExitListener *listener)
{
    AreaQuestion asked = question_begin(game, area);
    bool holds = question_judge(&asked, NULL, listener) == VERDICT_ALLOWED;

    question_end(&asked);
    return holds;
}
