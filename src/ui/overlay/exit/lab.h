/* The exit check as a sandbox: a level to paint, and one chair to try on it. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/lab_request.h"

Diagram *exit_lab_open(const LabRequest *request, Error *error);
