/* The four labs: each is a view of the overlay made into a sandbox, with no game behind it. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/lab_request.h"

typedef enum { LAB_EXIT_CHECK, LAB_ROOM_MAP, LAB_REGENERATION, LAB_SAFETY_PATH, LAB_COUNT } LabKind;

/* As --lab spells them. It ends with NULL. */
extern const char *const LAB_NAMES[LAB_COUNT + 1];

/* NULL if a file that it needs cannot be read. */
Diagram *lab_open(LabKind kind, const LabRequest *request, Error *error);

enum { LAB_LAST_STEP = -1 };

/* Stops its timeline at a step, counted from 0. False if it has no such step. */
bool lab_go_to(Diagram *lab, int step, Error *error);

/* Paints the whole window. Go on drawing frames while diagram_animating(). */
void lab_draw(Diagram *lab, const Canvas *canvas);

/* True if the lab is now to be left: by back, pause or the heading's last button, and once any
 * question about that has been answered. */
bool lab_command(Diagram *lab, const Canvas *canvas, const Command *command);

/* Frees it. Edits that the player was never asked about, as when the window is closed, are first
 * kept in a new file. True if the report says where a level went, or why it could not. */
bool lab_close(Diagram *lab, Error *report);
