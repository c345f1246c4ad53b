/* A frame as a PNG file. */
#pragma once

#include "ui/gfx/canvas.h"

/* Writes what has been drawn, and not yet presented. The file appears whole, or stays as it was. */
bool screenshot_save(const Canvas *canvas, const char *path, Error *error);
