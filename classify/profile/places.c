#include "classify/profile/places.h"

#include "base/map.h"

enum {
    MAX_DEVICES = 64,
    MAX_RANK = 1 << 20,
};

/* What the settings files in a folder, or in its device_N folders, say. */
typedef struct {
    int32_t rank; /* NO_NUMBER once two disagree */
    int32_t device_ranks[MAX_DEVICES];
    size_t device_count;
} Scope;

static Slice parent_of(Slice path)
{
    return slice_head(path, path.length - MIN(slice_after_last(path, '/').length + 1, path.length));
}

static int32_t number_after(Slice text, const char *prefix)
{
    int64_t number = 0;
    bool found =
        slice_skip(&text, prefix) && slice_take_digits(&text, &number) && number < MAX_RANK;
    return found ? (int32_t)number : NO_NUMBER;
}

static bool is_inner_folder(Slice name)
{
    static const char *const names[] = {"ASCEND_PROFILER_OUTPUT",
                                        "mindstudio_profiler_output",
                                        "summary",
                                        "timeline",
                                        "host_info",
                                        "host"};
    for (size_t i = 0; i < COUNT(names); i++)
        if (slice_is(name, names[i]))
            return true;
    return number_after(name, "device_") != NO_NUMBER;
}

static Slice capture_of(Slice path)
{
    Slice part;
    for (Slice rest = path; slice_next(&rest, '/', &part) && rest.length > 0;)
        if (slice_ends_with(part, "_ascend_pt") || slice_ends_with(part, "_ascend_ms"))
            return slice_between(path.data, part.data + part.length);
    Slice folder = parent_of(path);
    while (folder.length > 0 && is_inner_folder(slice_after_last(folder, '/')))
        folder = parent_of(folder);
    return folder;
}

/* MindSpore's flat files, and some others, end their names with the rank. msprof's numbers are
 * devices, models and iterations. */
static int32_t rank_in_name(const ProfileFile *file)
{
    static const char *const stems[] = {"profiler_info_",
                                        "ascend_pytorch_profiler_",
                                        "ascend_mindspore_profiler_",
                                        "flops_",
                                        "minddata_",
                                        "device_queue_",
                                        "pipeline_profiling_",
                                        "dataset_"};
    Slice name = slice_after_last(slice_of(file->artifact->path), '/');
    bool has_rank = (file->format >= FORMAT_MS_DETAIL && file->format <= FORMAT_MS_PIPELINE)
        || slice_contains(name, "timeline_display_");
    for (size_t i = 0; i < COUNT(stems); i++)
        has_rank |= slice_starts_with(name, stems[i]);
    int32_t rank = NO_NUMBER;
    for (Slice word; has_rank && slice_next(&name, '_', &word);)
        if (number_after(word, "") != NO_NUMBER)
            rank = number_after(word, "");
    return rank;
}

static int32_t rank_in_folders(Slice path)
{
    static const char *const prefixes[] = {"rank_", "rank-", "rank"};
    for (Slice folder = parent_of(path); folder.length > 0; folder = parent_of(folder)) {
        Slice name = slice_after_last(folder, '/');
        size_t at = slice_find(name, "_rank");
        name = at == NOT_FOUND ? name : slice_from(name, at + 1);
        for (size_t i = 0; i < COUNT(prefixes); i++)
            if (number_after(name, prefixes[i]) != NO_NUMBER)
                return number_after(name, prefixes[i]);
    }
    return NO_NUMBER;
}

static Scope *note_rank(Map *scopes, Slice folder, int32_t rank, Arena *arena)
{
    Scope *scope = map_get(scopes, folder);
    if (scope == NULL) {
        scope = ARENA_ARRAY(arena, Scope, 1);
        scope->rank = rank;
        map_put(scopes, folder, scope);
    }
    if (scope->rank != rank)
        scope->rank = NO_NUMBER;
    return scope;
}

static void note_settings(Map *scopes, const ProfileFile *file, Arena *arena)
{
    Slice folder = parent_of(slice_of(file->artifact->path));
    note_rank(scopes, folder, file->rank, arena);
    int32_t device = number_after(slice_after_last(folder, '/'), "device_");
    if (device == NO_NUMBER || device >= MAX_DEVICES)
        return;
    Scope *scope = note_rank(scopes, parent_of(folder), file->rank, arena);
    while (scope->device_count <= (size_t)device)
        scope->device_ranks[scope->device_count++] = NO_NUMBER;
    scope->device_ranks[device] = file->rank;
}

static void take_nearest_scope(const Map *scopes, ProfileFile *file)
{
    Slice folder = slice_of(file->artifact->path);
    const Scope *scope = NULL;
    while (scope == NULL && folder.length > 0) {
        folder = parent_of(folder);
        scope = map_get(scopes, folder);
        if (scope == NULL && number_after(slice_after_last(folder, '/'), "device_") != NO_NUMBER
            && map_get(scopes, parent_of(folder)) != NULL)
            return; /* another device's rank is not this one's */
    }
    if (scope == NULL)
        return;
    file->rank = scope->rank;
    if (scope->rank == NO_NUMBER) {
        file->device_ranks = scope->device_ranks;
        file->device_count = scope->device_count;
    }
}

void places_find(ProfileFile *files, size_t count, ProfileRows ranks, Arena *arena)
{
    Map stated = {0};
    for (size_t i = 0; i < ranks.count; i++) {
        const ProfileRow *fact = &ranks.rows[i];
        map_put(&stated, BYTES_OF(fact->owner.artifact_id), (void *)fact->fact.text);
    }
    Map scopes = {0};
    for (ProfileFile *file = files; file < files + count; file++) {
        const char *text = map_get(&stated, BYTES_OF(file->artifact->id));
        int32_t rank = number_after(slice_of(text), "");
        file->rank = rank != NO_NUMBER ? rank : rank_in_name(file);
        file->capture = arena_copy(arena, capture_of(slice_of(file->artifact->path)));
        file->device_count = 0;
        if (file->rank != NO_NUMBER
            && (rank != NO_NUMBER || file->format == FORMAT_SETTINGS
                || file->format == FORMAT_PROFILER_DB))
            note_settings(&scopes, file, arena);
    }
    for (ProfileFile *file = files; file < files + count; file++) {
        if (file->rank != NO_NUMBER || profile_format_is_cluster(file->format))
            continue;
        take_nearest_scope(&scopes, file);
        if (file->rank == NO_NUMBER && file->device_count == 0)
            file->rank = rank_in_folders(slice_of(file->artifact->path));
    }
    map_free(&stated);
    map_free(&scopes);
}
