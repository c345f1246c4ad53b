/* Games for tests to play. Nothing here needs freeing.
 *
 * A test of a rule plays on steady tables: the project's own, with their numbers pinned by the mod
 * in tests/cases/steady, so that tuning the game breaks no such test. */
#pragma once

#include "files/tables/tables.h"
#include "game/game.h"

/* The project's own tables and the steady ones, each loaded once. */
const Content *test_content(void);
const Content *test_steady_content(void);

/* One of those tables, parsed once. It must not be changed. */
json_t *test_table(const Table *table);

/* Each of these begins the one shared game afresh. Keep a state with game_copy(). */
Game *
test_level(const char *text); /* a level file's text; steady, seed "test", normal difficulty */
Game *test_level_with(const char *text, Setup setup);
Game *test_run(const char *seed, bool invulnerable); /* on the project's own tables */
Game *test_steady_run(const char *seed);             /* invulnerable */

/* The steady tables of the game just begun, for the test to change. */
Content *test_rules(void);

/* NULL if there is none. */
Creature *first_of_kind(Game *game, CreatureKind kind);
