/* Games for tests to play, on the project's own tables. Nothing here needs freeing. */
#pragma once

#include "files/tables/tables.h"
#include "game/game.h"

/* Loaded once. A test that wants other rules copies it, and points game->content at the copy. */
const Content *test_content(void);

/* One of those tables, parsed once. It must not be changed. */
json_t *test_table(const Table *table);

/* Each of these begins the one shared game afresh. Keep a state with game_copy(). */
Game *test_level(const char *text); /* a level file's text; seed "test", normal difficulty */
Game *test_level_with(const char *text, Setup setup);
Game *test_run(const char *seed, bool invulnerable);

/* NULL if there is none. */
Creature *first_of_kind(Game *game, CreatureKind kind);
