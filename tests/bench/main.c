/* bench [MOVINGAI_FOLDER]: the speed table, but for the rows that window_rows.py adds. */
#include "bench/measure.h"
#include "bench/rows.h"
#include "files/tables/content_file.h"

int main(int argc, char **argv)
{
    Error error;

    if (argc > 2 || (argc == 2 && argv[1][0] == '-'))
        bench_fail("usage: ./run bench [MOVINGAI_FOLDER]");

    Content *content = content_load_from(SOURCE_FOLDER "/levels", NULL, NULL, &error);

    if (!content)
        bench_fail("%s", error.message);
    table_begin();
    question_row(content);
    route_rows(content, argv[1]);
    rule_rows(content);
    solver_rows(content);
    file_rows(content);
    frame_rows(content);
    content_free(content);
    return 0;
}
