/* The four labs: each is a view of the overlay made into a sandbox, with no game behind it. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/lab_request.h"

typedef enum { LAB_EXIT_CHECK, LAB_ROOM_MAP, LAB_REGENERATION, LAB_SAFETY_PATH, LAB_COUNT } LabKind;

/* As --lab spells them. It ends with NULL. */
extern const char *const LAB_NAMES[LAB_COUNT + 1];

/* NULL if a file that it needs cannot be read. End it with diagram_free(). */
Diagram *lab_open(LabKind kind, const LabRequest *request, Error *error);

/* Paints the whole window. Go on drawing frames while diagram_animating(). */
void lab_draw(Diagram *lab, const Canvas *canvas);

/* False if the command was not used: back and pause then leave the lab. So does a click on the
 * heading's last button, which sets `leave`. */
bool lab_command(Diagram *lab, const Canvas *canvas, const Command *command, bool *leave);
