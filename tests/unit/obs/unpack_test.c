#include "tests/unit/unit.h"

#include "obs/archive/packing.h"
#include "obs/archive/unpack.h"
#include "obs/spool.h"

#include <archive.h>
#include <archive_entry.h>

typedef struct {
    const char *name;
    Slice content;
} File;

static la_ssize_t on_write(struct archive *archive, void *context, const void *data, size_t length)
{
    (void)archive;
    buffer_append(context, (Slice){data, length});
    return (la_ssize_t)length;
}

/* `files` ends in one without a name. */
static Buffer pack(int format, int filter, const File *files)
{
    Buffer packed = {0};
    struct archive *archive = archive_write_new();
    archive_write_set_format(archive, format);
    archive_write_add_filter(archive, filter);
    archive_write_set_bytes_in_last_block(archive, 1);
    assert_int_equal(archive_write_open(archive, &packed, NULL, on_write, NULL), ARCHIVE_OK);
    for (const File *file = files; file->name != NULL; file++) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, file->name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)file->content.length);
        archive_write_header(archive, entry);
        archive_write_data(archive, file->content.data, file->content.length);
        archive_entry_free(entry);
    }
    archive_write_free(archive);
    return packed;
}

static bool wants_text(void *context, const char *path, Slice head)
{
    (void)context, (void)path;
    return !slice_starts_with(head, "binary");
}

static bool note_member(void *context, const Member *member, Error *err)
{
    ObjectInfo info;
    buffer_format(context, "%s=", member->path);
    bool ok = member->content == NULL
        || source_read(member->content, NULL, "", (Range){.length = MIB}, context, &info, err);
    buffer_append_text(context, member->problem != NULL ? "! " : " ");
    return ok;
}

static bool walk(Slice packed, Buffer *seen, Error *err)
{
    Source *source = spool_new("archive", "/tmp");
    assert_true(spool_append(source, packed, err));
    MemberVisitor visitor = {wants_text, note_member, seen};
    bool ok = unpack_walk(source, NULL, "", "/tmp", &visitor, err);
    source_free(source);
    return ok;
}

static void assert_members(Buffer packed, const char *expected)
{
    Buffer seen = {0};
    Error err = {0};
    assert_true(unpack_recognises(slice_head(buffer_slice(&packed), 512)));
    if (!walk(buffer_slice(&packed), &seen, &err))
        fail_msg("%s", err.message);
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
    buffer_free(&packed);
}

TEST(every_format_gives_the_same_members)
{
    static const int filters[] = {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_ZSTD, ARCHIVE_FILTER_XZ,
                                  ARCHIVE_FILTER_BZIP2};
    const File files[] = {{"a", SLICE("1")}, {"d/b", SLICE("")}, {"c", SLICE("binary")}, {0}};
    assert_members(pack(ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, files), "a=1 d/b= c= ");
    assert_members(pack(ARCHIVE_FORMAT_TAR, ARCHIVE_FILTER_NONE, files), "a=1 d/b= c= ");
    for (size_t i = 0; i < COUNT(filters); i++) {
        assert_members(pack(ARCHIVE_FORMAT_TAR, filters[i], files), "a=1 d/b= c= ");
        assert_members(pack(ARCHIVE_FORMAT_RAW, filters[i], (File[]){files[0], {0}}), "=1 ");
    }
}

TEST(a_broken_inner_archive_spoils_only_itself)
{
    Buffer zip = pack(ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, (File[]){{"a", SLICE("1")}, {0}});
    const File files[] = {{"cut.zip", slice_head(buffer_slice(&zip), 20)},
                          {"b.zip", buffer_slice(&zip)},
                          {"__MACOSX/._b.zip", SLICE("junk")},
                          {0}};
    assert_members(pack(ARCHIVE_FORMAT_TAR, ARCHIVE_FILTER_GZIP, files), "cut.zip=! b.zip/a=1 ");
    buffer_free(&zip);
}

TEST(joined_tars_are_read_to_the_end)
{
    Buffer first = pack(ARCHIVE_FORMAT_TAR, ARCHIVE_FILTER_GZIP, (File[]){{"a", SLICE("1")}, {0}});
    Buffer second = pack(ARCHIVE_FORMAT_TAR, ARCHIVE_FILTER_GZIP, (File[]){{"b", SLICE("2")}, {0}});
    buffer_append(&first, buffer_slice(&second));
    assert_members(first, "a=1 b=2 ");
    buffer_free(&second);
}

TEST(no_cut_passes_for_a_whole_file)
{
    static const int filters[] = {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_ZSTD, ARCHIVE_FILTER_XZ,
                                  ARCHIVE_FILTER_BZIP2};
    for (size_t i = 0; i < COUNT(filters); i++) {
        Buffer packed =
            pack(ARCHIVE_FORMAT_RAW, filters[i], (File[]){{"a", SLICE("some lines of text")}, {0}});
        for (size_t length = 10; length < packed.length; length++) {
            Buffer seen = {0};
            Error err;
            bool ok = walk(slice_head(buffer_slice(&packed), length), &seen, &err);
            if (ok && !slice_ends_with(buffer_slice(&seen), "! "))
                fail_msg("filter %d, cut at %zu: %s", filters[i], length, buffer_text(&seen));
            buffer_free(&seen);
        }
        buffer_free(&packed);
    }
}

TEST(member_paths_are_safe_and_unique)
{
    static const char *const cases[][2] = {
        {"../../a.log", "a.log"}, {"/a~2.log", "a~2.log"}, {"./a.log", "a~3.log"},
        {"d\\e//f", "d/e/f"},     {"..", "unnamed"},       {"\xC8\xD5\xD6\xBE.log", "日志.log"},
        {"\xFF.log", "%FF.log"},
    };
    Map taken = {0};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *path = packing_member_path(&taken, "", cases[i][0]);
        assert_string_equal(path, cases[i][1]);
        free(path);
    }
    map_free(&taken);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_members),
        cmocka_unit_test(a_broken_inner_archive_spoils_only_itself),
        cmocka_unit_test(joined_tars_are_read_to_the_end),
        cmocka_unit_test(no_cut_passes_for_a_whole_file),
        cmocka_unit_test(member_paths_are_safe_and_unique),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
