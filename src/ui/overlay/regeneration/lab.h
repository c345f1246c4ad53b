/* The regeneration lab: walk or drag the player through a small house. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/lab_request.h"

Diagram *regeneration_lab_open(const LabRequest *request, Error *error);
