/* The four labs: each is a view of the overlay made into a sandbox, with no game behind it. */
#pragma once

#include "game/model/content.h"
#include "ui/overlay/exhibit.h"

typedef enum { LAB_EXIT_CHECK, LAB_ROOM_MAP, LAB_REGENERATION, LAB_SAFETY_PATH, LAB_COUNT } LabKind;

/* As --lab spells them. It ends with NULL. */
extern const char *const LAB_NAMES[LAB_COUNT + 1];

/* The content is lent for the lab's life. A lab copies the rest, if it wants to keep it. */
typedef struct {
    LabKind kind;
    const char *seed;        /* NULL for the lab's own example */
    const char *level;       /* a file for the exit check to open, or NULL */
    const char *save_folder; /* where the exit check saves a level that came from no file; or "" */
    const Content *content;
    bool guard;
} LabRequest;

/* NULL if a file that it needs cannot be read. */
Exhibit *lab_open(const LabRequest *request, Error *error);
void lab_free(Exhibit *lab);

/* Paints the whole window. Go on drawing frames while exhibit_animating(). */
void lab_draw(Exhibit *lab, const Canvas *canvas);

/* False if the command was not used: back and pause then leave the lab. So does a click on the
 * heading's last button, which sets `leave`. */
bool lab_command(Exhibit *lab, const Canvas *canvas, const Command *command, bool *leave);

/* What lab_open() chooses from. */
Exhibit *exit_lab_open(const LabRequest *request, Error *error);
Exhibit *map_lab_open(const LabRequest *request, Error *error);
Exhibit *regeneration_lab_open(const LabRequest *request, Error *error);
Exhibit *safety_lab_open(const LabRequest *request, Error *error);
