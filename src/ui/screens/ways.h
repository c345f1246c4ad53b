/* What the search offers on a result page: the way out of a death, and the whole game won unhurt.
 */
#pragma once

#include "ui/menu/page.h"
#include "ui/play/play.h"
#include "ui/play/way_search.h"

/* A result page is a struct that begins with this. */
typedef struct {
    Page page;
    const Play *play;
    WaySearch way_out, win;
} ResultPage;

/* Begins to look for the way out, so that the page says there was one only once that is so. */
void ways_begin(ResultPage *result, const Play *play);

/* Each adds its row, if the game has such a way to look for. */
void ways_offer_way_out(ResultPage *result);
void ways_offer_win(ResultPage *result);

/* For the page's PageKind. */
int ways_update(Page *page);
void ways_release(Page *page);
