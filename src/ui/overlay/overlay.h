/* The debug overlay, over a game that goes on being played or replayed: the live layer, and after
 * it a full view of each technique. It reads the game and listens to its rules, and changes
 * neither. */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/canvas.h"
#include "ui/house/house_view.h"
#include "ui/input/command.h"

typedef struct Overlay Overlay;

/* The game, which must have begun, and the view that draws it are lent for the overlay's life. */
Overlay *overlay_new(const Game *game, HouseView *house, bool shown);
void overlay_free(Overlay *overlay);

/* Make this the game's observer, so that the views show what the rules really ran. A replay runs
 * no rules and needs none: the views then ask the techniques again. */
const Observer *overlay_observer(const Overlay *overlay);

/* Call it after every action and every step of a replay, shown or not. */
void overlay_note(Overlay *overlay);

/* Call it instead when the game has been replaced: on a restart, or after a seek. */
void overlay_reset(Overlay *overlay);

/* Offer it each command before the game, shown or not; true if it was used. The overlay's own
 * control shows the live layer, and hides whatever is shown. It never takes the controls that play
 * or pause the game. */
bool overlay_command(Overlay *overlay, const Command *command);

bool overlay_shown(const Overlay *overlay);

/* True while a full view is shown, and not the live layer. */
bool overlay_covers(const Overlay *overlay);

/* While it covers the game, this paints the whole canvas in place of the house or the flight. */
void overlay_draw(Overlay *overlay, const Canvas *canvas);

/* Otherwise the live layer goes with them. Ask for this before each frame of the house, and lend it
 * to the house's view; it is NULL while the layer is hidden. */
const Annotation *overlay_annotation(Overlay *overlay, const Canvas *canvas);

/* And call this after each frame of a flight. */
void overlay_draw_on_sky(Overlay *overlay, const Canvas *canvas, float between_ticks);

/* True while it is shown and needs every frame. */
bool overlay_animating(const Overlay *overlay);

/* How fast a flight should run: 1 as usual, less when slowed, and 0 when held. */
float overlay_game_pace(const Overlay *overlay);
