#include "app/web/assets.h"

#include "app/web/handlers.h"
#include "base/embedded.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

extern const EmbeddedFile embedded_assets[], embedded_chart_library[];

static char version[17];

static void compute_version(void)
{
    uint64_t sum = slice_hash(embedded_content(embedded_chart_library));
    for (const EmbeddedFile *file = embedded_assets; file->name != NULL; file++)
        sum += slice_hash(embedded_content(file)) ^ slice_hash(slice_of(file->name));
    (void)snprintf(version, sizeof version, "%016" PRIx64, sum);
}

const char *assets_version(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, compute_version);
    return version;
}

static void append_styles(Buffer *out, bool of_library)
{
    for (const EmbeddedFile *file = embedded_assets; file->name != NULL; file++)
        if (slice_ends_with(slice_of(file->name), ".css")
            && slice_starts_with(slice_of(file->name), "lib/") == of_library)
            buffer_append(out, embedded_content(file));
}

static bool append_asset(Buffer *out, const char *name)
{
    if (strcmp(name, "lib/all.css") == 0) {
        append_styles(out, true); /* first, so that a view's own rules win */
        append_styles(out, false);
        return true;
    }
    const EmbeddedFile *file = strcmp(name, "vendor/chart.min.js") == 0
        ? embedded_chart_library
        : embedded_find(embedded_assets, name);
    if (file != NULL)
        buffer_append(out, embedded_content(file));
    return file != NULL;
}

static const char *type_of(Slice name)
{
    if (slice_ends_with(name, ".js"))
        return "text/javascript; charset=utf-8";
    return slice_ends_with(name, ".css") ? "text/css; charset=utf-8" : "image/svg+xml";
}

bool web_get_asset(Request *request, Response *response, Error *err)
{
    const char *name =
        arena_format(&request->arena, "%s/%s", field_find(&request->parameters, "folder"),
                     field_find(&request->parameters, "file"));
    if (!append_asset(&response->body, name))
        return error_set(err, ERROR_MISSING, "there is no such asset");
    response_add_header(response, "Content-Type", type_of(slice_of(name)));
    /* During an upgrade, a page from one replica may ask another. */
    if (strcmp(field_find(&request->parameters, "version"), assets_version()) == 0)
        response_add_header(response, "Cache-Control", "public, max-age=31536000, immutable");
    return true;
}
