/* What a game sounds like.
 *
 * An event's sound is the file of its name, or of its name and subject, so that a hound takes aim
 * with "creature_aimed.hound". It comes from its own side of the player, and fades with distance.
 * Walls do not stop it, which is how the Lodger is heard before it is seen. */
#pragma once

#include "game/model/state.h"
#include "ui/audio/sound.h"

/* Plays an event of the last action in the house. The flight view plays a flight's own sounds. */
void soundtrack_play(Sound *sound, const Game *game, const Event *event);

/* The loop for this state, to give to sound_music(). */
const char *soundtrack_music(const Game *game);
