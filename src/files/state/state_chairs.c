/* The player's set and queue, and what is special about the chairs that stand. */
#include "files/state/state_parts.h"

static json_t *counts_to_json(const int counts[CHAIR_KIND_COUNT])
{
    json_t *json = json_object();

    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++) {
        if (counts[kind] > 0)
            json_object_set_new(json, CHAIR_NAMES[kind], json_integer(counts[kind]));
    }
    return json;
}

void chairs_to_json(const Game *game, Halves state)
{
    json_t *queue = json_array();
    json_t *standing = json_object();

    for (int i = 0; i < QUEUE_LENGTH; i++)
        json_array_append_new(queue, json_string(CHAIR_NAMES[game->hand.queue[i]]));
    for (int i = 0; i < game->chair_count; i++) {
        const Chair *chair = &game->chairs[i];

        json_object_set_new(standing, id_key(i).text,
                            json_pack("{ss so so si}", "kind", CHAIR_NAMES[chair->kind], "at",
                                      panel_to_json(chair->at), "other",
                                      panel_to_json(chair->other), "turns", chair->turns));
    }
    json_object_set_new(state.public, "chair_queue", queue);
    json_object_set_new(state.internal, "chairs",
                        json_pack("{so so so}", "set", counts_to_json(game->hand.set), "undealt",
                                  counts_to_json(game->hand.undealt), "standing", standing));
}

static void read_counts(const Node *chairs, const char *key, int counts[CHAIR_KIND_COUNT])
{
    Node all = node_member(chairs, key);

    for (Node each = node_first(&all, CHAIR_KIND_COUNT); each.json; each = node_next(&each))
        counts[node_key_name(&each, CHAIR_NAMES)] = node_int(&each, NULL, 0, MAX_SET);
}

void chairs_from_json(const NodeHalves *state, Game *game)
{
    Node queue = node_member(&state->public, "chair_queue");
    Node chairs = node_member(&state->internal, "chairs");
    Node standing = node_member(&chairs, "standing");

    game->hand = (Hand){0};
    for (int i = node_length(&queue, NULL, QUEUE_LENGTH, QUEUE_LENGTH) - 1; i >= 0; i--) {
        Node kind = node_element(&queue, i);

        game->hand.queue[i] = node_name(&kind, NULL, CHAIR_NAMES);
    }
    read_counts(&chairs, "set", game->hand.set);
    read_counts(&chairs, "undealt", game->hand.undealt);
    game->chair_count = int_min((int)json_object_size(standing.json), MAX_CHAIRS);
    for (Node each = node_first(&standing, MAX_CHAIRS); each.json; each = node_next(&each)) {
        Chair *chair = &game->chairs[node_key_int(&each, 0, game->chair_count - 1)];

        chair->kind = node_name(&each, "kind", CHAIR_NAMES);
        chair->at = node_pair(&each, "at");
        chair->other = node_pair(&each, "other");
        chair->turns = node_int(&each, "turns", 0, MOST_TIMER);
    }
}
