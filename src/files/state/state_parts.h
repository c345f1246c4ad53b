/* The parts of a state, for state_write.c and state_read.c alone.
 *
 * Most things are stored in two places under one key: what scripts may rely on, in the state
 * itself, and the rest in its `internal`. A reader checks each value's own range, and leaves the
 * relations between values to game_validate(). */
#pragma once

#include "files/json/node.h"
#include "game/model/state.h"

enum {
    MOST_COUNT = 1000000000, /* of turns, points or ids: far from overflowing */
    MOST_TIMER = 9999,
    MOST_COORDINATE = 1024, /* either way: an event may be off the floor, or in the sky */
};

typedef struct {
    json_t *public, *internal;
} Halves;

/* The state that was written last, whose parts can be used again. At first it has none. */
typedef struct {
    const Game *game;
    Halves state;
} Earlier;

typedef struct {
    Node public, internal;
} NodeHalves;

/* The patch that led to a state, for each half: what it does not name need not be read again. */
typedef struct {
    const json_t *public, *internal;
} Changes;

typedef struct {
    char text[sizeof "-2147483648"];
} IdKey;

IdKey id_key(int id);

/* Each of these goes down to the same key in both halves. halves_add() makes the two objects. */
Halves halves_add(Halves parent, const char *key);
void halves_put(Halves parent, int id, Halves member); /* takes the member over */
NodeHalves halves_member(const NodeHalves *parent, const char *key);
Changes changes_within(Changes changes, const char *key);
bool changes_touch(Changes changes, const char *key);

/* What a patch amounts to. One that moves the areas or changes the version changes everything. */
Changes changes_of(const json_t *patch);

static inline bool changes_are_total(Changes changes)
{
    return changes.public && !json_is_object(changes.public);
}

/* One thing of the collection `key` in a state, with references of its own. */
Halves halves_share(Halves state, const char *key, int id);

/* Padding may tell two equal things apart, which only costs time. */
bool same_bytes(const void *a, const void *b, size_t size);

json_t *panel_to_json(Panel panel); /* [x, y] */
Panel node_pair(const Node *node, const char *key);
Panel node_place(const Node *node); /* from its members x and y */
Direction node_direction(const Node *node, const char *key);

/* A room's number, made unique within a run. */
enum { AREA_IDS_A_FLOOR = 100 };
int area_id(const Floor *floor, int room_number);

void floor_to_json(const Floor *floor, Earlier earlier, Halves state);
void floor_from_json(const NodeHalves *state, Changes changes, Floor *floor);

void items_to_json(const Game *game, Earlier earlier, Halves state);
void items_from_json(const NodeHalves *state, Changes changes, Game *game);

void creatures_to_json(const Game *game, Earlier earlier, Halves state);
void creatures_from_json(const NodeHalves *state, Changes changes, Game *game);

void chairs_to_json(const Game *game, Halves state);
void chairs_from_json(const NodeHalves *state, Game *game);

void route_to_json(const Game *game, Earlier earlier, Halves state);
void route_from_json(const NodeHalves *state, Game *game);

json_t *events_to_json(const Game *game);
void events_from_json(const Node *list, Game *game);
