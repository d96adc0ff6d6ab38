#include "app/web/assets.h"

#include "app/web/handlers.h"
#include "base/embedded.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

extern const EmbeddedFile embedded_assets[];

static char version[17];

static void compute_version(void)
{
    uint64_t sum = 0;
    for (const EmbeddedFile *file = embedded_assets; file->name != NULL; file++)
        sum += slice_hash(embedded_content(file));
    (void)snprintf(version, sizeof version, "%016" PRIx64, sum);
}

const char *assets_version(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, compute_version);
    return version;
}

static const char *type_of(Slice name)
{
    if (slice_ends_with(name, ".js"))
        return "text/javascript; charset=utf-8";
    return slice_ends_with(name, ".css") ? "text/css; charset=utf-8" : "image/svg+xml";
}

bool web_get_asset(Request *request, Response *response, Error *err)
{
    const char *name = field_find(&request->parameters, "file");
    const EmbeddedFile *file = embedded_find(embedded_assets, name);
    if (file == NULL)
        return error_set(err, ERROR_MISSING, "there is no such asset");
    response_text(response, 200, type_of(slice_of(name)), embedded_content(file));
    /* During an upgrade, a page from one replica may ask another. */
    if (strcmp(field_find(&request->parameters, "version"), assets_version()) == 0)
        response_add_header(response, "Cache-Control", "public, max-age=31536000, immutable");
    return true;
}
