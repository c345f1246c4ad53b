/* What `fairhaunt check --json` prints, each as one line. */
#pragma once

#include <stdio.h>

#include "game/levels/level_locks.h"
#include "techniques/exit_trace.h"

/* A level's answer is begun, given the waves of each round if they are wanted, and ended. */
void check_json_begin(ExitAnswer answer, const LevelVerdict *verdict, bool with_waves, FILE *to);
void check_json_add_wave(const ExitTrace *round, int wave, bool is_first, FILE *to);
void check_json_end(bool with_waves, FILE *to);

void check_json_room(const RoomTemplate *room, const Content *content, FILE *to);
