/* The house as the player sees and hears it: the world by candlelight, the marks of the next turn,
 * the HUD, the map, the log and the hints.
 *
 * The view reads state and events, and changes neither. It plays out each turn in order,
 * within a quarter of a second, and any input finishes that at once. So any state can be shown at
 * any moment, and input never waits for an animation. */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/canvas.h"
#include "ui/house/hud/hud.h"
#include "ui/house/world.h"
#include "ui/input/command.h"

typedef struct HouseView HouseView;

HouseView *house_view_new(void);
void house_view_free(HouseView *view);

/* Forgets its animations, its log and its mode: for a new game, or after a seek. */
void house_view_reset(HouseView *view);

/* Gives the game a level's title and standing hint, until the next call. Both are copied. */
void house_view_name_level(HouseView *view, const char *title, const char *hint);

/* Says who is playing, until the next call. */
void house_view_set_ghost(HouseView *view, Ghost ghost);

/* Says that clicks walk and that the map takes journeys, as they do not in a replay; and whether
 * the next direction would be a spark. Until the next call. */
void house_view_set_playing(HouseView *view, bool playing, bool aiming);

/* Shows that the last press would have cost the last heart, until the next action. */
void house_view_warn(HouseView *view);

/* Lends the set of first-run hints that have been shown, a bit each, for the view to add to.
 * Without one, or while the settings turn hints off, it shows none. */
void house_view_lend_hints(HouseView *view, int *seen);

/* Call it when a game begins, and after every action, whether or not it applied. It reads the
 * game's events, and starts their animations and their lines of the log. */
void house_view_note(HouseView *view, const Canvas *canvas, const Game *game);

/* Call it on every frame, seen or not. It plays the sounds that have come due. */
void house_view_sound(HouseView *view, const Canvas *canvas);

/* Fills the box, which may be of any size. */
void house_view_draw(HouseView *view, const Canvas *canvas, const Game *game, SDL_Rect box);

/* What another module draws among the view's own layers. Both parts get the underlay's context. */
typedef struct {
    Underlay underlay;
    /* Over the HUD and under any card. It notes its plates in the HUD's `annexes`. */
    void (*draw_plates)(void *context, const Canvas *canvas, Hud *hud, SDL_Rect box);
} Annotation;

/* Lends one, until the next call. NULL is none. */
void house_view_annotate(HouseView *view, const Annotation *annotation);

/* Only the world and its marks, through the caller's camera: `origin` is the pixel at the corner
 * of panel 0,0, and `scale` is pixels to one pixel of art. */
void house_view_draw_world(HouseView *view, const Canvas *canvas, const Game *game, SDL_Rect box,
                           SDL_Point origin, int scale);

/* True while something moves that needs every frame. The flicker is content with ten a second. */
bool house_view_animating(const HouseView *view, Uint64 now);

/* The panel under a pixel, as last drawn. False outside the world, and over the HUD. */
bool house_view_panel_at(const HouseView *view, SDL_Point pixel, Panel *panel);

/* A place for a notice of this size that covers no other plate, as last drawn. */
SDL_Rect house_view_free_place(const HouseView *view, const Canvas *canvas, int width, int height);

/* What the next turn holds. NULL once the game is over. */
const Outlook *house_view_outlook(HouseView *view, const Game *game);

/* True once for each journey that is picked on the map. */
bool house_view_take_journey(HouseView *view, Walk *journey);

/* Opens, works and closes the map, the log and look mode. Returns whether it used the command. */
bool house_view_command(HouseView *view, const Canvas *canvas, const Game *game,
                        const Command *command);
