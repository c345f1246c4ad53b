/* Dates and times of day, as text. */
#pragma once

#include <time.h>

typedef enum { ZONE_LOCAL, ZONE_UTC } Zone;

typedef struct {
    char day[sizeof "2000-01-31"];
    char clock[sizeof "23:59:59"];
} Date;

/* Both parts are empty for a moment whose year does not have four digits. */
Date calendar_date(time_t moment, Zone zone);

Date calendar_now(Zone zone);
