/* The one gate that keeps promise 1: in every area, all its targets, and the player if inside, are
 * joined by walking within that area.
 *
 * In a level, a target behind a shut door waits until that is opened: see shut_doors.h.
 *
 * Only two things could break that: blocking a panel, and adding a target. Nothing else in the
 * rules writes a chair or lays an item down in play. The player only ever moves to a walkable panel
 * beside the last, which cannot leave the part that is joined. */
#pragma once

#include "game/model/state.h"

/* A doorway, an item, the stairs, or the panel just inside a generated area's doorway. */
bool gate_is_target(const Game *game, Panel panel);

/* Would this chair be allowed, with the player on that panel? It may be anywhere, and both halves
 * of a wide one are judged at once. */
Verdict gate_judge(const Game *game, Chair chair, Panel player);

/* A chair is really coming, so it is counted, and the observer hears its check in panels that count
 * from the area's corner. It stands if it is
 * allowed and no creature is there. */
Verdict gate_try_block(Game *game, Chair chair);

/* The same for an area's own furniture, which is checked even with the guards off, unobserved.
 * The panels count from the area's corner. */
void gate_furnish(Game *game, const Area *area, const Panel *chairs, int count);

/* Lays an item on the bare floor nearest to `item.at` that is joined to its area's targets, and
 * by choice not under a creature. Returns NULL if there is no such panel, or no room for another
 * item. */
Item *gate_try_place(Game *game, Item item);

/* The same on a plinth, which is a target that cannot be crossed, and so must cut off no other. */
Item *gate_try_offer(Game *game, Item item);

/* When an area rearranges, the eight panels round a plinth are made floor, so that it cuts no route
 * then either. Whether they could be, round this panel of an area. */
bool gate_has_elbow_room(const Game *game, Panel panel);

/* The exit check of the player's area as it stands, guards or no guards. The listener may be NULL.
 */
bool gate_route_holds(const Game *game, const ExitListener *listener);
bool gate_route_holds_in(const Game *game, const Area *area, const ExitListener *listener);
