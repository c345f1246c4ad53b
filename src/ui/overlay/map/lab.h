/* The room map as a sandbox: one map, made again whenever a knob is turned. With the usual chances
 * it is the one that `fairhaunt map --seed S --rooms N --keys K` prints. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/lab_request.h"

Diagram *map_lab_open(const LabRequest *request, Error *error);
