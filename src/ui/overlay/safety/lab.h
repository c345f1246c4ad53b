/* The safety path's lab: a stage of twenty seconds, laid by the rules on the knobs. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/lab_request.h"

Diagram *safety_lab_open(const LabRequest *request, Error *error);
