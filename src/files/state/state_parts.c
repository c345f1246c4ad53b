#include "files/state/state_parts.h"

#include "files/json/merge_patch.h"

IdKey id_key(int id)
{
    IdKey key;

    snprintf(key.text, sizeof key.text, "%d", id);
    return key;
}

Halves halves_add(Halves parent, const char *key)
{
    Halves added = {json_object(), json_object()};

    json_object_set_new(parent.public, key, added.public);
    json_object_set_new(parent.internal, key, added.internal);
    return added;
}

void halves_put(Halves parent, int id, Halves member)
{
    IdKey key = id_key(id);

    json_object_set_new(parent.public, key.text, member.public);
    json_object_set_new(parent.internal, key.text, member.internal);
}

NodeHalves halves_member(const NodeHalves *parent, const char *key)
{
    return (NodeHalves){node_member(&parent->public, key), node_member(&parent->internal, key)};
}

Changes changes_within(Changes changes, const char *key)
{
    return (Changes){merge_patch_within(changes.public, key),
                     merge_patch_within(changes.internal, key)};
}

bool changes_touch(Changes changes, const char *key)
{
    Changes within = changes_within(changes, key);

    return within.public || within.internal;
}

static bool moves_areas(const json_t *patch)
{
    const json_t *areas = merge_patch_within(patch, "areas");
    const char *id;
    const json_t *area;

    json_object_foreach((json_t *)areas, id, area)
    {
        if (merge_patch_within(area, "x") || merge_patch_within(area, "y"))
            return true;
    }
    return merge_patch_within(patch, "floor") || merge_patch_within(patch, "area_width") ||
           merge_patch_within(patch, "area_height") || (areas && !json_is_object(areas));
}

Changes changes_of(const json_t *patch)
{
    const json_t *internal = merge_patch_within(patch, "internal");

    if (moves_areas(patch) || merge_patch_within(internal, "version"))
        return (Changes){json_true(), json_true()};
    return (Changes){patch, internal};
}

Halves halves_share(Halves state, const char *key, int id)
{
    IdKey thing = id_key(id);

    return (Halves){json_incref(json_object_get(json_object_get(state.public, key), thing.text)),
                    json_incref(json_object_get(json_object_get(state.internal, key), thing.text))};
}

bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

json_t *panel_to_json(Panel panel)
{
    return json_pack("[ii]", panel.x, panel.y);
}

Panel node_pair(const Node *node, const char *key)
{
    int pair[2];

    node_ints(node, key, pair, COUNT_OF(pair), -MOST_COORDINATE, MOST_COORDINATE);
    return (Panel){pair[0], pair[1]};
}

Panel node_place(const Node *node)
{
    int x = node_int(node, "x", -MOST_COORDINATE, MOST_COORDINATE);

    return (Panel){x, node_int(node, "y", -MOST_COORDINATE, MOST_COORDINATE)};
}

Direction node_direction(const Node *node, const char *key)
{
    const char *const names[] = {direction_name(NORTH), direction_name(EAST), direction_name(SOUTH),
                                 direction_name(WEST), NULL};

    return node_name(node, key, names);
}

int area_id(const Floor *floor, int room_number)
{
    return (floor->number - 1) * AREA_IDS_A_FLOOR + room_number;
}
