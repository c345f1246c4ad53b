/* Edits made as the lab makes them, and written back into the text that they came from. */
#include "support/check.h"

#include <ctype.h>
#include <stdio.h>

#include "base/random.h"
#include "files/levels/level_file.h"
#include "files/levels/level_text.h"
#include "support/levels.h"
#include "ui/overlay/exit/brush.h"

static LevelText written(LevelText original, const Level *level)
{
    Sheet sheet = sheet_read(original.bytes, original.size);
    LevelText edited;
    Error error;

    sheet_free(&sheet);
    sheet.pieces = pieces_of_level(level);
    assert_true(level_text_edit(original, &sheet, &edited, &error));
    sheet_free(&sheet);
    return edited;
}

/* Frees the level. */
static void assert_saves_as(const char *original, Level level, const char *wanted)
{
    LevelText text = level_text_copy(original, strlen(original));
    LevelText edited = written(text, &level);

    assert_string_equal(edited.bytes, wanted);
    assert_int_equal(edited.size, strlen(wanted));
    free(edited.bytes);
    free(text.bytes);
    level_free(&level);
}

static void assert_toggles(const char *original, Panel panel, Brush brush, const char *wanted)
{
    Level level = parsed(original);

    assert_true(brush_erase(&level, panel, brush) || brush_paint(&level, panel, brush));
    assert_saves_as(original, level, wanted);
}

TEST(comments_headers_and_digits_stay)
{
    assert_toggles("title: Shed\nauthor: nobody\n; keep me\n7: rat\n3: web\n#@.7>#\n",
                   (Panel){2, 0}, BRUSH_CHAIRS,
                   "title: Shed\nauthor: nobody\n; keep me\n7: rat\n3: web\n#@h7>#\n");
}

TEST(a_short_row_grows_only_as_far_as_its_edit)
{
    assert_toggles("@...>\n#\n", (Panel){3, 1}, BRUSH_WALLS, "@...>\n###.\n");
    assert_toggles("@...>\n#    \r\n", (Panel){2, 1}, BRUSH_WALLS, "@...>\n# .  \r\n");
    assert_toggles("@...>\n# \t ", (Panel){3, 1}, BRUSH_WALLS, "@...>\n# #.\t ");
}

TEST(a_wall_leaves_no_row_blank_and_the_grid_no_narrower)
{
    assert_toggles("@>\n   .\n", (Panel){3, 1}, BRUSH_WALLS, "@>\n   #\n");
}

TEST(a_thing_that_moves_keeps_its_digit_and_wipes_no_hazard_on_its_way)
{
    static const char TEXT[] = "1: rat\n2: rat\n3: web\n@123.1>";
    Level level = parsed(TEXT);

    assert_true(brush_drag(&level, (Panel){2, 0}, (Panel){3, 0}));
    assert_true(brush_drag(&level, (Panel){3, 0}, (Panel){4, 0}));
    assert_saves_as(TEXT, level, "1: rat\n2: rat\n3: web\n@1.321>");
}

static Sheet sheet_of(const char *text)
{
    return sheet_read(text, strlen(text));
}

/* Frees the sheet. With NULL wanted, it must be refused. */
static void assert_sheet_saves_as(const char *original, Sheet sheet, const char *wanted)
{
    LevelText text = level_text_copy(original, strlen(original));
    LevelText edited = {0};
    Error error;

    assert_int_equal(level_text_edit(text, &sheet, &edited, &error), wanted != NULL);
    if (wanted)
        assert_string_equal(edited.bytes, wanted);
    else
        assert_contains(error.message, "ten digits");
    free(edited.bytes);
    free(text.bytes);
    sheet_free(&sheet);
}

static void assert_doll_saves_as(const char *original, int x, const char *wanted)
{
    Sheet sheet = sheet_of(original);

    sheet.pieces.cells[x] = PIECE_CREATURES + CREATURE_DOLL;
    assert_sheet_saves_as(original, sheet, wanted);
}

TEST(a_new_kind_takes_a_free_digit_or_else_an_idle_one)
{
#define NINE "1:rat\n2:moth\n3:web\n4:wax\n5:heart\n6:glass\n7:paper\n8:grease\n9:puddle\n"
    assert_doll_saves_as("@.>", 1, "1: doll\n@1>");
    assert_doll_saves_as("1: Rat\r\n; x\r\n@.>", 1, "1: Rat\r\n2: doll\r\n; x\r\n@2>");
    assert_doll_saves_as(NINE "0 : Candle \n@0123456789>", 1, NINE "0 : doll \n@0123456789>");
    assert_doll_saves_as(NINE "0: candle\n@.0123456789>", 1, NULL);
}

TEST(a_header_is_changed_added_or_taken_out_where_it_stands)
{
    static const char TEXT[] = "; top\n  WAX :  007 \nTitle:old\nauthor: me\n\n@>\n";
    Sheet sheet = sheet_of(TEXT);

    snprintf(sheet.fields[FIELD_TITLE], LEVEL_TEXT_SIZE, "new");
    snprintf(sheet.fields[FIELD_COUNTDOWN], LEVEL_TEXT_SIZE, "3");
    sheet.fields[FIELD_WAX][0] = '\0';
    assert_sheet_saves_as(TEXT, sheet, "; top\nTitle:new\nauthor: me\ncountdown: 3\n\n@>\n");
}

static void assert_reframes(const char *original, Box box, const char *wanted)
{
    Sheet sheet = sheet_of(original);

    sheet_reframe(&sheet, box, TERRAIN_WALL);
    assert_sheet_saves_as(original, sheet, wanted);
}

TEST(resizing_keeps_the_spelling_of_the_rows_and_the_comments_between)
{
    assert_reframes("@H>\r\n; why\r\n K", (Box){-1, -1, 4, 4},
                    "####\r\n#@H>\r\n; why\r\n# K#\r\n####\r\n");
    assert_reframes(".....\n; why\n@>\n.\n", (Box){0, 1, 5, 2}, "; why\n@>###\n.\n");
    assert_reframes(".@>.\n   .\n", (Box){1, 0, 2, 2}, "@>\n #\n");
}

enum { SIDE = 6 };

/* A level as untidy as a file may be, and where each of its rows lies. */
typedef struct {
    char bytes[4096];
    size_t size;
    size_t row_at[SIDE];
    int row_length[SIDE];
} Untidy;

#define ONE_OF(random, list) (list)[random_below(random, COUNT_OF(list))]

static void add(Untidy *text, const char *part)
{
    text->size +=
        (size_t)snprintf(text->bytes + text->size, sizeof text->bytes - text->size, "%s", part);
}

static void end_line(Untidy *text, Random *random)
{
    static const char *const ENDINGS[] = {"\n", "\r\n", "\r", "\t\n", "\f \r\n", "\n\n", "\n \t\r"};

    add(text, ONE_OF(random, ENDINGS));
    if (random_below(random, 4) == 0) {
        add(text, " ; @k#: \xe9");
        text->size++; /* a 0 */
        add(text, ONE_OF(random, ENDINGS));
    }
}

static void add_headers(Untidy *text, Random *random)
{
    static const char *const HEADERS[] = {"9 :Dust Bunny", "author: me",   " 0: web", "WAX: 007",
                                          "4: dust_bunny", "5: metronome", "2: key",  "8: moth"};
    int first = random_below(random, COUNT_OF(HEADERS));

    add(text, "Title: ");
    for (int i = random_below(random, 200); i > 0; i--)
        add(text, "\xc3\xa9");
    for (int i = 0; i < COUNT_OF(HEADERS); i++) {
        end_line(text, random);
        add(text, HEADERS[(first + i) % COUNT_OF(HEADERS)]);
    }
    end_line(text, random);
}

static void make_untidy(Untidy *text, Random *random)
{
    static const char GLYPHS[] = "#  ....hHkK$+=%90452";
    bool headed = random_below(random, 4) > 0;

    add(text, random_below(random, 2) ? "\xef\xbb\xbf" : "");
    if (headed)
        add_headers(text, random);
    for (int y = 0; y < SIDE; y++) {
        int length = 1 + random_below(random, SIDE);

        text->row_at[y] = text->size;
        text->row_length[y] = length;
        for (int x = 0; x < length; x++)
            text->bytes[text->size++] =
                GLYPHS[random_below(random, COUNT_OF(GLYPHS) - (headed ? 1 : 6))];
        text->bytes[text->row_at[y] + (size_t)random_below(random, length)] = "@>..#h"[y];
        if (y < SIDE - 1 || random_below(random, 2))
            end_line(text, random);
    }
}

static Panel any_panel(const Level *level, Random *random)
{
    int x = random_below(random, level->terrain.width);

    return (Panel){x, random_below(random, SIDE)};
}

static void edit_at_random(Level *level, Random *random, bool touched[SIDE][SIDE])
{
    Panel panel = any_panel(level, random);
    Panel to = any_panel(level, random);
    Brush brush = (Brush)random_below(random, BRUSH_COUNT);

    if (brush_drag(level, panel, to))
        touched[panel.y][panel.x] = touched[to.y][to.x] = true;
    else if (brush_erase(level, panel, brush) || brush_paint(level, panel, brush))
        touched[panel.y][panel.x] = true;
}

/* Walks both texts together. They may differ at a touched panel, and a row may grow up to one. */
static void assert_only_touched_differ(const Untidy *before, LevelText after,
                                       bool touched[SIDE][SIDE])
{
    size_t from = 0;
    const char *next = after.bytes;

    for (int y = 0; y < SIDE; y++) {
        int x = 0;

        for (; from < before->row_at[y]; from++)
            assert_int_equal(*next++, before->bytes[from]);
        for (; x < before->row_length[y]; x++, from++, next++)
            assert_true(touched[y][x] || *next == before->bytes[from]);
        for (; *next && !isspace((unsigned char)*next); x++, next++)
            assert_true(x < SIDE && (touched[y][x] || *next == '#'));
        assert_true(x == before->row_length[y] || touched[y][x - 1]);
    }
    assert_int_equal(after.bytes + after.size - next, before->size - from);
    assert_memory_equal(next, before->bytes + from, before->size - from);
}

static void drop_covered_hazards(Level *level)
{
    for (int y = 0; y < level->terrain.height; y++) {
        for (int x = 0; x < level->terrain.width; x++) {
            if (!brush_is_bare(level, (Panel){x, y}))
                *grid_at(level->hazards, (Panel){x, y}) = HAZARD_NONE;
        }
    }
}

TEST(any_edits_to_any_text_change_only_their_panels_and_read_back)
{
    for (int seed = 0; seed < 2000; seed++) {
        Random random = random_stream("untidy", "level text", seed);
        Untidy untidy = {0};
        bool touched[SIDE][SIDE] = {0};
        Level level;
        Level again;
        LevelText edited;
        Error error;

        make_untidy(&untidy, &random);
        assert_true(level_parse("untidy", untidy.bytes, untidy.size, &level, NULL, &error));
        for (int edits = seed % 20; edits > 0; edits--)
            edit_at_random(&level, &random, touched);
        edited = written((LevelText){untidy.bytes, untidy.size}, &level);
        assert_only_touched_differ(&untidy, edited, touched);
        assert_true(level_parse("edited", edited.bytes, edited.size, &again, NULL, &error));
        drop_covered_hazards(&level);
        assert_true(same_level(&level, &again));
        free(edited.bytes);
        level_free(&level);
        level_free(&again);
    }
}

static void edit_sheet_at_random(Sheet *sheet, Random *random)
{
    Grid pieces = sheet->pieces;
    Box box = {0, 0, pieces.width, pieces.height};
    int step = random_below(random, 2) ? 1 : -1;
    int choice = random_below(random, 8);

    box.x -= choice == 0 ? step : 0;
    box.y -= choice == 1 ? step : 0;
    box.width += choice == 0 || choice == 2 ? step : 0;
    box.height += choice == 1 || choice == 3 ? step : 0;
    if (choice < 4 && box.width > 0 && box.height > 0)
        sheet_reframe(sheet, box, TERRAIN_WALL);
    else if (choice == 4)
        snprintf(sheet->fields[random_below(random, FIELD_COUNT)], LEVEL_TEXT_SIZE, "%s",
                 step > 0 ? "7" : "");
    else
        pieces.cells[random_below(random, pieces.width * pieces.height)] =
            (Piece)(step > 0 ? '.' : PIECE_CREATURES + random_below(random, 4));
}

TEST(any_sheet_made_from_any_text_reads_back)
{
    for (int seed = 0; seed < 1000; seed++) {
        Random random = random_stream("untidy", "sheet", seed);
        Untidy untidy = {0};
        LevelText edited;
        Error error;

        make_untidy(&untidy, &random);

        Sheet sheet = sheet_read(untidy.bytes, untidy.size);

        for (int edits = seed % 50; edits > 0; edits--)
            edit_sheet_at_random(&sheet, &random);
        assert_true(
            level_text_edit((LevelText){untidy.bytes, untidy.size}, &sheet, &edited, &error));

        Sheet again = sheet_read(edited.bytes, edited.size);

        again.origin = sheet.origin;
        assert_true(sheet_equal(&sheet, &again));
        free(edited.bytes);
        sheet_free(&sheet);
        sheet_free(&again);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_headers_and_digits_stay),
        cmocka_unit_test(a_short_row_grows_only_as_far_as_its_edit),
        cmocka_unit_test(a_wall_leaves_no_row_blank_and_the_grid_no_narrower),
        cmocka_unit_test(a_thing_that_moves_keeps_its_digit_and_wipes_no_hazard_on_its_way),
        cmocka_unit_test(a_new_kind_takes_a_free_digit_or_else_an_idle_one),
        cmocka_unit_test(a_header_is_changed_added_or_taken_out_where_it_stands),
        cmocka_unit_test(resizing_keeps_the_spelling_of_the_rows_and_the_comments_between),
        cmocka_unit_test(any_sheet_made_from_any_text_reads_back),
        cmocka_unit_test(any_edits_to_any_text_change_only_their_panels_and_read_back),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
