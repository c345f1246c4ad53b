/* The board's picture: the sheet, what the check found, the cursor and the handles on its edges. */
#pragma once

#include "ui/editor/board.h"
#include "ui/editor/win_search.h"

/* With `numbered`, each panel shows the wave that reached it in the check's last round. */
void board_art_draw(Board *board, const Canvas *canvas, SDL_Rect box, const WinSearch *search,
                    bool numbered);
