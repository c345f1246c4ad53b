#include "bench/measure.h"
#include "bench/rows.h"

int main(int argc, char **argv)
{
    table_begin();
    route_rows(argc > 1 ? argv[1] : 0);
}
