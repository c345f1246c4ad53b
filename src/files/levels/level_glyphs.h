/* What the reader and the writer of level files agree on. */
#pragma once

/* The glyphs that are no terrain. Each of them stands on floor. */
enum { GLYPH_PLAYER = '@', GLYPH_KEY = 'k', GLYPH_CHEST = '$', DIGIT_COUNT = 10 };

#define LEVEL_GLYPHS "#.h>+=%@k$"
