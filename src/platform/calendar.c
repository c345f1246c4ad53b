#include "platform/calendar.h"

Date calendar_date(time_t moment, Zone zone)
{
    const struct tm *parts = zone == ZONE_UTC ? gmtime(&moment) : localtime(&moment);
    Date date;

    if (!parts || strftime(date.day, sizeof date.day, "%Y-%m-%d", parts) != sizeof date.day - 1)
        return (Date){"", ""};
    strftime(date.clock, sizeof date.clock, "%H:%M:%S", parts);
    return date;
}

Date calendar_now(Zone zone)
{
    return calendar_date(time(NULL), zone);
}
