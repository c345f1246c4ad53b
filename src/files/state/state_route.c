/* The route of a run, by floor. A floor with nothing to tell is left out. */
#include "files/state/state_parts.h"
#include "game/model/leg.h"

static json_t *leg_to_json(const Leg *leg)
{
    json_t *rooms = json_array();

    for (int i = 0; i < leg->room_count; i++)
        json_array_append_new(rooms, json_string(PURPOSE_NAMES[leg->rooms[i]]));
    return json_pack("{so si si}", "rooms", rooms, "hearts_lost", leg->hearts_lost,
                     "hearts_lost_to_boss", leg->hearts_lost_to_boss);
}

void route_to_json(const Game *game, Earlier earlier, Halves state)
{
    json_t *before = json_object_get(earlier.state.internal, "route");

    if (before && same_bytes(game->route, earlier.game->route, sizeof game->route)) {
        json_object_set(state.internal, "route", before);
        return;
    }

    json_t *route = json_object();

    for (int i = 0; i < FLOOR_COUNT; i++) {
        if (game->route[i].room_count > 0 || game->route[i].hearts_lost > 0)
            json_object_set_new(route, id_key(i + 1).text, leg_to_json(&game->route[i]));
    }
    json_object_set_new(state.internal, "route", route);
}

static Leg read_leg(const Node *node)
{
    Node rooms = node_member(node, "rooms");
    Leg leg = {.room_count = node_length(&rooms, NULL, 0, MAX_AREAS)};

    for (int i = 0; i < leg.room_count; i++) {
        Node room = node_element(&rooms, i);

        leg.rooms[i] = (uint8_t)node_name(&room, NULL, PURPOSE_NAMES);
    }
    leg.hearts_lost = node_int(node, "hearts_lost", 0, MOST_HEARTS_LOST);
    leg.hearts_lost_to_boss = node_int(node, "hearts_lost_to_boss", 0, leg.hearts_lost);
    return leg;
}

void route_from_json(const NodeHalves *state, Game *game)
{
    Node route = node_member(&state->internal, "route");

    memset(game->route, 0, sizeof game->route);
    /* Play does not depend on it, so a state may do without, as those of version 1 do. */
    if (!route.json)
        return;
    for (Node each = node_first(&route, FLOOR_COUNT); each.json; each = node_next(&each))
        game->route[node_key_int(&each, 1, FLOOR_COUNT) - 1] = read_leg(&each);
}
